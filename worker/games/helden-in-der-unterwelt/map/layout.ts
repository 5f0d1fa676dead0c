import { type Reach, reach } from '../../../engine/geometry/paths.ts'
import { SIDES, type Side } from '../../../engine/geometry/tiles.ts'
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

/** The tile on each side, walls or not. Every search comes through here, so it scans only once. */
export function tilesAround(state: Underworld, { x, y }: Tile): Record<Side, Tile | null> {
  const around: Record<Side, Tile | null> = { N: null, E: null, S: null, W: null }
  for (const other of state.tiles) {
    if (other.x === x) {
      if (other.y === y + 1) around.N = other
      else if (other.y === y - 1) around.S = other
    } else if (other.y === y) {
      if (other.x === x + 1) around.E = other
      else if (other.x === x - 1) around.W = other
    }
  }
  return around
}

export function connectedTo(state: Underworld, tile: Tile): Tile[] {
  const { N, E, S, W } = tilesAround(state, tile)
  const { openings } = tile
  const tiles: Tile[] = []
  if (N && openings.includes('N') && N.openings.includes('S')) tiles.push(N)
  if (E && openings.includes('E') && E.openings.includes('W')) tiles.push(E)
  if (S && openings.includes('S') && S.openings.includes('N')) tiles.push(S)
  if (W && openings.includes('W') && W.openings.includes('E')) tiles.push(W)
  return tiles
}

function emptySides(state: Underworld, tile: Tile): Side[] {
  const around = tilesAround(state, tile)
  return SIDES.filter((side) => !around[side])
}

export function hasOpenExit(state: Underworld, tile: Tile): boolean {
  return emptySides(state, tile).some((side) => tile.openings.includes(side))
}

/** The tiles that are linked to the Styx, whatever markers lie between. */
export function reachableTiles(state: Underworld): Reach<Tile> {
  return reach([tileOf(state, 'styx')], (tile) => connectedTo(state, tile))
}

function isSealed(state: Underworld): boolean {
  // A Set's iterator visits what is added while it runs, and most maps have an exit near by.
  const reached = new Set([tileOf(state, 'styx')])
  for (const tile of reached) {
    if (hasOpenExit(state, tile)) return false
    for (const next of connectedTo(state, tile)) reached.add(next)
  }
  return true
}

/** Where a new tile may go. Once no open exit can be reached, a wall may be broken through. */
export function sidesToExplore(state: Underworld, tile: Tile): Side[] {
  if (state.tilePile.length === 0) return []
  const empty = emptySides(state, tile)
  const exits = empty.filter((side) => tile.openings.includes(side))
  if (exits.length > 0) return exits
  return empty.length > 0 && isSealed(state) ? empty : []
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
