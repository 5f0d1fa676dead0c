import { counted } from '../../../engine/phrases.ts'
import { present, type Seat } from '../../../engine/state.ts'
import { unlock, unlockableBy } from '../dungeon/digging.ts'
import { planOf } from '../dungeon/floor-plan.ts'
import { sectionOf } from '../dungeon/squares.ts'
import { decision, type QuestChoice, step } from '../kit.ts'
import type { Offering } from '../magic/ability.ts'
import { passItem } from '../magic/inventory.ts'
import { ITEMS } from '../magic/items.ts'
import { offeringChoices, offeringsOf } from '../magic/using.ts'
import type { Activation, Quest, Warrior } from '../state.ts'
import { meleeChoices, otherActions } from './action-choices.ts'
import { darkWarning, isHeld, moveChoices } from './move-choices.ts'
import { attacksOf, isStanding, isUnder, nameOf, onBoard, warriorOf } from './party.ts'
import type { WarriorId } from './profiles.ts'

export function freshActivation(warrior: WarriorId): Activation {
  return { warrior, moved: false, struggled: false, blows: 0, spent: false }
}

export function hasActed({ blows, spent }: Activation): boolean {
  return spent || blows > 0
}

function actingIn(state: Quest): Activation {
  return present(state.acting, 'activation')
}

export function actorOf(state: Quest): Warrior {
  return warriorOf(state, actingIn(state).warrior)
}

function actorSeat(state: Quest): Seat {
  return actorOf(state).seat
}

function takersFrom(state: Quest, giver: Warrior): Warrior[] {
  if (giver.items.length === 0) return []
  const plan = planOf(state)
  return onBoard(state).filter((other) => plan.adjacent(giver.at, other.at))
}

const handOver = decision('hand-over', {
  seat: actorSeat,
  ask: (state) => `What does ${nameOf(actorOf(state))} hand over, and to whom?`,
  choices: (state) => {
    const giver = actorOf(state)
    const items = giver.items.filter(
      ({ card }, index) => giver.items.findIndex((item) => item.card === card) === index,
    )
    const gifts = items.flatMap((item) =>
      takersFrom(state, giver).map(
        (taker): QuestChoice => ({
          id: `give-${item.card}-${taker.id}`,
          label: `${nameOf(giver)} gives ${nameOf(taker)} the ${ITEMS[item.card].name}`,
          card: item.card,
          target: taker.id,
          // After his action, giving away the last thing that he could use ends his turn.
          final: hasActed(actingIn(state)),
          run: () => passItem(giver, taker, item),
        }),
      ),
    )
    return [{ id: 'keep', label: 'Keep everything', pass: true, run: () => {} }, ...gifts]
  },
  topic: 'rule/items',
})

function freeChoices(state: Quest, warrior: Warrior): QuestChoice[] {
  const choices: QuestChoice[] = []
  const portcullis = unlockableBy(state, warrior)
  if (portcullis) {
    choices.push({
      id: 'unlock',
      label: 'Unlock the portcullis',
      card: 'key',
      intent: { kind: 'unlock' },
      run: (turn) => unlock(turn, warrior, portcullis),
    })
  }
  if (takersFrom(state, warrior).length > 0) {
    choices.push({
      id: 'give',
      label: 'Hand over an item',
      quiet: true,
      run: (turn) => turn.next(handOver()),
    })
  }
  return choices
}

function endChoice(state: Quest, warrior: Warrior): QuestChoice {
  return {
    id: 'end',
    label: `End ${nameOf(warrior)}'s turn`,
    confirm: darkWarning(state, warrior, sectionOf(warrior.at)),
    pass: true,
    final: true,
    intent: { kind: 'end' },
    run: () => {
      state.acting = null
    },
  }
}

function activationChoices(state: Quest): QuestChoice[] {
  const acting = actingIn(state)
  const warrior = actorOf(state)
  const isFresh = !hasActed(acting)
  const deeds = [
    ...meleeChoices(state, warrior, acting),
    ...(isFresh ? otherActions(state, warrior, acting) : []),
    ...offeringChoices(state, offeringsOf(state, warrior, 'activation'), 'activation'),
    ...(isFresh && !acting.moved ? moveChoices(state, warrior, acting) : []),
    ...freeChoices(state, warrior),
  ]
  for (const deed of deeds) {
    const { run } = deed
    deed.run = (turn) => {
      run(turn)
      turn.next(carryOn())
    }
  }
  return [...deeds, endChoice(state, warrior)]
}

function situationOf(state: Quest): string {
  const acting = actingIn(state)
  const warrior = actorOf(state)
  const left = attacksOf(warrior) - acting.blows
  if (meleeChoices(state, warrior, acting).length > 0 && hasActed(acting)) {
    return `has ${counted(left, 'attack')} left`
  }
  if (hasActed(acting)) return 'may still use a spell or an item'
  if (warrior.inPit) return 'is in a pit'
  if (isHeld(state, warrior)) return 'is pinned, and may fight where he stands'
  return acting.moved ? 'has moved, and may act' : 'may move, then act'
}

const activation = decision('activation', {
  seat: actorSeat,
  ask: (state) => `${nameOf(actorOf(state))} ${situationOf(state)}.`,
  choices: activationChoices,
  deliberate: true,
  topic: 'rule/activation',
  lesson:
    'Each warrior may move up to four squares and then attack: tap a lit square, then a monster. ' +
    'Beside a monster, all but the Elf are pinned, and must roll to step away. Guard the Wizard.',
})

/** After his action he is asked again only for what could not have been done as well before it. */
function hasMoreToDo(state: Quest, warrior: Warrior, acting: Activation): boolean {
  if (!isStanding(warrior)) return false
  if (!hasActed(acting) || meleeChoices(state, warrior, acting).length > 0) return true
  const mayFollow = ({ ability, item }: Pick<Offering, 'ability' | 'item'>): boolean =>
    ability.role === 'attack' || (!item && state.monsters.length > 0)
  return offeringsOf(state, warrior, 'activation', mayFollow).length > 0
}

const carryOn = step('carry-on', (turn) => {
  const { state } = turn
  if (hasMoreToDo(state, actorOf(state), actingIn(state))) turn.next(activation())
  else state.acting = null
})

export function mayAct(warrior: Warrior): boolean {
  return isStanding(warrior) && !warrior.webbed && !isUnder(warrior, 'revived')
}

export const activate = step<{ warrior: WarriorId; moved?: boolean }>(
  'activate',
  (turn, { warrior, moved = false }) => {
    const { state } = turn
    if (!mayAct(warriorOf(state, warrior))) return
    state.acting = { ...freshActivation(warrior), moved }
    const isStuck = warriorOf(state, warrior).inPit && activationChoices(state).length === 1
    if (isStuck) state.acting = null
    else turn.next(activation())
  },
)
