import type { Cell } from '../../engine/geometry/grid.ts'
import type { Openings, Side } from '../../engine/geometry/tiles.ts'
import type { OrderKind } from '../../engine/orders.ts'
import type { ReferenceEntry } from '../../engine/reference.ts'
import { type Json, present, type Seat, type State } from '../../engine/state.ts'
import type { Outlook } from './bot/outlook.ts'
import type { CardRule } from './cards/card-rule.ts'
import type { AdvantageId, EventId } from './data/cards.ts'
import type { KitId } from './data/kit.ts'
import type { MarkRule } from './data/marks.ts'
import type { TileCard } from './data/tiles.ts'
import type { TokenRule } from './data/tokens.ts'
import type { HumanKind, Talent } from './data/warriors.ts'
import type { Action } from './phases/activation.ts'
import type { Blow, GameState, Laying, Tile, TileId, Token, Warrior } from './state.ts'
import type { GameChoice, GameTurn } from './steps.ts'
import type { CounterView, Phase, Stats, Team, TileKind, WarriorKind } from './view.ts'

export interface Recruit {
  kind: HumanKind
  kit?: KitId[]
  /** A name of its own, in lower case, such as "angela". */
  id?: string
}

export interface Verdict {
  /** Null for a draw. */
  winner: Team | null
  summary: string
  /** Points, the Humans' first. */
  scores?: [number, number]
}

/** The open-ended decisions, whose lists of choices a scenario may amend. */
export type Moment = 'before-roll' | 'human-action' | 'spawning' | 'demon-action'

/** Somewhere that a bot wants a warrior to be: on a tile, or through one of its openings. */
export interface Destination {
  tile: TileId
  side?: Side
}

/** All that the bot needs to know of a scenario. Its own choices rate themselves: see `Intent`. */
export interface Guide<Own> {
  /** How far the Humans have come, from 0 at the start to 1 at their win. */
  progress(state: GameState<Own>): number
  /** Up to four more measures for the searching bot's judge, each varying by about 1. */
  signs?(state: GameState<Own>): number[]
  /** A side whose plan the judge cannot follow, so that even the searching bot plays it by instinct. */
  unjudged?: Team
  /**
   * The warrior heads for the nearest of these. Without an answer, Humans follow the trail or
   * explore (`frontier`), and demonic warriors hunt. An empty list means "fight what is near".
   */
  destinations?(state: GameState<Own>, warrior: Warrior): Destination[] | undefined
  /** How much its life matters to both sides, where 1 is usual. */
  worth?(state: GameState<Own>, warrior: Warrior): number
  /** How well a rotation suits whoever lays the tile. It comes before the usual preferences. */
  rotation?(state: GameState<Own>, laying: Laying, openings: Openings): number
  /** The last word on the rating of any choice that no standing order answers. */
  rate?(state: GameState<Own>, choice: GameChoice<Own>, usual: number, outlook: Outlook): number
}

/**
 * A scenario is data and hooks, and `Own` is the type of `state.own`. Make one with `scenario`, and
 * list it in `scenarios/index.ts`.
 *
 * - A hook that takes a state is a question: it changes nothing, and uses no secret. One that takes
 *   `usual` gets the core's answer and returns the final one.
 * - A hook that takes a turn may change the state, roll, log and queue steps. `stepsWith<Own>()`
 *   makes steps of its own. A decision that falls in the other player's turn needs a standing order.
 * - Moves can be undone, so where `onEnter` rolls, draws, asks the other player or ends the move,
 *   `eventful` must say so. `onActivationStart` and `onActivationEnd` must do none of those.
 * - The tools: `board/map.ts` and `board/building.ts` (tiles, piles, distances), `board/tokens.ts`,
 *   `board/trail.ts`, `board/entering.ts` (forced moves), `warriors/roster.ts` (finding, adding,
 *   marking, leaving), `combat/damage.ts` (hits, deaths, healing), `cards/hands.ts`,
 *   `phases/activation.ts` and `set-up-choices.ts`.
 */
