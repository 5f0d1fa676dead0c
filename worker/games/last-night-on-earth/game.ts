import type { Game } from '../../engine/game.ts'
import { instinct } from './bot/instinct.ts'
import './cards/equipment.ts'
import './cards/hero-events.ts'
import './cards/townsfolk.ts'
import { armable } from './cards/windows.ts'
import './cards/zombie-omens.ts'
import './cards/zombie-reactions.ts'
import './cards/zombie-schemes.ts'
import { CARDS } from './components/cards.ts'
import { HERO_IDS } from './components/heroes.ts'
import { describe, goal } from './describe.ts'
import { type Intent, steps } from './kit.ts'
import { ORDERS } from './orders.ts'
import { verdict } from './outcome.ts'
import { reference } from './reference/reference.ts'
import { infoOf } from './scenario.ts'
import { dieZombiesDie } from './scenarios/die-zombies-die.ts'
import { escapeInTheTruck } from './scenarios/escape-in-the-truck.ts'
import { saveTheTownsfolk } from './scenarios/save-the-townsfolk.ts'
import { theRitual } from './scenarios/the-ritual.ts'
import { redeal, secrets } from './secrets.ts'
import { setUp } from './setup.ts'
import type { Night } from './state.ts'
import { allUses } from './uses.ts'
import { type NightView, view } from './view.ts'

const scenarios = [theRitual, dieZombiesDie, escapeInTheTruck, saveTheTownsfolk]

export const lastNightOnEarth: Game<Night, Intent, NightView> = {
  id: 'last-night-on-earth',
  name: 'Last Night on Earth',
  summary:
    'A handful of small-town Heroes search for weapons and a way to see the dawn, while the Zombie players close in on them.',
  designers: ['Jason C. Hill'],
  publisher: 'Flying Frog Productions',
  scenarios: scenarios.map(infoOf),
  migrations: [],
  steps,
  orderKinds: Object.values(ORDERS),
  setUp,
  activeSeats: (state) => [state.actor],
  verdict,
  view,
  goal,
  describe,
  armable,
  secrets,
  redeal,
  instinct,
  reference: () => reference(scenarios),
  sightings: () => [
    ...Object.keys(CARDS).map((card) => `card/${card}`),
    ...HERO_IDS.map((hero) => `hero/${hero}`),
    ...allUses().map((use) => `use/${use}`),
    'rule/gas',
    'rule/zombie-heroes',
  ],
}
