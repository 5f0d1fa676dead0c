import { listed } from '../../../engine/phrases.ts'
import { bestBy } from '../../../engine/preference.ts'
import { present } from '../../../engine/state.ts'
import type { Decision } from '../../../engine/steps.ts'
import { cardName, kindOf, shapeOf, type TileCard } from '../data/tiles.ts'
import { misleading } from '../order-kinds.ts'
import { DEMON_SEAT, type GameState, HUMAN_SEAT } from '../state.ts'
import { decision, type GameChoice, type GameTurn, type Intent } from '../steps.ts'
import { testTile } from './exploring.ts'
import { layingOf } from './laying.ts'

const TILES_SEEN = 3

/** The tiles that `state.laying.picker` is looking at. They stay on the pile meanwhile. */
export function tilesInSight({ laying, piles, stack }: GameState): TileCard[] {
  const asking = stack.at(-1)?.step
  if (!laying || (asking !== pickTile.step && asking !== pickLostTile.step)) return []
  return piles[laying.pile]?.slice(0, TILES_SEEN) ?? []
}

export function drawnTileId(index: number): string {
  return `drawn${index + 1}`
}

function pickChoices(state: GameState): GameChoice[] {
  const laying = layingOf(state)
  const pile = present(state.piles[laying.pile], 'pile')
  const seen = pile.slice(0, TILES_SEEN)
  return seen.flatMap((card, index) => {
    const rest = seen.filter((_, other) => other !== index)
    const maySwap = laying.picker === HUMAN_SEAT && new Set(rest).size > 1
    const orders = maySwap ? [rest, rest.toReversed()] : [rest]
    return orders.map((returned, swapped): GameChoice => {
      const next =
        returned.length > 0 ? `; next comes ${returned.map(cardName).join(', then ')}` : ''
      return {
        id: `pick-${index + 1}${swapped ? '-swap' : ''}`,
        label: `Lay ${cardName(card)}${next}`,
        card: drawnTileId(index),
        intent: { type: 'drawn-tile', card },
        run: (turn) => {
          pile.splice(0, seen.length, ...returned)
          laying.card = card
          testTile(turn)
        },
      }
    })
  })
}

const picking: Omit<Decision<GameState, Intent, void>, 'seat' | 'ask'> = {
  topic: 'rule/exploring',
  secret: true,
  final: true,
  choices: pickChoices,
}

const pickTile = decision('pick-tile', {
  ...picking,
  seat: () => HUMAN_SEAT,
  ask: () => 'Pick the tile to lay, and the order of those that go back.',
})

/** Best first. */
const NASTY: Record<string, string[]> = {
  delay: ['dead-end', 'trapped', 'flooded', 'lair', 'hungry'],
  harm: ['trapped', 'lair', 'hungry', 'dead-end'],
}

const pickLostTile = decision('pick-lost-tile', {
  ...picking,
  seat: () => DEMON_SEAT,
  ask: () => 'Pick the tile to lay.',
  order: {
    kind: misleading,
    decide: (policy, { choices }) => {
      const worstFirst = present(NASTY[policy], 'policy').toReversed()
      const best = bestBy(choices, ({ intent }) =>
        intent?.type === 'drawn-tile'
          ? worstFirst.indexOf(shapeOf(intent.card) === 'D' ? 'dead-end' : kindOf(intent.card))
          : -1,
      )
      return present(best, 'tile').id
    },
  },
})

export function lookAtTiles(turn: GameTurn): void {
  const { pile, picker } = layingOf(turn.state)
  const seen = turn.state.piles[pile]?.slice(0, TILES_SEEN) ?? []
  const who = picker === HUMAN_SEAT ? 'The Human player' : 'The Demon player'
  turn.tell(
    [present(picker, 'picker')],
    `You see ${listed(seen.map(cardName))}.`,
    `${who} looks at the top of the pile.`,
  )
  turn.next(picker === HUMAN_SEAT ? pickTile() : pickLostTile())
}
