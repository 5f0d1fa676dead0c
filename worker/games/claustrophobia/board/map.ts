import type { Cell } from '../../../engine/geometry/grid.ts'
import { beyond, SIDE_NAMES, SIDES, type Side } from '../../../engine/geometry/tiles.ts'
import { present } from '../../../engine/state.ts'
import { TILES } from '../data/tiles.ts'
import { rulesOf } from '../scenario.ts'
import type { GameState, Opening, Tile, TileId } from '../state.ts'
import type { TileKind } from '../view.ts'

const INDEX: Record<Side, number> = { N: 0, E: 1, S: 2, W: 3 }
const FACING: Record<Side, Side> = { N: 'S', E: 'W', S: 'N', W: 'E' }

export function tileById(state: GameState, id: TileId): Tile {
  return present(state.tiles[id - 1], 'tile')
}

/** The tile under a warrior, a token or an opening. */
export function tileOf(state: GameState, thing: { tile: TileId }): Tile {
  return tileById(state, thing.tile)
}

/** The face-up tiles of a kind. */
export function tilesOfKind(state: GameState, kind: TileKind): Tile[] {
  return state.tiles.filter((tile) => tile.kind === kind && !tile.faceDown)
}

/** The face-up tiles that are part of the map. */
export function revealedTiles(state: GameState): Tile[] {
  return state.tiles.filter((tile) => !tile.faceDown && !tile.offMap)
}

/** Whether the tile has that kind's usual effect. */
export function actsAs(state: GameState, tile: Tile, kind: TileKind): boolean {
  return tile.kind === kind && !tile.faceDown && !rulesOf(state).inert?.includes(kind)
}

export function tileName(tile: Tile): string {
  return `${tile.faceDown ? 'Face-down tile' : TILES[tile.kind].name} ${tile.id}`
}

/** What choices and the log call a tile. */
export function placeOf(tile: TileId): string {
  return `t${tile}`
}

export function openingPlace({ tile, side }: Opening): string {
  return `t${tile}${side.toLowerCase()}`
}

export function openingName(state: GameState, opening: Opening): string {
  return `the ${SIDE_NAMES[opening.side]} opening of ${tileName(tileOf(state, opening))}`
}

export function cellBeyond(state: GameState, opening: Opening): Cell {
  return beyond(tileOf(state, opening), opening.side)
}

/** The tile in the next cell, whether or not a passage leads there. */
export function touching(state: GameState, tile: Tile, side: Side): Tile | undefined {
  const id = tile.touching[INDEX[side]]
  return id ? state.tiles[id - 1] : undefined
}

function isOpen(state: GameState, tile: Tile, side: Side): boolean {
  return tile.openings.includes(side) && !rulesOf(state).closed?.(state, tile, side)
}

/** The tile whose opening faces this one, even if it is face down or behind rubble. */
export function joined(state: GameState, tile: Tile, side: Side): Tile | undefined {
  const other = touching(state, tile, side)
  return other && isOpen(state, tile, side) && isOpen(state, other, FACING[side])
    ? other
    : undefined
}

/** The index in `state.tokens` of the rubble in a passage, or -1. */
export function rubbleIn(state: GameState, tile: Tile, side: Side): number {
  return state.tokens.findIndex(
    (token) =>
      token.kind === 'cave-in' &&
      (token.tile === tile.id
        ? token.side === side
        : token.tile === tile.touching[INDEX[side]] && token.side === FACING[side]),
  )
}

/** The face-up tile that one step through this side leads to. */
export function across(state: GameState, tile: Tile, side: Side): Tile | undefined {
  const other = joined(state, tile, side)
  return other && !other.faceDown && rubbleIn(state, tile, side) < 0 ? other : undefined
}

export function adjacentTiles(state: GameState, tile: Tile): Tile[] {
  const found: Tile[] = []
  for (const side of SIDES) {
    const other = across(state, tile, side)
    if (other) found.push(other)
  }
  return found
}

/** The tile's openings that face an empty cell. */
export function unexploredSides(state: GameState, tile: Tile): Side[] {
  if (tile.faceDown || tile.offMap) return []
  return SIDES.filter((side) => !tile.touching[INDEX[side]] && isOpen(state, tile, side))
}

export function unexploredOpenings(state: GameState): Opening[] {
  const openings: Opening[] = []
  for (const tile of state.tiles) {
    for (const side of unexploredSides(state, tile)) openings.push({ tile: tile.id, side })
  }
  return openings
}

/** Steps from the nearest of some tiles, indexed by tile id. Infinity where no way leads. */
export type Distances = number[]

/** `hopeful` also goes through rubble and onto face-down tiles. */
export function distancesFrom(
  state: GameState,
  starts: readonly TileId[],
  { hopeful = false } = {},
): Distances {
  const distances: Distances = Array(state.tiles.length + 1).fill(Number.POSITIVE_INFINITY)
  const onward = hopeful ? joined : across
  const queue = starts.map((id) => tileById(state, id))
  for (const id of starts) distances[id] = 0
  for (const tile of queue) {
    for (let index = 0; index < SIDES.length; index++) {
      const id = tile.touching[index]
      if (!id || Number.isFinite(distances[id])) continue
      const next = onward(state, tile, SIDES[index] as Side)
      if (!next) continue
      distances[next.id] = distanceAt(distances, tile.id) + 1
      queue.push(next)
    }
  }
  return distances
}

export function distanceAt(distances: Distances, tile: TileId): number {
  return distances[tile] ?? Number.POSITIVE_INFINITY
}

export function distanceBetween(state: GameState, from: TileId, to: TileId): number {
  return distanceAt(distancesFrom(state, [from]), to)
}

/** As the crow flies, in straight steps. */
export function cellsApart(a: Cell, b: Cell): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y)
}
