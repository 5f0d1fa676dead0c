import { SIDES } from '../../../engine/geometry/tiles.ts'
import { MARKERS } from '../data/markers.ts'
import { TILES } from '../data/tiles.ts'
import { nameOf } from '../hero/sheet.ts'
import type { Play } from '../kit.ts'
import type { Hero, Tile, Underworld } from '../state.ts'
import { tilesAround } from './layout.ts'

/** The neighbours whose face-down markers his Mirror has yet to show him. */
export function unseenAround(state: Underworld, hero: Hero, from: Tile): Tile[] {
  if (!hero.items.includes('mirror')) return []
  const around = tilesAround(state, from)
  return SIDES.flatMap((side) => around[side] ?? []).filter(
    ({ marker }) => marker?.peeked && !marker.peeked.includes(hero.seat),
  )
}

/** Says whether there was anything new to see. */
export function lookInMirror(turn: Play, hero: Hero, from: Tile): boolean {
  const unseen = unseenAround(turn.state, hero, from)
  for (const { id, marker } of unseen) {
    if (!marker?.peeked) continue
    marker.peeked.push(hero.seat)
    turn.tell(
      [hero.seat],
      `The Mirror shows ${MARKERS[marker.id].name} in ${TILES[id].name}.`,
      `${nameOf(hero)} looks into ${TILES[id].name} with the Mirror.`,
      { place: id, topic: 'item/mirror' },
    )
  }
  return unseen.length > 0
}
