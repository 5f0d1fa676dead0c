import type { Choice } from './choice.ts'
import type { Random } from './luck.ts'
import type { ArmableCard, OrderKind } from './orders.ts'
import type { ReferenceSection } from './reference.ts'
import type { ScenarioInfo, SeatRole, Setup } from './scenario.ts'
import type { Frame, Json, Result, Seat, State, Viewer } from './state.ts'
import type { Step } from './steps.ts'
import type { Turn } from './turn.ts'

/** The goal and the way towards it, always in sight on the page. */
export interface Goal {
  text: string
  /** "Egg-layers burnt: 1 of 3" */
  progress: string[]
}

export interface Rated<S extends State, Intent> {
  choice: Choice<S, Intent>
  rating: number
}

/** How the searching bot weighs one decision. */
export interface LookAhead<S extends State> {
  /** The ids of the choices to try against the quick one. */
  rivals: readonly string[]
  /** The most redeals to try them in. One will do where nothing random or hidden lies ahead. */
  worlds: number
  /** Only so many rivals go on from the first world: the best of those that gained in it. */
  finalists?: number
  /** Whether an imagined game, so many moves on and waiting for `next`, is ripe for `judge`. */
  ripe(state: S, moves: number, next: Seat): boolean
  /** What a rival must gain in prospects, beyond doubt, to replace the quick choice. */
  margin?: number
  /** Stands in for the instinct's `judge`. */
  judge?(state: S, seat: Seat): number
}

/** How a game's bots think. They are only ever shown redealt states. */
export interface Instinct<S extends State, Intent = unknown> {
  /** How good each choice looks, higher being better. The quick bot takes the best. */
  rate(state: S, seat: Seat, choices: readonly Choice<S, Intent>[], frame: Frame): number[]
  /** The seat's prospects in an unfinished game, from 0 (lost) to 1 (won). */
  judge(state: S, seat: Seat): number
  /**
   * Null where the quick choice will do. That one comes first in `rated`, then the others, best
   * first. Without this, the search plays the four best a round ahead at every decision.
   */
  lookAhead?(
    state: S,
    seat: Seat,
    rated: readonly Rated<S, Intent>[],
    frame: Frame,
  ): LookAhead<S> | null
}

/** One title's rules. All of it is pure and synchronous. */
export interface Game<S extends State = State, Intent = unknown, View = unknown> {
  id: string
  name: string
  summary: string
  designers: string[]
  publisher: string
  scenarios: readonly ScenarioInfo[]

  /** `migrations[0]` lifts format 1 to 2, and so on: today's format is their number plus one. */
  migrations: readonly ((state: State) => State)[]
  steps: ReadonlyMap<string, Step<S, Intent>>
  orderKinds: readonly OrderKind[]

  /** The state before any luck is used, with the first step on its stack. */
  setUp(base: State, setup: Setup): S
  /** Whose turn it is. Standing orders answer for the other seats. */
  activeSeats(state: S): readonly Seat[]
  /** Asked after every step. A rule may also call `turn.finish`. */
  verdict?(state: S): Result | null
  /** For a game that goes on without the seat. Without this, the seat's team loses. */
  resign?(turn: Turn<S>, seat: Seat): void
  sequel?(state: S): { scenario: string; carry: Json } | null

  /** Built field by field, from what the viewer may know. */
  view(state: S, viewer: Viewer): View
  goal(state: S, viewer: Viewer): Goal
  /** The position in a few lines, enough to move by mail. */
  describe(state: S, viewer: Viewer): string[]
  armable?(state: S, seat: Seat): ArmableCard[]
  /** Every pile, hand and face-down thing. A move that changes this cannot be undone. */
  secrets(state: S): unknown
  /** Reshuffles, in place, all that the viewer cannot know. See `redealPiles`. */
  redeal(state: S, viewer: Viewer, random: Random): void

  instinct: Instinct<S, Intent>
  reference(): ReferenceSection[]
  /** The cards and effects that the fuzzer must see, by the names given to `turn.saw`. */
  sightings(): string[]
}

export function formatOf(game: Game): number {
  return game.migrations.length + 1
}

export function scenarioOf(game: Game, id: string): ScenarioInfo | undefined {
  return game.scenarios.find((scenario) => scenario.id === id)
}

export function rolesOf(game: Game, { scenario, players }: Omit<Setup, 'options'>): SeatRole[] {
  const found = scenarioOf(game, scenario)
  if (!found) throw new Error(`${game.name} has no scenario ${scenario}`)
  return found.seats(players)
}

/** Brings a stored state up to today's format. It may change the state that it is given. */
export function lift(game: Game, stored: State): State {
  if (stored.format > formatOf(game)) {
    throw new Error(`A newer release stored this game of ${game.name}, in format ${stored.format}`)
  }
  return game.migrations
    .slice(stored.format - 1)
    .reduce((state, migrate) => ({ ...migrate(state), format: state.format + 1 }), stored)
}
