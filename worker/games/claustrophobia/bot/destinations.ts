import { discoverableSides } from '../board/exploring.ts'
import type { Destination } from '../scenario.ts'
import type { GameState, Tile } from '../state.ts'

export function onTiles(tiles: readonly Tile[]): Destination[] {
  return tiles.map(({ id }) => ({ tile: id }))
}

/** The opening that the trail marks, or else every opening with something behind it. */
export function frontier(state: GameState): Destination[] {
  if (state.trail?.at) return [state.trail.at]
  return state.tiles.flatMap((tile) =>
    discoverableSides(state, tile).map((side) => ({ tile: tile.id, side })),
  )
}

/** How much of the trail is behind the Humans, from 0 to 1. */
export function trailShare({ trail }: GameState): number {
  return trail ? (trail.value - 1) / trail.last : 1
}
