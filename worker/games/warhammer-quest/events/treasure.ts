import { percent } from '../../../engine/phrases.ts'
import { sum } from '../../../engine/piles.ts'
import { bestBy } from '../../../engine/preference.ts'
import { decision, type QuestTurn, step } from '../kit.ts'
import { suits } from '../magic/inventory.ts'
import { ITEMS, type TreasureId } from '../magic/items.ts'
import { narrate } from '../narration.ts'
import { always, gambling, sharing } from '../orders.ts'
import type { Warrior } from '../state.ts'
import {
  holds,
  inActingOrder,
  leaderSeat,
  nameOf,
  seatOfWarrior,
  warriorOf,
} from '../warriors/party.ts'
import type { WarriorId } from '../warriors/profiles.ts'
import { drawCard } from './decks.ts'

const MOST_GOLD_DICE = 10

function scoop(turn: QuestTurn, warrior: Warrior, count: number): void {
  const dice = turn.roll(count)
  const gold = dice.includes(1) ? 0 : sum(dice) * 10
  warrior.foundGold += gold
  narrate(turn, `${nameOf(warrior)} gets ${gold || 'no'} gold.`, { dice, piece: warrior.id })
}

const rollForGold = decision<{ warrior: WarriorId }>('roll-for-gold', {
  seat: seatOfWarrior,
  ask: (_, { warrior }) => `How many dice does ${nameOf({ id: warrior })} roll? A 1 loses it all.`,
  choices: (state, { warrior }) =>
    Array.from({ length: MOST_GOLD_DICE }, (_, index) => index + 1).map((count) => ({
      id: `dice-${count}`,
      label: `Roll ${count}D6 for gold`,
      odds: `${percent((5 / 6) ** count)} for about ${count * 40} gold`,
      run: (turn) => scoop(turn, warriorOf(state, warrior), count),
    })),
  order: {
    kind: gambling,
    applies: always,
    decide: (policy) => `dice-${{ two: 2, six: 6 }[policy] ?? 4}`,
  },
  final: true,
  topic: 'item/gold',
})

function take(turn: QuestTurn, warrior: Warrior, card: TreasureId): void {
  const { name, life, uses = 1 } = ITEMS[card]
  const dice = turn.roll(life === 'counted' ? 1 : 0)
  warrior.items.push({ card, uses: dice[0] ?? uses })
  warrior.dealt++
  narrate(turn, `${nameOf(warrior)} takes the ${name}.`, { dice, piece: warrior.id })
}

const FIGHTERS: WarriorId[] = ['barbarian', 'dwarf', 'elf']
const BULWARKS: WarriorId[] = ['dwarf', 'barbarian', 'elf']

/** Who gains most from a card, best first. The rest do as well in any hand. */
const APT: Partial<Record<TreasureId, WarriorId[]>> = {
  'amulet-of-power': FIGHTERS,
  'flash-powder': FIGHTERS,
  'hell-mace': FIGHTERS,
  'keen-whetstone': FIGHTERS,
  'talon-of-death': FIGHTERS,
  'time-freezing-ring': FIGHTERS,
  'enchanted-shield': BULWARKS,
  'iron-helm': BULWARKS,
}

function aptness(card: TreasureId, warrior: Warrior): number {
  const takers = APT[card] ?? []
  const rank = takers.indexOf(warrior.id)
  return rank < 0 || holds(warrior, card) ? 0 : takers.length - rank
}

const shareTreasure = decision<{ card: TreasureId }>('share-treasure', {
  seat: leaderSeat,
  ask: (_, { card }) => `Who takes the ${ITEMS[card].name}?`,
  choices: (state, { card }) =>
    inActingOrder(state).map((warrior) => ({
      id: `to-${warrior.id}`,
      label: `Give the ${ITEMS[card].name} to ${nameOf(warrior)}`,
      target: warrior.id,
      run: (turn) => take(turn, warrior, card),
    })),
  order: {
    kind: sharing,
    applies: always,
    decide: (policy, { state, data }) => {
      const taker = bestBy(
        inActingOrder(state),
        (warrior) => Number(suits(data.card, warrior)),
        (warrior) => (policy === 'apt' ? aptness(data.card, warrior) : 0),
        ({ dealt, wounds }) => (policy === 'strongest' ? wounds : -dealt),
      )
      return `to-${taker?.id}`
    },
  },
  final: true,
  topic: 'rule/treasure',
})

export const drawTreasure = step('draw-treasure', (turn) => {
  const { state } = turn
  const party = inActingOrder(state)
  const card = party.length > 0 ? drawCard(turn, 'treasure', state.treasure) : undefined
  if (!card) return
  turn.log(`Treasure: ${ITEMS[card].name}.`, { topic: `item/${card}` })
  if (card !== 'gold') {
    turn.next(shareTreasure({ card }))
    return
  }
  state.treasure.discards.push(card)
  turn.next(...party.map(({ id }) => rollForGold({ warrior: id })))
})
