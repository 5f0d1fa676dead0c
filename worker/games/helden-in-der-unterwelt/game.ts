import type { Game } from '../../engine/game.ts'
import { instinct } from './bot/instinct.ts'
import { LAST_CUBE } from './damned/board.ts'
import { HEROES } from './data/heroes.ts'
import { ITEMS } from './data/items.ts'
import { MARKERS, type MarkerId } from './data/markers.ts'
import { idsOf } from './data/names.ts'
import { TILES } from './data/tiles.ts'
import { describe, goal } from './description.ts'
import { type Intent, steps } from './kit.ts'
import { cleansing, defence, room, secondChance, spoils, struggle, wounds } from './orders.ts'
import { pictureOf } from './picture.ts'
import { reference } from './reference/index.ts'
import { resign } from './resignation.ts'
import { rulesOf, SCENARIOS } from './scenarios/index.ts'
import { redeal, secrets } from './secrets.ts'
import { setUp } from './set-up.ts'
import type { Underworld } from './state.ts'
import type { View } from './view.ts'

function markerSightings(id: MarkerId): string[] {
  const { foe, task, encounter } = MARKERS[id]
  return [
    `marker/${id}`,
    ...(foe ? [`beaten/${id}`, `lost-to/${id}`] : []),
    ...(task ? [`delivered/${id}`] : []),
    ...(encounter ? [`used/${id}`] : []),
  ]
}

export const heldenInDerUnterwelt: Game<Underworld, Intent, View> = {
  id: 'helden-in-der-unterwelt',
  name: 'Helden in der Unterwelt',
  summary:
    'Heroes explore the Greek underworld tile by tile, grow in skill and race to slay the Damned ' +
    'One before the darkness is complete.',
  designers: ['Lutz Stepponat'],
  publisher: 'Pegasus Spiele',
  scenarios: SCENARIOS,

  migrations: [],
  steps,
  orderKinds: [defence, secondChance, spoils, room, wounds, cleansing, struggle],

  setUp,
  activeSeats: (state) => [state.active],
  verdict: (state) => (state.doom >= LAST_CUBE ? rulesOf(state).darkness(state) : null),
  resign,

  view: pictureOf,
  goal,
  describe,
  secrets,
  redeal,

  instinct,
  reference,
  sightings: () => [
    ...idsOf(HEROES).map((kind) => `hero/${kind}`),
    ...idsOf(MARKERS).flatMap(markerSightings),
    ...idsOf(ITEMS).map((item) => `item/${item}`),
    ...idsOf(TILES).flatMap((id) => [
      ...(id === 'styx' ? ['resting'] : [`tile/${id}`]),
      ...(TILES[id].service ? [`used/${id}`] : []),
    ]),
    ...['isolated-tiles', 'last-tile', 'death', 'overtime'],
  ],
}
