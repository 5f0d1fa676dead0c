import type { OrderKind } from '../../../engine/orders.ts'
import type { Frame } from '../../../engine/state.ts'
import type { StepMaker } from '../../../engine/steps.ts'
import { bracePolicy, dosePolicy, mendPolicy, openingPolicy } from '../bot/policies.ts'
import { decision } from '../kit.ts'
import { always, bracing, dosing, mending, opening, raising } from '../orders.ts'
import type { Quest, Warrior } from '../state.ts'
import { isStanding, nameOf, onBoard, seatOfWarrior, warriorOf } from '../warriors/party.ts'
import type { WarriorId } from '../warriors/profiles.ts'
import type { Moment, Offering } from './ability.ts'
import { ITEMS } from './items.ts'
import { offeringChoices, offeringsOf, tokensNeeded } from './using.ts'

type Policy<Id> = (policy: Id, state: Quest, offerings: Offering[]) => Offering | undefined
type WindowStep = StepMaker<{ warrior: WarriorId }>

interface Window<Id extends string> {
  moment: Moment
  when: string
  kind: OrderKind<Id>
  wanted?(source: Pick<Offering, 'ability' | 'item'>): boolean
  policy: Policy<Id>
}

/** A warrior's chance to use spells and items out of turn. It stays open until he passes. */
function windowStep<Id extends string>(name: string, window: Window<Id>): WindowStep {
  const { moment, when, kind, wanted, policy } = window
  const step: WindowStep = decision(name, {
    seat: seatOfWarrior,
    ask: (_, { warrior }) => `${when} Does ${nameOf({ id: warrior })} use anything?`,
    choices: (state, { warrior }) => {
      const offerings = offeringsOf(state, warriorOf(state, warrior), moment, wanted)
      const choices = offeringChoices(state, offerings, moment)
      for (const choice of choices) {
        const { run } = choice
        choice.run = (turn) => {
          run(turn)
          turn.next(step({ warrior }))
        }
      }
      return [{ id: 'pass', label: 'Nothing', pass: true, run: () => {} }, ...choices]
    },
    order: {
      kind,
      applies: always,
      decide: (id: Id, { state, choices }) => {
        const offerings: Offering[] = []
        for (const { intent } of choices)
          if (intent?.kind === 'use') offerings.push(intent.offering)
        return policy(id, state, offerings)?.id ?? 'pass'
      },
    },
    final: true,
    topic: 'rule/windows',
  })
  return step
}

const afterPower = windowStep('after-power', {
  moment: 'power',
  when: 'The Power is rolled.',
  kind: opening,
  policy: (id, state, offerings) => openingPolicy(id, state, offerings),
})

const beforeMonsters = windowStep('before-monsters', {
  moment: 'monsters',
  when: 'The monsters are about to act.',
  kind: bracing,
  policy: (id, state, offerings) => bracePolicy(id, state, offerings),
})

const lastSpells = windowStep('last-spells', {
  moment: 'end',
  when: 'The turn is ending, and whoever is down will die.',
  kind: mending,
  wanted: ({ item }) => !item,
  policy: (id, state, offerings) => mendPolicy(id, state, offerings),
})

const lastItems = windowStep('last-items', {
  moment: 'end',
  when: 'The turn is ending, and whoever is down will die.',
  kind: dosing,
  wanted: ({ item }) => Boolean(item),
  policy: (id, state, offerings) => dosePolicy(id, state, offerings),
})

const afterDeaths = windowStep('after-deaths', {
  moment: 'deaths',
  when: 'A warrior lies dead.',
  kind: raising,
  wanted: ({ ability }) => ability.role === 'revive',
  policy: (id, state, offerings) =>
    offerings.find((offering) => id === 'always' || tokensNeeded(state, offering) === 0),
})

function isEquipped({ id, items }: Warrior): boolean {
  return id === 'wizard' || items.some(({ card, uses }) => uses > 0 && ITEMS[card].ability)
}

function forEachEquipped(state: Quest, step: WindowStep): Frame[] {
  const users = onBoard(state).filter((warrior) => isStanding(warrior) && isEquipped(warrior))
  const wizardFirst = users.sort((a, b) => Number(b.id === 'wizard') - Number(a.id === 'wizard'))
  return wizardFirst.map(({ id }) => step({ warrior: id }))
}

export function powerWindows(state: Quest): Frame[] {
  return forEachEquipped(state, afterPower)
}

export function monsterWindows(state: Quest): Frame[] {
  return forEachEquipped(state, beforeMonsters)
}

/** A Wizard who is down gets his chance once an item has put him back on his feet. */
export function endWindows(state: Quest): Frame[] {
  const spells = lastSpells({ warrior: 'wizard' })
  const anyoneDown = onBoard(state).some(({ wounds }) => wounds === 0)
  if (!anyoneDown && state.monsters.length === 0) return [spells]
  const users = onBoard(state).filter((warrior) => anyoneDown || isEquipped(warrior))
  const items = users.map(({ id }) => lastItems({ warrior: id }))
  return isStanding(warriorOf(state, 'wizard')) ? [spells, ...items] : [...items, spells]
}

export function deathWindow(): Frame {
  return afterDeaths({ warrior: 'wizard' })
}
