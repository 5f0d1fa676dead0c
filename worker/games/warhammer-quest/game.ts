import type { Game } from '../../engine/game.ts'
import { redealPiles } from '../../engine/redeal.ts'
import { adventureOf } from './adventures/index.ts'
import { instinct } from './bot/instinct.ts'
import { describe, goalOf } from './describe.ts'
import { pilesOf, redealDungeon } from './dungeon/deck.ts'
import { DUNGEON_CARD_IDS } from './dungeon/shapes.ts'
import { EVENT_IDS } from './events/cards.ts'
import { type Intent, steps } from './kit.ts'
import { TREASURE_IDS } from './magic/items.ts'
import { SPELL_IDS } from './magic/spells.ts'
import { MONSTER_KINDS } from './monsters/bestiary.ts'
import { ORDER_KINDS } from './orders.ts'
import { reference } from './reference/index.ts'
import { scenarios } from './scenarios.ts'
import type { Quest } from './state.ts'
import { resign } from './turn/result.ts'
import { setUp } from './turn/set-up.ts'
import { type QuestView, viewOf } from './view.ts'
import { actorOf } from './warriors/activation.ts'
import { leaderSeat } from './warriors/party.ts'

export const warhammerQuest: Game<Quest, Intent, QuestView> = {
  id: 'warhammer-quest',
  name: 'Warhammer Quest',
  summary:
    'Four warriors follow one lantern through a dungeon that is dealt as they go. ' +
    'One to four players win or lose together.',
  designers: ['Andy Jones'],
  publisher: 'Games Workshop',
  scenarios: scenarios(),
  migrations: [(state) => ({ ...state, haul: 1 })],
  steps,
  orderKinds: ORDER_KINDS,
  setUp,
  activeSeats: (state) => [state.acting ? actorOf(state).seat : leaderSeat(state)],
  resign,
  view: viewOf,
  goal: goalOf,
  describe,
  secrets: (state) => [
    pilesOf(state).map(({ cards }) => cards),
    state.events.cards,
    state.treasure.cards,
  ],
  redeal: (state, _, random) => {
    redealDungeon(state, adventureOf(state).room, random)
    redealPiles([state.events.cards], random)
    redealPiles([state.treasure.cards], random)
  },
  instinct,
  reference,
  sightings: () => [
    ...DUNGEON_CARD_IDS.map((id) => `section/${id}`),
    ...EVENT_IDS.map((id) => `event/${id}`),
    ...MONSTER_KINDS.map((kind) => `monster/${kind}`),
    ...SPELL_IDS.map((id) => `spell/${id}`),
    ...[...TREASURE_IDS, 'rope', 'key', 'bandages', 'healing-potion', 'hand-of-death'].map(
      (id) => `item/${id}`,
    ),
    ...['ambush', 'web', 'leap'].map((special) => `special/${special}`),
    ...['berserk', 'dodge', 'great-axe', 'death-blow', 'digging', 'climbing', 'lower-level'].map(
      (rule) => `rule/${rule}`,
    ),
  ],
}
