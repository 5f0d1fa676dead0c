import { bestBy } from '../../../engine/preference.ts'
import { present, type Seat } from '../../../engine/state.ts'
import { addDoom } from '../damned/board.ts'
import { ITEMS, type ItemId } from '../data/items.ts'
import {
  canCarry,
  displacedBy,
  droppable,
  hasFreeSlot,
  listPosition,
  takingOption,
} from '../hero/carrying.ts'
import { forfeitBlackCube } from '../hero/experience.ts'
import { loseLife } from '../hero/life.ts'
import { blackCubes, canSpareLife, heroOf, nameOf } from '../hero/sheet.ts'
import { decision, type Option, step } from '../kit.ts'
import { spoils } from '../orders.ts'
import type { Hero, Underworld } from '../state.ts'

const feedTheDamned = step('feed-the-damned', (turn) => {
  addDoom(turn, 'The winner has a black cube too, so this one is not destroyed')
})

function spoilsOf(state: Underworld, winner: Hero, loser: Hero): Option[] {
  const options = droppable(loser)
    .filter((item) => canCarry(winner, item))
    .map((item) => takingOption(winner, 'Take', item, loser.seat))
  if (loser.gold > 0) {
    options.push({
      id: 'take-gold',
      label: 'Take 1 gold',
      intent: { kind: 'spoil', spoil: 'gold' },
      run(turn) {
        loser.gold--
        winner.gold++
        turn.log(`${nameOf(winner)} takes 1 gold from ${nameOf(loser)}.`)
      },
    })
  }
  if (canSpareLife(state, loser)) {
    options.push({
      id: 'take-life',
      label: `Wound ${nameOf(loser)}`,
      final: true,
      intent: { kind: 'spoil', spoil: 'life' },
      run: (turn) => turn.next(loseLife({ seat: loser.seat, cause: 'duel' })),
    })
  }
  if (blackCubes(loser) > 0) {
    const feeds = blackCubes(winner) > 0
    options.push({
      id: 'take-black-cube',
      label: `Strip ${nameOf(loser)} of a black cube${feeds ? ' (the Damned One gains it)' : ''}`,
      final: true,
      intent: { kind: 'spoil', spoil: 'black-cube' },
      run(turn) {
        turn.next(forfeitBlackCube({ seat: loser.seat }))
        if (feeds) turn.next(feedTheDamned())
      },
    })
  }
  return options
}

export function hasSpoils(state: Underworld, winner: Hero, loser: Hero): boolean {
  return spoilsOf(state, winner, loser).length > 0
}

const PREFERENCE = ['special', 'gold', 'spare', 'life', 'black-cube', 'other'] as const

function sortOfItem(winner: Hero, item: ItemId): (typeof PREFERENCE)[number] {
  const { special, black } = ITEMS[item]
  const displaced = displacedBy(winner, item)
  if (special) return displaced && ITEMS[displaced].special ? 'other' : 'special'
  return !black && !displaced && hasFreeSlot(winner) ? 'spare' : 'other'
}

function preference(winner: Hero, { intent }: Option): number {
  if (intent?.kind === 'take') return -PREFERENCE.indexOf(sortOfItem(winner, intent.item))
  return intent?.kind === 'spoil' ? -PREFERENCE.indexOf(intent.spoil) : 0
}

const FIRST_WISH: Record<string, string> = { blood: 'take-life', cube: 'take-black-cube' }

export const claimSpoils = decision<{ winner: Seat; loser: Seat }>('claim-spoils', {
  seat: (_, { winner }) => winner,
  ask: (state, { loser }) => `What does ${nameOf(heroOf(state, loser))} lose?`,
  topic: 'duels',
  order: {
    kind: spoils,
    decide(policy, { state, seat, choices }) {
      const best = bestBy(
        choices,
        ({ id }) => Number(id === FIRST_WISH[policy]),
        (choice) => preference(heroOf(state, seat), choice),
        ({ intent }) => (intent?.kind === 'take' ? -listPosition(intent.item) : 0),
      )
      return present(best, 'spoil').id
    },
  },
  choices(state, { winner, loser }) {
    const options = spoilsOf(state, heroOf(state, winner), heroOf(state, loser))
    return winner === state.active ? options : options.map((option) => ({ ...option, final: true }))
  },
})
