import type { Json, Seat } from '../engine/state.ts'

/** A decision has reached these seats. Bots and empty seats among them are passed over. */
export interface TurnJob {
  kind: 'turn'
  gameId: string
  version: number
  seats: Seat[]
}

export interface FinishedJob {
  kind: 'finished'
  gameId: string
  version: number
}

/** The game waits for a bot at this version. */
export interface BotJob {
  kind: 'bot'
  gameId: string
  version: number
}

/** Compresses the chapter of a finished game's history that opens at this version. */
export interface PackJob {
  kind: 'pack'
  gameId: string
  version: number
}

/** Looks at a game's clock, for a reminder or a time-out. */
export interface ClockJob {
  kind: 'clock'
  gameId: string
  /** Of the write that set it. */
  revision: number
  at: number
}

/** Vacates a deleted player's seats in the first unfinished game whose id comes after this one. */
export interface DepartJob {
  kind: 'depart'
  playerId: string
  after: string
}

/** Takes a deleted player out of one league. */
export interface ForgetMemberJob {
  kind: 'forget-member'
  leagueId: string
  playerId: string
}

/** News in words that anybody may read, on every channel: a reminder, or a league's pairings. */
export interface MessageJob {
  kind: 'message'
  /** Names the occasion, such as `pairings:LEAGUE:3`. */
  id: string
  /** At most 20. A larger crowd takes several jobs. */
  playerIds: string[]
  /** The game or the league whose own webhook gets it too. */
  groupId?: string
  /** Muting this game silences it, and the link in the mail opens the player's seat there. */
  gameId?: string
  /** The webhook's event type. */
  type: string
  title: string
  lines: string[]
  /** Where the link leads, from the site's root. */
  path: string
  data?: Record<string, Json>
}

export interface DigestJob {
  kind: 'digest'
  playerId: string
  at: number
}

/** The only mail that goes to an unconfirmed address. Its link confirms it and signs in, once. */
export interface KeyMailJob {
  kind: 'key-mail'
  id: string
  playerId: string
  address: string
  subject: string
  lines: string[]
  /** The link's. */
  label: string
  /** The page that the link opens, by default `/sign-in`. */
  path?: string
  /** How long the key lasts, by default a day. */
  life?: number
}

/** Tells a player what their reply by mail did. */
export interface AnswerJob {
  kind: 'answer'
  id: string
  gameId: string
  playerId: string
  /** The story starts after this version. */
  since: number
  notes: string[]
  inReplyTo: string | null
}

/** The rest of a turn that a player left to the bot by mail. */
export interface AutoJob {
  kind: 'auto'
  version: number
  round: number
  answer: AnswerJob
}

/** A league may have a result to take, games to make, or a round's last day behind it. */
export interface LeagueJob {
  kind: 'league'
  leagueId: string
  cause: string
  /** The game whose end is the cause. */
  gameId?: string
}

/** Work that must happen later. These shapes are a stored format. */
export type Job =
  | TurnJob
  | FinishedJob
  | BotJob
  | PackJob
  | ClockJob
  | DepartJob
  | ForgetMemberJob
  | MessageJob
  | DigestJob
  | KeyMailJob
  | AnswerJob
  | AutoJob
  | LeagueJob

/** The deliveries that a job still owes, by key. */
export type Retries = Record<string, { at: number; failures: number }>

export function keyMailPrefix(playerId: string): string {
  return `key-mail:${playerId}:`
}

/** The same work always has the same id, so adding it again adds nothing. */
export function jobId(job: Job): string {
  switch (job.kind) {
    case 'turn':
      return `turn:${job.gameId}:${job.version}:${job.seats.join('-')}`
    case 'message':
    case 'answer':
      return `${job.kind}:${job.id}`
    case 'clock':
      return `clock:${job.gameId}:${job.revision}`
    case 'league':
      return `league:${job.leagueId}:${job.cause}`
    case 'depart':
      return `depart:${job.playerId}:${job.after}`
    case 'forget-member':
      return `forget-member:${job.leagueId}:${job.playerId}`
    case 'digest':
      return `digest:${job.playerId}:${job.at}`
    case 'key-mail':
      return keyMailPrefix(job.playerId) + job.id
    case 'auto':
      return `auto:${job.answer.id}:${job.version}`
    case 'finished':
    case 'bot':
    case 'pack':
      return `${job.kind}:${job.gameId}:${job.version}`
  }
}
