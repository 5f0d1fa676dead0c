import type { TableClock } from '../../contract/clock.ts'
import type { Seat } from '../../engine/state.ts'
import { Failure } from '../../failure.ts'
import type { ClockJob } from '../../jobs/job.ts'
import type { StoredTable } from '../stored.ts'
import {
  advanced,
  afterPlay,
  type Clock,
  deadlineOf,
  extended,
  freshSeat,
  isOutOfTime,
  newClock,
  nextAlarmTime,
  withSeat,
} from './arithmetic.ts'

/** The clock at this time, if the game is in play and has one. */
export function clockAt({ status, progress }: StoredTable, now: number): Clock | null {
  return status === 'playing' && progress.clock ? advanced(progress.clock, now) : null
}

export function runningClock(table: StoredTable, now: number): Clock {
  const clock = clockAt(table, now)
  if (!clock) throw new Failure('not-allowed', 'This game has no clock.')
  return clock
}

export function alterClock(table: StoredTable, now: number, alter: (clock: Clock) => Clock): void {
  const clock = clockAt(table, now)
  if (clock) table.progress.clock = alter(clock)
}

/** Starts and stops the seats' clocks to match whom the game waits for. */
export function punchClock(table: StoredTable, now: number, mover: Seat | null): void {
  const { charter, progress, seats } = table
  const setting = charter.clock
  if (!setting) return
  progress.clock ??= newClock(setting, seats.length, now)
  const waiting = progress.waiting.filter((seat) => seats[seat]?.kind === 'player')
  alterClock(table, now, (clock) =>
    afterPlay(setting, clock, { mover, waiting, round: progress.round }),
  )
}

/** Whoever takes over a seat starts with full time and a full allowance. */
export function resetClock(table: StoredTable, now: number, seat: Seat): void {
  const setting = table.charter.clock
  if (!setting || table.status !== 'playing') return
  alterClock(table, now, (clock) => withSeat(clock, seat, () => freshSeat(setting)))
  punchClock(table, now, null)
}

/** Gives a seat more time for this turn, in milliseconds. The table must be in a `Change`. */
export function extendClock(table: StoredTable, now: number, seat: Seat, time: number): void {
  alterClock(table, now, (clock) => extended(clock, seat, time))
}

export function lateSeats(table: StoredTable, now: number): Seat[] {
  const seats = clockAt(table, now)?.seats ?? []
  return seats.flatMap((time, seat) => (isOutOfTime(time) ? [seat] : []))
}

/** The seat has run out of time, and the bot has yet to finish its turn. */
export function isCoveredByBot({ charter, progress }: StoredTable, seat: Seat): boolean {
  return charter.clock?.onTimeout === 'bot' && isOutOfTime(progress.clock?.seats[seat])
}

/**
 * A game has one job that looks at its clock. A move that only puts the next alarm off leaves
 * that job alone, and so writes no row: the job finds nothing due, and sets the next.
 */
export function wakeUpFor(table: StoredTable): ClockJob | null {
  const { id: gameId, status, revision, progress } = table
  const { clock } = progress
  if (status !== 'playing' || !clock) return null
  const botGoesOn = clock.seats.some((_, seat) => isCoveredByBot(table, seat))
  const at = botGoesOn ? clock.at : nextAlarmTime(clock)
  if (at === null || (progress.wakeUp && progress.wakeUp.at <= at)) return null
  progress.wakeUp = { at, revision }
  return { kind: 'clock', gameId, revision, at }
}

export function showClock({ status, charter, progress }: StoredTable): TableClock | null {
  const setting = charter.clock
  if (!setting) return null
  const { clock } = progress
  if (!clock || status !== 'playing') return { setting, pausedUntil: null, seats: [] }
  const ifAhead = (time: number): number | null => (time > clock.at ? time : null)
  return {
    setting,
    pausedUntil: ifAhead(clock.pausedUntil),
    seats: clock.seats.map((seat) => ({
      deadline: deadlineOf(clock, seat),
      left: seat.left,
      outOfTime: isOutOfTime(seat),
      awayUntil: ifAhead(seat.awayUntil),
      holidayDaysLeft: seat.holidayDays,
    })),
  }
}

/** The soonest deadline of these seats. */
export function deadlineFor(table: StoredTable, seats: readonly Seat[]): number | null {
  const times = showClock(table)?.seats ?? []
  const deadlines = seats.flatMap((seat) => times[seat]?.deadline ?? [])
  return deadlines.length > 0 ? Math.min(...deadlines) : null
}
