import type { Cell } from '../../engine/geometry/grid.ts'
import type { Openings, Side } from '../../engine/geometry/tiles.ts'
import type { Seat, State } from '../../engine/state.ts'
import type { AdvantageId, EventId } from './data/cards.ts'
import type { KitId, ObjectId } from './data/kit.ts'
import type { EffectId } from './data/marks.ts'
import type { SquareId } from './data/squares.ts'
import type { TileCard } from './data/tiles.ts'
import type { Phase, Team, TileKind, WarriorKind } from './view.ts'

export const HUMAN_SEAT = 0
export const DEMON_SEAT = 1
export const SEATS: Record<Team, Seat> = { human: HUMAN_SEAT, demon: DEMON_SEAT }

/** Counts from 1, in the order in which tiles were laid. */
export type TileId = number
export type WarriorId = string

export interface Tile extends Cell {
  id: TileId
  kind: TileKind
  openings: Openings
  /** The tiles in the four touching cells (north, east, south, west), with 0 for an empty cell. */
  touching: TileId[]
  /** Its effect for the first to enter has been used. */
  spent: boolean
  /** The tiles of one zone are mistaken for each other by the seats that do not know them. */
  faceDown?: { zone: string; knownTo: Seat[] }
  offMap?: true
}

export interface Opening {
  tile: TileId
  side: Side
}

export interface Warrior {
  id: WarriorId
  kind: WarriorKind
  tile: TileId
  /** What is left. For a Human, the number of intact lines. */
  health: number
  /** The face of its die, or 0. */
  die: number
  /** The cancelled Lines of Action. */
  lost: number[]
  /** Gifts, skills and Objects. */
  kit: KitId[]
  /** Keys of the core's `MARKS` or of the scenario's `marks`. */
  marks: string[]
  /** Its activation in this phase is over. */
  done: boolean
}

export interface Activation {
  warrior: WarriorId
  from: TileId
  /** MVT used so far. */
  spent: number
  attacked: boolean
  /** It may move no further. */
  stopped: boolean
  /** An Impressive enemy has refused to let it go. */
  held: boolean
}

export interface Token {
  id: string
  /** A key of the core's `TOKENS` or of the scenario's `tokens`. */
  kind: string
  /** A carried token moves with its carrier. */
  tile: TileId
  count: number
  side?: Side
  carrier?: WarriorId
}

export interface Trail {
  /** Null while the die is being moved, or if no opening is left for it. */
  at: Opening | null
  value: number
  /** Exploring the marked opening while the die shows this lays the goal. */
  last: number
  goal: TileCard
}

/** An exploration in progress. */
export interface Laying {
  warrior: WarriorId
  from: TileId
  side: Side
  pile: string
  /** The seat that is looking at the top of the pile, or that picked `card` from it. */
  picker: Seat | null
  /** Null until a tile is drawn. */
  card: TileCard | null
  /** It is the goal of the trail. */
  goal: boolean
}

export type Cause =
  | 'melee'
  | 'ranged'
  | 'grenade'
  | 'belt'
  | 'gift'
  | 'holy-water'
  | 'sanctified'
  | 'suicide'
  | 'burst'
  | 'trap'
  | 'event'
  | 'rule'

/** Where a hit comes from. */
export interface Blow {
  cause: Cause
  by?: WarriorId
  /** The Demon player picks the lines that it cancels. */
  aimed?: true
}

export interface Departed {
  id: WarriorId
  kind: WarriorKind
  fate: 'dead' | 'escaped'
}

export interface GameState<Own = unknown> extends State {
  phase: Phase
  tiles: Tile[]
  /** Face-down tiles, top first. "main" is drawn from, and "spare" holds those left in the box. */
  piles: Record<string, TileCard[]>
  discards: TileCard[]
  laying: Laying | null
  trail: Trail | null
  warriors: Warrior[]
  /** The Humans who have left the board. */
  gone: Departed[]
  activation: Activation | null
  tokens: Token[]
  effects: EffectId[]
  actionDice: number[]
  destinyDice: number[]
  /** Dice of Destiny promised for the next Threat Phase. */
  extraDice: number
  squares: Partial<Record<SquareId, number[]>>
  threat: number
  /** The Demons and Hellhounds that may still be bought. */
  reserve: WarriorKind[]
  /** The Objects that nobody has been given. */
  objects: ObjectId[]
  advantages: { deck: AdvantageId[]; hand: AdvantageId[] }
  /** An armed card is in `hand` as well. */
  events: { deck: EventId[]; hand: EventId[]; armed: EventId[] }
  /** Whatever the scenario keeps for itself. It is never redealt, so it must hold no secret. */
  own: Own
}
