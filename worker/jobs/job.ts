import type { Seat } from '../engine/state.ts'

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

/** Work that must happen later. These shapes are a stored format. */
export type Job = TurnJob | FinishedJob | BotJob

/** The deliveries that a job still owes, by key. */
export type Retries = Record<string, { at: number; failures: number }>

/** The same work always has the same id, so adding it again adds nothing. */
export function jobId(job: Job): string {
  switch (job.kind) {
    case 'turn':
      return `turn:${job.gameId}:${job.version}:${job.seats.join('-')}`
    case 'finished':
    case 'bot':
      return `${job.kind}:${job.gameId}:${job.version}`
  }
}
