import type { GameState, TileId } from '../state.ts'
import { discoverableSides } from './exploring.ts'
import { type Distances, distanceAt, distancesFrom } from './map.ts'

/** The part of the map that hangs together with a tile, rubble or not. */
export function regionOf(state: GameState, tile: TileId): Distances {
  return distancesFrom(state, [tile], { hopeful: true })
}

export function isIn(region: Distances, tile: TileId): boolean {
  return Number.isFinite(distanceAt(region, tile))
}

function canGrow(state: GameState, region: Distances): boolean {
  return state.tiles.some(
    (tile) => isIn(region, tile.id) && discoverableSides(state, tile).length > 0,
  )
}

/** Whether a way leads from one tile to the other, or might once more is explored. */
export function mayYetJoin(state: GameState, from: TileId, to: TileId): boolean {
  const region = regionOf(state, from)
  return isIn(region, to) || (canGrow(state, region) && canGrow(state, regionOf(state, to)))
}