export interface Scenario<Own = unknown> {
  id: string
  name: string
  summary: string
  /** The base box has fewer tiles and Events, no Hellhounds and no hand limit. */
  box: 'base' | 'de-profundis'
  /** Its set-up and goal are ours, not the publisher's. */
  house?: boolean
  /** The Humans' aim in one sentence. */
  goal: string
  /** Its entry in the reference, which the core opens with the two sides' forces. */
  text: string
  rulings?: string
  /** Its special rules. Each is an entry of the reference, with the topic `<scenario id>/<key>`. */
  rules?: Record<string, Omit<ReferenceEntry, 'id'>>
  /** The topics, logged or given to `turn.saw`, that the fuzzer must meet. */
  sightings?: string[]
  orderKinds?: OrderKind[]
  tokens?: Record<string, TokenRule>
  marks?: Record<string, MarkRule>

  // Forces and set-up

  /** They start on tile 1, unless `setUp` moves them. */
  humans: Recruit[]
  /** Advantage cards drawn at random, after those of `startingCards`. */
  advantages: number
  startingCards?: AdvantageId[]
  threat: number
  /** The Demons that may be bought, one at a time. List one twice if it may come twice. */
  demons?: WarriorKind[]
  /** Buying a Demon does not use it up. */
  endlessDemons?: boolean
  /** How many may be bought. By default 2, or none with the base box. */
  hellhounds?: number
  /** Cards that stay out of the decks. */
  without?: (AdvantageId | EventId)[]
  /** Events that work differently here. */
  events?: Partial<Record<EventId, CardRule>>
  /** Kinds of tile that lose their usual effect. */
  inert?: TileKind[]
  /** `carry` is what the previous game's `sequel` handed on, or null. */
  own(carry: Json): Own
  /** Lays the board and the piles, and queues any set-up choices. Hands are dealt already. */
  setUp(turn: GameTurn<Own>): void
  /** Play opens with a Threat Phase and a Demon Action Phase, before round 1. */
  demonsBegin?: boolean

  // The end

  /** Asked after every step, so keep it cheap. It also calls a goal that has become impossible. */
  verdict(state: GameState<Own>): Verdict | null
  /** The result once no Human is on the board. By default the Demon player wins. */
  lastWord?(state: GameState<Own>): Verdict
  /** A shorter game, which `timeUp` scores. Otherwise the Humans left after round 30 die. */
  lastRound?: number
  timeUp?(state: GameState<Own>): Verdict
  sequel?(state: GameState<Own>): { scenario: string; carry: Json } | null

  // What players see

  /** Lines such as "Egg-layers burnt: 1 of 3". */
  progress(state: GameState<Own>): string[]
  counters?(state: GameState<Own>): CounterView[]

  // Exploring

  /** By default only Humans explore. It is asked of face-down tiles too. */
  mayExplore?(state: GameState<Own>, warrior: Warrior, side: Side, usual: boolean): boolean
  /** The key in `state.piles` that a cell draws from, by default "main". Null forbids the cell. */
  pileFor?(state: GameState<Own>, cell: Cell): string | null
  /** Tiles that are never discarded, and that everyone knows to be in the main pile. */
  needs?: TileKind[]
  /** What everyone knows to lie among the last `depth` tiles of the main pile. */
  buried?: { depth: number; tiles: TileCard[] }
  /** Whether the tile may be laid so. Usually it must leave the board an unexplored opening. */
  fits?(state: GameState<Own>, laying: Laying, openings: Openings, usual: boolean): boolean
  /** What becomes of a tile that fits no way. */
  misfit?(turn: GameTurn<Own>, laying: Laying, usual: Misfit): Misfit
  /** Who turns the tile. Usually it is whoever picked it, or else the explorer's opponent. */
  orienter?(state: GameState<Own>, laying: Laying, usual: Seat): Seat
  /** A tile has been laid or turned face up, and the explorer is about to enter. */
  onLaid?(turn: GameTurn<Own>, tile: Tile, laying: Laying): void

  // Moving

