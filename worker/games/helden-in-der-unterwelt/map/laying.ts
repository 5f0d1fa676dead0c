import {
  beyond,
  openSides,
  opposite,
  rotations,
  SIDE_NAMES,
  type Side,
  turnedOpenings,
} from '../../../engine/geometry/tiles.ts'
import { capitalised, listed } from '../../../engine/phrases.ts'
import { present } from '../../../engine/state.ts'
import { beginActions } from '../actions/reveal.ts'
import { summon } from '../damned/arrival.ts'
import { TILES, type TileId } from '../data/tiles.ts'
import { activeHero, activeSeat, nameOf } from '../hero/sheet.ts'
import { decision, type Option, type Play, step } from '../kit.ts'
import type { Hero, Tile, Underworld } from '../state.ts'
import { connectedTo, reachableTiles, sidesToExplore, tileOf } from './layout.ts'
import { beginMove } from './moving.ts'

export function explorations(state: Underworld, hero: Hero): Option[] {
  const here = tileOf(state, hero.at)
  return sidesToExplore(state, here).map((side) => ({
    id: `explore-${SIDE_NAMES[side]}`,
    label: `${here.openings.includes(side) ? 'Explore' : 'Break through the wall to the'} ${SIDE_NAMES[side]}`,
    place: SIDE_NAMES[side],
    final: true,
    intent: { kind: 'explore', side },
    run: (turn) => layTile(turn, hero, here, side),
  }))
}

function layTile(turn: Play, hero: Hero, here: Tile, side: Side): void {
  const { state } = turn
  here.openings = openSides(here.openings + side).join('')
  const id = present(state.tilePile.shift(), 'tile to draw')
  const face = TILES[id]
  const fits = face.arrow ? [face.openings] : rotations(face.openings, opposite(side))
  const tile: Tile = { id, ...beyond(here, side), openings: present(fits[0], 'rotation') }
  if (!face.passageway) {
    tile.marker = { id: present(state.markerPile.shift(), 'marker to draw'), peeked: [] }
  }
  state.tiles.push(tile)
  turn.log(`${nameOf(hero)} explores ${SIDE_NAMES[side]} and finds ${face.name}.`, {
    piece: hero.kind,
    place: id,
    topic: `tile/${id}`,
  })
  if (fits.length > 1) turn.next(turnTile({ id, facing: opposite(side) }))
  turn.next(summon(), approach({ id }))
}

const turnTile = decision<{ id: TileId; facing: Side }>('turn-tile', {
  seat: activeSeat,
  ask: (_, { id }) => `Which way does ${TILES[id].name} lie?`,
  topic: 'exploring',
  lesson:
    'A tile without an arrow may lie any way that joins it to yours. Exits that face empty ' +
    'space can be explored later.',
  choices: (state, { id, facing }) =>
    rotations(TILES[id].openings, facing).map((openings) => ({
      id: `lay-${openings.toLowerCase()}`,
      label: `Lay it with exits ${listed(openSides(openings).map((side) => SIDE_NAMES[side]))}`,
      place: id,
      variant: openings,
      final: activeHero(state).items.includes('mirror'),
      quiet: true,
      intent: { kind: 'lay', openings },
      run(turn) {
        tileOf(turn.state, id).openings = openings
      },
    })),
})

/** Once the last tile is down, each place that is cut off turns clockwise until it is not. */
export function openIsolatedPlaces(turn: Play): void {
  const { state } = turn
  if (state.tilePile.length > 0) return
  let reachable = reachableTiles(state)
  for (const tile of state.tiles) {
    if (reachable.has(tile)) continue
    for (let quarters = 0; quarters < 3 && !reachable.has(tile); quarters++) {
      tile.openings = turnedOpenings(tile.openings, 1)
      reachable = reachableTiles(state)
    }
    turn.log(`${capitalised(TILES[tile.id].name)} turns, and opens to the underworld.`, {
      place: tile.id,
      topic: 'last-tile',
    })
  }
}

const approach = step<{ id: TileId }>('approach', (turn, { id }) => {
  const { state } = turn
  const hero = activeHero(state)
  openIsolatedPlaces(turn)
  if (connectedTo(state, tileOf(state, hero.at)).includes(tileOf(state, id))) {
    turn.next(beginMove({ via: id }))
    return
  }
  turn.log(`Its arrow turns a wall to ${nameOf(hero)}, who cannot move this turn.`, {
    place: id,
    topic: 'isolated-tiles',
  })
  turn.next(beginActions())
})
