import type { Random } from '../../engine/luck.ts'
import { redealPiles } from '../../engine/redeal.ts'
import { present, type Viewer } from '../../engine/state.ts'
import { isFaceDown, markerKnownTo } from './map/layout.ts'
import type { Underworld } from './state.ts'

/** Only the number of face-down markers counts: pushing one aside reveals nothing. */
export function secrets(state: Underworld): unknown {
  const { tilePile, markerPile, treasurePile, offer, tiles } = state
  return [tilePile, markerPile, treasurePile, offer, tiles.filter(isFaceDown).length]
}

export function redeal(state: Underworld, viewer: Viewer, random: Random): void {
  redealPiles([state.tilePile], random)
  redealPiles([state.treasurePile, viewer.includes(state.active) ? [] : state.offer], random)

  const unknown = state.tiles.flatMap((tile) =>
    tile.marker && !markerKnownTo(tile, viewer) ? [tile.marker] : [],
  )
  const faces = unknown.map((marker) => marker.id)
  redealPiles([faces, state.markerPile], random)
  unknown.forEach((marker, index) => {
    marker.id = present(faces[index], 'redealt marker')
  })
}