  /** The opening counts as a wall for now. It is asked very often. */
  closed?(state: GameState<Own>, tile: Tile, side: Side): boolean
  /** Asked of every way of getting there except spawning, forced moves included. */
  mayEnter?(state: GameState<Own>, warrior: Warrior, tile: Tile, from: Tile): boolean
  mayUseHoles?(state: GameState<Own>, warrior: Warrior): boolean
  /** Whether a hole token or the Teleport mark may go on the tile. */
  mayMark?(state: GameState<Own>, tile: Tile): boolean
  /** More tiles that are one step from `from`, under the usual rules for leaving and entering. */
  shortcuts?(state: GameState<Own>, warrior: Warrior, from: Tile): Tile[]
  /** A move halts on this tile, and cannot be undone. */
  eventful?(state: GameState<Own>, warrior: Warrior, tile: Tile): boolean
  /** After the tile's own effect, if the warrior has lived through that. */
  onEnter?(turn: GameTurn<Own>, warrior: Warrior, tile: Tile, how: Entry): void

  // Spawning

  /** Whether a new troglodyte may appear there at all: bought, from a trap or by a card. */
  trogsAppear?(state: GameState<Own>, tile: Tile): boolean
  /** Room and the Aura of Consecration are checked besides. */
  maySpawn?(state: GameState<Own>, kind: WarriorKind, tile: Tile, usual: boolean): boolean
  /** In Threat Points, before the Demonic Well's discount. */
  price?(state: GameState<Own>, kind: WarriorKind, usual: number): number
  onSpawn?(turn: GameTurn<Own>, warrior: Warrior): void

  // Fighting

  /** Changes `stats` in place, after every bonus and before Fog and the limits of 0 and DEF 6. */
  stats?(state: GameState<Own>, warrior: Warrior, stats: Stats): void
  hasTalent?(state: GameState<Own>, warrior: Warrior, talent: Talent, usual: boolean): boolean
  /** Whether it may attack, or do anything in place of an attack that harms. */
  mayFight?(state: GameState<Own>, warrior: Warrior): boolean
  /** What one hit does to a target that is not Human. */
  wounds?(state: GameState<Own>, target: Warrior, blow: Blow, usual: number): number
  /** The troglodytes of a group among which the owner picks the one to die. */
  casualties?(state: GameState<Own>, group: Warrior[]): Warrior[]
  onLineLost?(turn: GameTurn<Own>, human: Warrior): void
  /** The victim is off the board already, and what it carried lies on its tile. */
  onKill?(turn: GameTurn<Own>, victim: Warrior, blow: Blow, dropped: Token[]): void
  /** A Belt of Explosives has hit the warriors on the tile, and its bearer is about to die. */
  onBelt?(turn: GameTurn<Own>, tile: Tile): void

  // Turns

  onPhaseStart?(turn: GameTurn<Own>, phase: Phase): void
  onPhaseEnd?(turn: GameTurn<Own>, phase: Phase): void
  /** A warrior that never acts gets an empty activation as its phase ends. */
  onActivationStart?(turn: GameTurn<Own>, warrior: Warrior): void
  onActivationEnd?(turn: GameTurn<Own>, warrior: Warrior): void
  mayUseGift?(state: GameState<Own>, gift: KitId): boolean
  /** More things that a warrior may do in its activation. */
  actions?(state: GameState<Own>, warrior: Warrior): Action<Own>[]
  /**
   * Adds, drops or changes choices, and must leave one. An added choice need not queue the decision
   * again. The pause before the Initiative roll happens only if it has more than "roll" to offer.
   */
  amend?(state: GameState<Own>, moment: Moment, choices: GameChoice<Own>[]): GameChoice<Own>[]

  guide: Guide<Own>
}

/** A buried tile goes under the pile, for a plain crossing. A removed one is never reshuffled. */
export type Misfit = 'discard' | 'bury' | 'remove'

/** How a warrior came onto a tile. */
export type Entry = 'moved' | 'explored' | 'forced'

const known = new Map<string, Scenario>()

export function scenario<Own>(definition: Scenario<Own>): Scenario {
  known.set(definition.id, definition)
  return definition
}

export function rulesOf(state: State): Scenario {
  return present(known.get(state.scenario), 'scenario')
}
