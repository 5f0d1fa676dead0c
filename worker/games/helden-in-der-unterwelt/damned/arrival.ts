import { reach, stepsTo } from '../../../engine/geometry/paths.ts'
import { capitalised } from '../../../engine/phrases.ts'
import { present } from '../../../engine/state.ts'
import { MARKERS } from '../data/markers.ts'
import { TILES, type TileId } from '../data/tiles.ts'
import { activeSeat, nameOf } from '../hero/sheet.ts'
import { decision, type Play, step } from '../kit.ts'
import { connectedTo, faceUpMarker, laidTile, tileOf } from '../map/layout.ts'
import { rulesOf } from '../scenarios/index.ts'
import type { Tile, Underworld } from '../state.ts'
import { addDoom } from './board.ts'

/** Puts the Damned One on Chaos if his time has come and the tile is laid. */
export const summon = step('summon', (turn) => {
  const { state } = turn
  const rules = rulesOf(state)
  const chaos = state.arrivedIn === null && rules.summoned(state) && laidTile(state, 'chaos')
  if (!chaos) return
  if (chaos.marker) {
    turn.next(clearChaos({ path: ['chaos'] }), summon())
    return
  }
  state.arrivedIn = state.round
  turn.log('The Damned One rises in Chaos.', { place: 'chaos', topic: 'arrival' })
  if (rules.bringsCube) addDoom(turn, 'He brings a cube of his own')
})

function markerName(tile: Tile): string {
  const marker = faceUpMarker(tile)
  return marker ? MARKERS[marker].name : 'the face-down marker'
}

function shiftMarker(turn: Play, from: Tile, to: Tile): void {
  turn.log(`${capitalised(markerName(from))} is pushed into ${TILES[to.id].name}.`, {
    place: to.id,
    topic: 'arrival',
  })
  to.marker = present(from.marker, 'marker to push')
  delete from.marker
  for (const hero of turn.state.heroes) {
    if (hero.at !== from.id || !hero.held) continue
    hero.held = 0
    turn.log(`${nameOf(hero)} is free of the trap.`, { piece: hero.kind })
  }
}

/** The neighbours that lie on a shortest way to a tile without a marker. */
function towardsRoom(state: Underworld, from: Tile): Tile[] {
  const free = state.tiles.filter((tile) => !tile.marker)
  const room = reach(free, (tile) => connectedTo(state, tile))
  return connectedTo(state, from).filter((tile) => stepsTo(room, tile) < stepsTo(room, from))
}

function lastTile(state: Underworld, path: readonly TileId[]): Tile {
  return tileOf(state, present(path.at(-1), 'path from Chaos'))
}

const clearChaos = decision<{ path: TileId[] }>('clear-chaos', {
  seat: activeSeat,
  ask(state, { path }) {
    const tile = lastTile(state, path)
    return `The Damned One needs room. Where does ${markerName(tile)} in ${TILES[tile.id].name} go?`
  },
  final: true,
  topic: 'arrival',
  choices: (state, { path }) =>
    towardsRoom(state, lastTile(state, path)).map((next) => ({
      id: `push-${next.id}`,
      label: `Push it into ${TILES[next.id].name}`,
      place: next.id,
      run(turn) {
        if (next.marker) {
          turn.next(clearChaos({ path: [...path, next.id] }))
          return
        }
        let to = next
        for (const id of path.toReversed()) {
          shiftMarker(turn, tileOf(state, id), to)
          to = tileOf(state, id)
        }
      },
    })),
})
