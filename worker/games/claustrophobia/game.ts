import type { Game } from '../../engine/game.ts'
import { distinct } from '../../engine/piles.ts'
import type { ScenarioInfo } from '../../engine/scenario.ts'
import { instinct } from './bot/instinct.ts'
import { armableCards } from './cards/hands.ts'
import { describe } from './describe.ts'
import { verdictOn } from './ending.ts'
import { CORE_ORDER_KINDS } from './order-kinds.ts'
import { pictureOf } from './picture.ts'
import { reference, sightings } from './reference/reference.ts'
import { rulesOf, type Scenario } from './scenario.ts'
import { scenarios } from './scenarios/index.ts'
import { redeal, secretsOf } from './secrets.ts'
import { isAuction, optionsOf, setUp } from './set-up.ts'
import { DEMON_SEAT, type GameState, HUMAN_SEAT } from './state.ts'
import { type Intent, steps } from './steps.ts'
import type { ClaustrophobiaView } from './view.ts'

function infoOf(rules: Scenario): ScenarioInfo {
  return {
    id: rules.id,
    name: rules.name,
    summary: rules.summary,
    players: { min: 2, max: 2 },
    seats: () => ['Humans', 'Demons'].map((role) => ({ role, team: role })),
    options: optionsOf(rules),
    exchangesSeats: isAuction,
    ...(rules.house ? { house: true } : {}),
  }
}

export const claustrophobia: Game<GameState, Intent, ClaustrophobiaView> = {
  id: 'claustrophobia',
  name: 'Claustrophobia',
  summary:
    'A priest leads a few convicts through the tunnels of Hell, a tile at a time, while the ' +
    'other player sends the horde after them. With the De Profundis expansion.',
  designers: ['Croc'],
  publisher: 'Asmodee',
  scenarios: scenarios.map(infoOf),
  migrations: [],
  steps,
  orderKinds: distinct([
    ...CORE_ORDER_KINDS,
    ...scenarios.flatMap((rules) => rules.orderKinds ?? []),
  ]),
  setUp,
  activeSeats: ({ phase }) => {
    if (phase === 'set-up') return [HUMAN_SEAT, DEMON_SEAT]
    return phase === 'initiative' || phase === 'human-action' ? [HUMAN_SEAT] : [DEMON_SEAT]
  },
  verdict: verdictOn,
  sequel: (state) => rulesOf(state).sequel?.(state) ?? null,
  view: pictureOf,
  goal: (state) => ({
    text: rulesOf(state).goal,
    progress: rulesOf(state).progress(state),
  }),
  describe,
  armable: armableCards,
  secrets: secretsOf,
  redeal,
  instinct,
  reference: () => reference(scenarios),
  sightings: () => sightings(scenarios),
}
