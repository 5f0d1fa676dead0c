import type { Cell } from '../../../engine/geometry/grid.ts'
import { beyond, type Openings, SIDES, type Side, tileAt } from '../../../engine/geometry/tiles.ts'
import { removeFrom } from '../../../engine/piles.ts'
import { type TileCard, tilesInBox } from '../data/tiles.ts'
import { rulesOf } from '../scenario.ts'
import type { GameState, Tile } from '../state.ts'
import type { TileKind } from '../view.ts'
import { actsAs } from './map.ts'
import { addToken } from './tokens.ts'

const WATER_TOKENS = 2

export interface TilePlan extends Cell, Pick<Tile, 'faceDown' | 'offMap'> {
  kind: TileKind
  openings: Openings
}

function connect(state: GameState, tile: Tile): void {
  const onMap = state.tiles.filter((other) => !other.offMap)
  SIDES.forEach((side, index) => {
    const other = tileAt(onMap, beyond(tile, side))
    tile.touching[index] = other?.id ?? 0
    if (other) other.touching[(index + 2) % 4] = tile.id
  })
}

/** Gives a tile that has just come face up the tokens that it starts with. */
export function furnish(state: GameState, tile: Tile): void {
  if (actsAs(state, tile, 'fountain')) addToken(state, 'water', tile.id, { count: WATER_TOKENS })
}

/** Puts a tile on the board. Its `kind` and `openings` may be changed in place later. */
export function addTile(state: GameState, plan: TilePlan): Tile {
  const tile = { id: state.tiles.length + 1, ...plan, touching: [0, 0, 0, 0], spent: false }
  state.tiles.push(tile)
  if (!tile.offMap) connect(state, tile)
  furnish(state, tile)
  return tile
}

/** Lays a fixed board from rows of kind, x, y and openings. */
export function addTiles(state: GameState, rows: [TileKind, number, number, Openings][]): Tile[] {
  return rows.map(([kind, x, y, openings]) => addTile(state, { kind, x, y, openings }))
}

/** A crossing in the middle of the table. */
export function addStartTile(state: GameState, kind: TileKind): Tile {
  return addTile(state, { kind, x: 0, y: 0, openings: 'NESW' })
}

/** Makes an opening in a wall of the tile, unless there is one. */
export function breach(tile: Tile, side: Side): void {
  tile.openings = SIDES.filter((one) => one === side || tile.openings.includes(one)).join('')
}

/** Brings an off-map tile into an empty cell. */
export function joinToMap(state: GameState, tile: Tile, { x, y }: Cell): void {
  delete tile.offMap
  Object.assign(tile, { x, y })
  connect(state, tile)
}

/** The tiles of the scenario's box, less one copy for each that is listed. */
export function boxWithout(state: GameState, taken: readonly TileCard[]): TileCard[] {
  const box = tilesInBox(rulesOf(state).box === 'de-profundis')
  for (const card of taken) {
    if (!removeFrom(box, card)) throw new Error(`The box has no ${card} left`)
  }
  return box
}
