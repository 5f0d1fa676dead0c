import { sameCell } from '../../../engine/geometry/grid.ts'
import { capitalised } from '../../../engine/phrases.ts'
import { bestBy } from '../../../engine/preference.ts'
import { present } from '../../../engine/state.ts'
import { movingTheTrail } from '../order-kinds.ts'
import {
  DEMON_SEAT,
  type GameState,
  type Laying,
  type Opening,
  type Tile,
  type TileId,
  type Trail,
} from '../state.ts'
import { decision, type GameTurn, step } from '../steps.ts'
import { warriorsOf } from '../warriors/roster.ts'
import {
  cellBeyond,
  cellsApart,
  distanceAt,
  distancesFrom,
  openingName,
  openingPlace,
  tileById,
  tileOf,
  unexploredOpenings,
} from './map.ts'

/** Marks the north opening of the first tile. The goal will be the `last`th tile of the trail. */
export function startTrail(state: GameState, last: number, goal: Trail['goal']): void {
  state.trail = { at: { tile: 1, side: 'N' }, value: 1, last, goal }
}

/** Begins another trail, at the opening of `tile` that the Demon player picks. */
export function resumeTrail(turn: GameTurn, tile: Tile, trail: Omit<Trail, 'at'>): void {
  turn.state.trail = { ...trail, at: null }
  turn.next(seekTrail({ near: tile.id }))
}

export function isOnTrail({ trail }: GameState, tile: TileId, side: Opening['side']): boolean {
  return trail?.at?.tile === tile && trail.at.side === side
}

/** How many tiles of the trail are laid, for a progress line. */
export function trailProgress({ trail }: GameState, goal: string): string[] {
  return trail ? [`Trail to ${goal}: ${trail.value - 1} of ${trail.last} tiles`] : []
}

function nearestOpenings(state: GameState, tile: TileId): Opening[] {
  const distances = distancesFrom(state, [tile], { hopeful: true })
  const openings = unexploredOpenings(state)
  const least = Math.min(...openings.map((opening) => distanceAt(distances, opening.tile)))
  return openings.filter((opening) => distanceAt(distances, opening.tile) === least)
}

function preference(state: GameState, policy: string, opening: Opening): number {
  const cell = cellBeyond(state, opening)
  const fromStart = cellsApart(cell, tileById(state, 1))
  if (policy !== 'ambush') return policy === 'away' ? fromStart : -fromStart
  const lurkers = warriorsOf(state, 'demon').map((warrior) =>
    cellsApart(cell, tileOf(state, warrior)),
  )
  return -Math.min(...lurkers, fromStart + state.tiles.length)
}

const moveTrail = decision<{ near: TileId }>('move-trail', {
  seat: () => DEMON_SEAT,
  ask: () => 'Which opening does the trail lead through next?',
  topic: 'rule/trail',
  final: true,
  order: {
    kind: movingTheTrail,
    decide: (policy, { state, data }) => {
      const best = bestBy(nearestOpenings(state, data.near), (at) => preference(state, policy, at))
      return `trail-${openingPlace(present(best, 'opening'))}`
    },
  },
  choices: (state, { near }) =>
    nearestOpenings(state, near).map((at) => ({
      id: `trail-${openingPlace(at)}`,
      label: capitalised(`the trail leads through ${openingName(state, at)}`),
      place: openingPlace(at),
      run: () => {
        present(state.trail, 'trail').at = at
      },
    })),
})

const seekTrail = step<{ near: TileId }>('seek-trail', (turn, { near }) => {
  const { state } = turn
  if (state.trail && !state.trail.at && unexploredOpenings(state).length > 0) {
    turn.next(moveTrail({ near }))
  }
})

/** Moves the die on, or ends the trail, after a tile has been laid. */
export function followTrail(turn: GameTurn, tile: Tile, laying: Laying): void {
  const { state } = turn
  const { trail } = state
  if (!trail) return
  if (laying.goal) {
    state.trail = null
    return
  }
  if (isOnTrail(state, laying.from, laying.side)) {
    trail.value = Math.min(trail.last, trail.value + 1)
    turn.saw('rule/trail')
  }
  uncoverTrail(turn, tile)
}

/** Moves the die, without counting, if the tile covers the cell that it marked. */
function uncoverTrail(turn: GameTurn, tile: Tile): void {
  const { trail } = turn.state
  if (!trail || (trail.at && !sameCell(cellBeyond(turn.state, trail.at), tile))) return
  trail.at = null
  turn.next(seekTrail({ near: tile.id }))
}
