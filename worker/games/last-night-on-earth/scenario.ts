import type { ScenarioInfo, SeatRole } from '../../engine/scenario.ts'
import { type Frame, present } from '../../engine/state.ts'
import type { DeckSize } from './components/card.ts'
import type { HeroCardId } from './components/hero-deck.ts'
import type { NightChoice, NightTurn } from './kit.ts'
import { zombieTeamName } from './seats.ts'
import type { Hero, Night } from './state.ts'
import type { BuildingId } from './town/boards.ts'
import type { Space } from './town/spaces.ts'

/** For each player count: the Zombie seats, and how many Heroes each other seat has. */
export type Seating = Record<number, { zombies: number; heroes: number[] }>

export interface Rules {
  seating: Seating
  rounds: number
  decks: DeckSize
  rings: 1 | 2
  pool: number
  /** The number of dead Heroes at which the Zombies win. */
  deaths: number
  /** When a dead Hero rises as a Zombie and is replaced. */
  afterDeath: 'never' | 'early' | 'always'
  automaticSpawning: boolean
  startingCards: number
  startsInSquare: boolean
  /** The cards that Just What I Needed may fetch from the deck. */
  searchItems: HeroCardId[]
  /** Townsfolk that are found go face up for the team. */
  rescuesTownsfolk: boolean
}

export interface Scenario extends Rules {
  id: string
  name: string
  summary: string
  goal: string
  text: string
  house: string
  progress(state: Night): string[]
  /** The steps between laying out the town and the first Zombie Turn. */
  setUp(turn: NightTurn, draft: boolean): void

  /** Each gives the summary of a win. */
  heroesWin?(state: Night): string | null
  zombiesWin?(state: Night): string | null
  heroesWinAsTurnEnds?(state: Night): string | null
  heroesWinAsTimeEnds?(state: Night): string | null

  /** The source of the uses that any Hero seat has. */
  teamPower?: string
  onHeroTurn?(turn: NightTurn): void
  beforeHeroTurnEnds?(state: Night): Frame[]
  /** What a Hero may give up a whole activation for. */
  labours?(state: Night, hero: Hero): NightChoice[]
  /** What a Search may do instead of drawing. */
  searches?(state: Night, hero: Hero, building: BuildingId): NightChoice[]
  /** Further choices while the Heroes take their places. */
  deployments?(state: Night): NightChoice[]
  shieldsFromTakeOver?(state: Night, building: BuildingId): boolean
  winsTies?(state: Night, hero: Hero): boolean

  /** For bots: where a Hero should head. Or else into any building, towards Zombies, or away. */
  mission(state: Night, hero: Hero): Space | BuildingId | 'search' | 'hunt' | 'hide'
  /** For bots: the rounds that the Heroes' task should take, after so many more cards and kills. */
  workLeft(state: Night, ahead: { draws: number; kills: number }): number
  /** For bots: the share of their chances that Heroes would give to save a round of that work. */
  haste?: number
}

export const STANDARD_RULES: Omit<Rules, 'rounds' | 'deaths'> = {
  seating: {
    2: { zombies: 1, heroes: [4] },
    3: { zombies: 1, heroes: [2, 2] },
    4: { zombies: 2, heroes: [2, 2] },
    5: { zombies: 1, heroes: [1, 1, 1, 1] },
    6: { zombies: 2, heroes: [1, 1, 1, 1] },
  },
  decks: 2,
  rings: 1,
  pool: 14,
  afterDeath: 'early',
  automaticSpawning: false,
  startingCards: 0,
  startsInSquare: false,
  searchItems: [],
  rescuesTownsfolk: false,
}

const scenarios = new Map<string, Scenario>()

export function scenario(rules: Scenario): Scenario {
  scenarios.set(rules.id, rules)
  return rules
}

export function rulesOf(state: { scenario: string }): Scenario {
  return present(scenarios.get(state.scenario), 'scenario')
}

export function seatingOf({ seating }: Rules, players: number): Seating[number] {
  return present(seating[players], `seating for ${players} players`)
}

/** What the sun marker shows: 1 in the last round. */
export function sunOf(state: Night): number {
  return rulesOf(state).rounds + 1 - Math.max(1, state.round)
}

function rolesFor(rules: Rules, players: number): SeatRole[] {
  const { zombies, heroes } = seatingOf(rules, players)
  return [
    ...Array.from({ length: zombies }, (_, seat) => ({
      role: zombieTeamName(zombies, seat),
      team: 'zombies',
    })),
    ...heroes.map((_, index) => ({
      role: heroes.length === 1 ? 'Heroes' : `Heroes ${index + 1}`,
      team: 'heroes',
    })),
  ]
}

export function infoOf(rules: Scenario): ScenarioInfo {
  const draft = {
    id: 'heroes',
    label: 'Heroes',
    values: [
      { value: 'random', label: 'Drawn at random' },
      { value: 'chosen', label: 'Chosen by their players' },
    ],
    default: 'random',
  }
  return {
    id: rules.id,
    name: rules.name,
    summary: rules.summary,
    players: { min: 2, max: 6 },
    seats: (players) => rolesFor(rules, players),
    options: rules.decks > 1 ? [draft] : [],
  }
}
