import { type Reach, reach } from '../../../engine/geometry/paths.ts'
import {
  beyond,
  joinedAcross,
  SIDES,
  type Side,
  tileAt,
  unexploredSides,
} from '../../../engine/geometry/tiles.ts'
import { present, type Viewer } from '../../../engine/state.ts'
import type { ItemId } from '../data/items.ts'
import { type Foe, MARKERS, type MarkerId } from '../data/markers.ts'
import type { TileId } from '../data/tiles.ts'
import { sheetOf } from '../hero/sheet.ts'
import type { Hero, Tile, Underworld } from '../state.ts'

export function laidTile(state: Underworld, id: TileId): Tile | undefined {
  return state.tiles.find((tile) => tile.id === id)
}

export function tileOf(state: Underworld, id: TileId): Tile {
  return present(laidTile(state, id), 'tile')
}

export function connectedTo(state: Underworld, tile: Tile): Tile[] {
  // Every search comes through here, so the map is scanned once and not once a side.
  const near = state.tiles.filter(({ x, y }) => Math.abs(x - tile.x) + Math.abs(y - tile.y) === 1)
  const tiles: Tile[] = []
  for (const side of SIDES) {
    const other = joinedAcross(near, tile, side)
    if (other) tiles.push(other)
  }
  return tiles
}

/** The tiles that are linked to the Styx, whatever markers lie between. */
export function reachableTiles(state: Underworld): Reach<Tile> {
  return reach([tileOf(state, 'styx')], (tile) => connectedTo(state, tile))
}

function isSealed(state: Underworld): boolean {
  const reachable = [...reachableTiles(state).keys()]
  return !reachable.some((tile) => unexploredSides(state.tiles, tile).length > 0)
}

/** Where a new tile may go. Once no open exit can be reached, a wall may be broken through. */
export function sidesToExplore(state: Underworld, tile: Tile): Side[] {
  if (state.tilePile.length === 0) return []
  const exits = unexploredSides(state.tiles, tile)
  if (exits.length > 0) return exits
  const walls = SIDES.filter((side) => !tileAt(state.tiles, beyond(tile, side)))
  return walls.length > 0 && isSealed(state) ? walls : []
}

export function isFaceDown(tile: Tile): boolean {
  return tile.marker?.peeked !== undefined
}

export function faceUpMarker(tile: Tile): MarkerId | undefined {
  return isFaceDown(tile) ? undefined : tile.marker?.id
}

export function markerKnownTo({ marker }: Tile, viewer: Viewer): MarkerId | undefined {
  const known = marker?.peeked?.some((seat) => viewer.includes(seat)) ?? true
  return known ? marker?.id : undefined
}

/** The face-up enemy there. A trap that holds someone else is none. */
export function foeOn(state: Underworld, tile: Tile, hero: Hero): Foe | undefined {
  const marker = faceUpMarker(tile)
  const foe = marker && MARKERS[marker].foe
  if (foe?.kind !== 'trap') return foe
  const sprung = state.heroes.some((other) => other !== hero && other.held && other.at === tile.id)
  return sprung ? undefined : foe
}

export function mustFight(state: Underworld, tile: Tile, hero: Hero): boolean {
  const foe = foeOn(state, tile, hero)
  if (!foe || hero.items.includes('shoes')) return false
  return !(foe.kind === 'enemy' && sheetOf(hero).ignoresRed)
}

export function endsMove(state: Underworld, tile: Tile, hero: Hero): boolean {
  return isFaceDown(tile) || mustFight(state, tile, hero)
}

export function itemsOn(state: Underworld, id: TileId): ItemId[] {
  return state.droppedItems.filter(({ at }) => at === id).map((item) => item.id)
}

export function droppedTasksOn(state: Underworld, id: TileId): MarkerId[] {
  return state.droppedTasks.filter(({ at }) => at === id).map((task) => task.id)
}

export function tasksOn(state: Underworld, tile: Tile): MarkerId[] {
  const marker = faceUpMarker(tile)
  const dropped = droppedTasksOn(state, tile.id)
  return marker && MARKERS[marker].edge === 'blue' ? [marker, ...dropped] : dropped
}
