import type { ClockSetting } from '../../contract/clock.ts'
import type { Seat } from '../../engine/state.ts'
import { DAY, HOUR } from '../../time.ts'

/** What the sweep does about a turn, in order. */
const ALARMS = ['reminder', 'last-reminder', 'timeout'] as const
export type Alarm = (typeof ALARMS)[number]

export interface SeatClock {
  /** As of the clock's `at`. */
  left: number
  /** What was left when this turn began. The reminders are set by it. */
  allotted: number
  running: boolean
  /** The seat has moved in this turn, so it earns time when the turn ends. */
  moved: boolean
  /** How many of this turn's alarms have rung. */
  rung: number
  holidayDays: number
  awayUntil: number
}

/** A stored format. A pause or a holiday never starts after `at`, so only its end is kept. */
export interface Clock {
  at: number
  pausedUntil: number
  /** The latest that play has reached, so that an undo cannot begin a round twice. */
  round: number
  seats: SeatClock[]
}

function withTime(seat: SeatClock, left: number): SeatClock {
  return { ...seat, left, allotted: left, moved: false, rung: 0 }
}

export function freshSeat({ days, holidayDays }: ClockSetting): SeatClock {
  const left = days * DAY
  return { left, allotted: left, running: false, moved: false, rung: 0, holidayDays, awayUntil: 0 }
}

export function newClock(setting: ClockSetting, seats: number, now: number): Clock {
  return {
    at: now,
    pausedUntil: 0,
    round: 0,
    seats: Array.from({ length: seats }, () => freshSeat(setting)),
  }
}

function runsFrom(clock: Clock, seat: SeatClock): number {
  return Math.max(clock.at, clock.pausedUntil, seat.awayUntil)
}

export function deadlineOf(clock: Clock, seat: SeatClock): number | null {
  return seat.running ? runsFrom(clock, seat) + seat.left : null
}

export function isOutOfTime(seat: SeatClock | undefined): boolean {
  return seat?.left === 0 && seat.running
}

/** Charges the time up to `now`. Machines' times differ, so an earlier one changes nothing. */
export function advanced(clock: Clock, now: number): Clock {
  const seats = clock.seats.map((seat) => {
    const spent = seat.running ? Math.max(0, now - runsFrom(clock, seat)) : 0
    return { ...seat, left: Math.max(0, seat.left - spent) }
  })
  return { ...clock, at: Math.max(clock.at, now), seats }
}

export function withSeat(clock: Clock, index: Seat, alter: (seat: SeatClock) => SeatClock): Clock {
  return { ...clock, seats: clock.seats.map((seat, at) => (at === index ? alter(seat) : seat)) }
}

function timeForNextTurn(setting: ClockSetting, { left, moved }: SeatClock): number {
  const full = setting.days * DAY
  if (setting.kind === 'per-turn') return full
  const increment = moved ? setting.incrementHours * HOUR : 0
  // An empty bank would lose every later turn the moment that it began.
  if (left === 0) return Math.min(full, Math.max(increment, DAY))
  return Math.max(left, Math.min(full, left + increment))
}

export interface Play {
  mover: Seat | null
  /** The players' seats that the game waits for now. */
  waiting: readonly Seat[]
  round: number
}

/**
 * A turn ends when a seat that has moved is no longer waited for, or with the round. So neither
 * moving to and fro nor a team-mate's moves win any time.
 */
export function afterPlay(setting: ClockSetting, clock: Clock, play: Play): Clock {
  const seats = clock.seats.map((before, index) => {
    const running = play.waiting.includes(index)
    const seat = { ...before, running, moved: before.moved || index === play.mover }
    const turnEnds = play.round > clock.round || (!running && seat.moved)
    return turnEnds ? withTime(seat, timeForNextTurn(setting, seat)) : seat
  })
  return { ...clock, round: Math.max(clock.round, play.round), seats }
}

export function extended(clock: Clock, index: Seat, time: number): Clock {
  return withSeat(clock, index, (seat) => ({
    ...withTime(seat, seat.left + time),
    moved: seat.moved,
  }))
}

/** The allowance once a holiday under way is cut short. A day that has begun is spent. */
export function holidayDaysOnReturn(clock: Clock, seat: SeatClock): number {
  return seat.holidayDays + Math.floor(Math.max(0, seat.awayUntil - clock.at) / DAY)
}

/** Replaces any holiday under way. It is cut to the allowance, and saves nobody who is late. */
export function onHoliday(clock: Clock, index: Seat, wanted: number): Clock {
  return withSeat(clock, index, (seat) => {
    if (isOutOfTime(seat)) return seat
    const allowance = holidayDaysOnReturn(clock, seat)
    const days = Math.min(wanted, allowance)
    return { ...seat, holidayDays: allowance - days, awayUntil: clock.at + days * DAY }
  })
}

/** With 0 days, play resumes. */
export function paused(clock: Clock, days: number): Clock {
  return { ...clock, pausedUntil: clock.at + days * DAY }
}

/** When each alarm of the turn rings, or none if the seat's clock is stopped. */
function alarmTimes(clock: Clock, seat: SeatClock): number[] {
  const deadline = deadlineOf(clock, seat)
  if (deadline === null) return []
  const leads = [Math.min(seat.allotted / 2, 2 * DAY), Math.min(seat.allotted / 8, 6 * HOUR), 0]
  return leads.map((lead) => Math.max(deadline - Math.floor(lead), runsFrom(clock, seat)))
}

/** The latest alarm that is due and has not rung. A late sweep skips the ones before it. */
export function dueAlarm(clock: Clock, seat: SeatClock): Alarm | null {
  const due = alarmTimes(clock, seat).filter((time) => time <= clock.at).length
  return due > seat.rung ? (ALARMS[due - 1] ?? null) : null
}

export function afterAlarm(clock: Clock, index: Seat, alarm: Alarm): Clock {
  return withSeat(clock, index, (seat) => ({ ...seat, rung: ALARMS.indexOf(alarm) + 1 }))
}

export function nextAlarmTime(clock: Clock): number | null {
  const times = clock.seats.flatMap((seat) => alarmTimes(clock, seat)[seat.rung] ?? [])
  return times.length > 0 ? Math.min(...times) : null
}
