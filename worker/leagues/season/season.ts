import type {
  Decided,
  EntrantStatus,
  LeagueSettings,
  LeagueStatus,
} from '../../contract/leagues.ts'
import { present } from '../../engine/state.ts'

// These are a stored format: a new field must be optional.

/** A place in the league. A substitute takes it over with its results. */
export interface Entrant {
  id: string
  playerId: string
  status: EntrantStatus
  /** The roster's address for them. */
  email?: string
  /** Gives the place to whoever presents it, once. */
  code?: string
  /** The code that its holder came by. */
  spentCode?: string
  /** Their order from the season before. The rest are seeded by lot, below these. */
  seed?: number
  /** From 0, in a round robin. */
  division?: number
}

export interface GameResult {
  /** By seat. */
  points: number[]
  decided: Decided
  /** The game's own last round. */
  length?: number
  /** Its sides, until the round closes and they are rated. */
  sides?: { playerIds: string[]; rank: number }[]
}

export interface Fixture {
  /** Null until the game is made, and in a walkover. */
  gameId: string | null
  /** Entrants. */
  seats: string[]
  result?: GameResult
  /** The game has yet to learn of a withdrawal, a substitute, a ruling or more time. */
  stale?: true
  /** By entrant: the days that an organiser has given, until the game's clock has them. */
  moreDays?: Record<string, number>
}

/** A pair, a table or a party. With no fixtures it is a bye. */
export interface Match {
  entrants: string[]
  fixtures: Fixture[]
  /** In a knockout, once the round has closed. Null if nobody was left. */
  advances?: string | null
}

export interface Round {
  scenario: string
  endsAt: number
  closed: boolean
  matches: Match[]
}

export interface Season {
  name: string
  status: LeagueStatus
  settings: LeagueSettings
  /** Draws the seeds and the duplicate deals. It never leaves the service. */
  secret: string
  invite: string
  /** Players. */
  organisers: string[]
  organiserCode?: string
  spentOrganiserCode?: string
  /** In order of seeding, once the season has started. */
  entrants: Entrant[]
  /** Every address that was ever sent an invitation. */
  invited: string[]
  /** Fixed at the start. */
  roundCount: number
  rounds: Round[]
  number: number
  previous?: string
  next?: string
}

export function entrantOf({ entrants }: Season, id: string): Entrant {
  return present(
    entrants.find((entrant) => entrant.id === id),
    'entrant',
  )
}

export function placeOf({ entrants }: Season, playerId: string | null): Entrant | undefined {
  return entrants.find((entrant) => entrant.playerId === playerId)
}

export function stillIn({ entrants }: Season): Entrant[] {
  return entrants.filter(({ status }) => status !== 'withdrawn')
}

export function hasLeft(season: Season, id: string): boolean {
  return entrantOf(season, id).status === 'withdrawn'
}

export function openRounds({ rounds }: Season): Round[] {
  return rounds.filter(({ closed }) => !closed)
}

export function fixturesOf({ matches }: Round): Fixture[] {
  return matches.flatMap(({ fixtures }) => fixtures)
}

export function isBye({ fixtures }: Match): boolean {
  return fixtures.length === 0
}

export function isOver({ fixtures }: Match): boolean {
  return fixtures.every(({ result }) => result)
}

/** Nobody may know a duplicate score while a rival still plays that deal. */
export function isSealed({ settings }: Season, round: Round): boolean {
  return settings.format === 'duplicate' && !round.closed
}
