import { D6, highestOf } from '../dice.ts'
import { decision, type QuestTurn } from '../kit.ts'
import { type Blow, landBlow } from '../monsters/blows.ts'
import { narrate } from '../narration.ts'
import { always, shielding } from '../orders.ts'
import type { Item, Quest, Warrior } from '../state.ts'
import { nameOf, seatOfWarrior, warriorOf } from '../warriors/party.ts'
import { harmWarrior, woundsAfterArmour } from '../warriors/wounds.ts'
import { discardItem, readyItem, spendUse } from './inventory.ts'
import { ITEMS, type ItemId } from './items.ts'

const SHIELDS: ItemId[] = ['shield-of-deliverance', 'dragon-shield', 'enchanted-shield']

/** Only the Dragon Shield stops a web, which does no damage. */
export function shieldsOf(state: Quest, warrior: Warrior, { harm }: Blow): Item[] {
  return SHIELDS.filter((card) => harm || card === 'dragon-shield')
    .map((card) => readyItem(state, warrior, card))
    .filter((shield) => shield !== undefined)
}

function block(turn: QuestTurn, warrior: Warrior, shield: Item, blow: Blow): void {
  const dice = shield.card === 'enchanted-shield' ? turn.roll(1) : []
  const [die = 6] = dice
  const detail = { dice, target: warrior.id, topic: `item/${shield.card}` }
  const { name } = ITEMS[shield.card]
  spendUse(turn.state, warrior, shield)
  if (die >= 5) {
    narrate(turn, `${blow.cause} ${nameOf(warrior)}, but the ${name} stops it.`, detail)
    return
  }
  if (die === 1) {
    discardItem(turn.state, warrior, shield)
    harmWarrior(turn, warrior, { ...D6, direct: true }, `The ${name} shatters on`, detail)
  } else {
    narrate(turn, `The ${name} is too slow.`, detail)
  }
  landBlow(turn, blow)
}

function couldFell(warrior: Warrior, { harm }: Blow): boolean {
  return harm !== null && woundsAfterArmour(warrior, highestOf(harm), harm.direct) >= warrior.wounds
}

export const raiseShield = decision<Blow>('raise-shield', {
  seat: seatOfWarrior,
  ask: (_, { cause, warrior }) => `${cause} ${nameOf({ id: warrior })}. Raise a shield?`,
  choices: (state, blow) => {
    const warrior = warriorOf(state, blow.warrior)
    return [
      { id: 'pass', label: 'Take the blow', pass: true, run: (turn) => landBlow(turn, blow) },
      ...shieldsOf(state, warrior, blow).map((shield) => ({
        id: shield.card,
        label: `Raise the ${ITEMS[shield.card].name}`,
        card: shield.card,
        run: (turn: QuestTurn) => block(turn, warrior, shield, blow),
      })),
    ]
  },
  order: {
    kind: shielding,
    applies: always,
    decide: (policy, { state, data }) => {
      if (policy === 'never') return 'pass'
      const warrior = warriorOf(state, data.warrior)
      const spends = policy === 'always' || couldFell(warrior, data)
      const shields = shieldsOf(state, warrior, data)
      return shields.find(({ card }) => spends || card === 'enchanted-shield')?.card ?? 'pass'
    },
  },
  final: true,
  topic: 'rule/windows',
})
