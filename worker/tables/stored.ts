import type { ClockSetting, Proposal } from '../contract/clock.ts'
import type { EntryKind } from '../contract/history.ts'
import type { Status, TableSeat } from '../contract/table.ts'
import type { GameEvent } from '../engine/events.ts'
import type { Game } from '../engine/game.ts'
import type { Cursors, DiceSeed, Draw } from '../engine/keyed-luck.ts'
import type { Orders } from '../engine/orders.ts'
import type { Patch } from '../engine/patch.ts'
import type { Question } from '../engine/question.ts'
import type { Answer } from '../engine/run.ts'
import type { OptionValue } from '../engine/scenario.ts'
import type { Result, Seat, State, Viewer } from '../engine/state.ts'
import type { Clock } from './clock/arithmetic.ts'

// Charter, Progress, Position and Entry are stored formats: a new field must be optional.

export interface Charter {
  game: string
  scenario: string
  options: Record<string, OptionValue>
  creator: string | null
  invite: string
  seed: DiceSeed
  commitment: string
  /** The league that made this game. */
  league?: string
  clock?: ClockSetting
}

/** A link that gives a seat to a substitute. 'table' is the others, after a time-out. */
export interface SeatOffer {
  code: string
  by: 'player' | 'table'
}

export interface SeatMark {
  /** The last move that the seat's player made. A bot's move for them does not count. */
  moved?: { version: number; at: number }
  /** The last turn notice that was queued for it. */
  told?: { version: number; round: number }
  /** The last notice carries the chat from one time on, and the next from the other. */
  chatFrom?: { last: number; next: number }
  /** It has left a game that goes on without it. */
  resigned?: true
  offer?: SeatOffer
  /** The spent code that its substitute came by, so that a repeat is known. */
  takenWith?: string
}

export interface Progress {
  round: number
  waiting: Seat[]
  /** By seat. */
  marks: SeatMark[]
  result: Result | null
  sequel?: { scenario: string; id: string | null }
  /** The id of the game that was offered as a rematch. */
  rematch?: string
  /** The moves at which two players changed seats, oldest first. */
  exchanges?: { version: number; seats: [Seat, Seat] }[]
  proposal?: Proposal
  clock?: Clock
  /** The one clock job that counts. */
  wakeUp?: { at: number; revision: number }
}

/** What an entry tells in the log. */
export interface Telling {
  kind: EntryKind
  seat: Seat | null
  at: number
  events: GameEvent[]
  undoes?: number
}

export interface Entry extends Telling {
  version: number
  choice?: string
  draws?: Draw[]
  answers?: Answer[]
  /** From the state before. An entry that changed nothing has neither this nor a snapshot. */
  patch?: Patch
  snapshot?: State
}

export interface UndoStep {
  version: number
  seat: Seat
  /** Back to the state before that version. */
  patch: Patch | null
}

export interface Position {
  state: State
  cursors: Cursors
  /** The moves since the last barrier, oldest first. All are one player's. */
  undo: UndoStep[]
  latest: Telling
}

export interface StoredSeat {
  kind: TableSeat['kind']
  playerId: string | null
  name: string | null
  reachable: boolean
  orders: Orders | null
  /** Chat lines. It is as secret as the team's chat. */
  unread?: number
  /** Its player has deleted their account. */
  departed?: boolean
}

/** A game as it is held between a read and a write. */
export interface StoredTable {
  id: string
  game: Game
  status: Status
  version: number
  revision: number
  updatedAt: number
  sealed: boolean
  charter: Charter
  progress: Progress
  seats: StoredSeat[]
  /** Null before the start, and in a table that was read without it. */
  position: Position | null
  /** The state was stored in an older format, so no patch can lead on from it. */
  lifted: boolean
  /** The choices at this very position, if a change has just listed them. */
  question?: Question | null
}

export function seatsOf({ seats }: StoredTable, playerId: string | null): Seat[] {
  return seats.flatMap((seat, index) => (playerId && seat.playerId === playerId ? [index] : []))
}

export function unreadBy({ seats }: StoredTable, viewer: Viewer): number {
  return Math.max(0, ...viewer.map((seat) => seats[seat]?.unread ?? 0))
}

export function waitingBots({ progress, seats }: StoredTable): Seat[] {
  return progress.waiting.filter((seat) => seats[seat]?.kind === 'bot')
}

export function hasEnded({ status }: StoredTable): boolean {
  return status === 'finished' || status === 'cancelled'
}

export function isSecretOut(table: StoredTable): boolean {
  return hasEnded(table) && !table.sealed
}
