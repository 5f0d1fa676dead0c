import * as v from 'valibot'
import { Count, Instant } from './fields.ts'

function wholeNumber(unit: string, least: number, most: number): v.GenericSchema<number> {
  const message = `Expected ${least} to ${most} whole ${unit}`
  return v.pipe(
    v.number(),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  )
}

const terms = {
  /** The bot plays that turn, the other players decide, or the seat resigns. */
  onTimeout: v.optional(v.picklist(['bot', 'decide', 'forfeit']), 'decide'),
  /** Each seat's allowance for the whole game. */
  holidayDays: v.optional(wholeNumber('days', 0, 30), 7),
}

export const ClockSetting = v.variant('kind', [
  v.object({ kind: v.literal('per-turn'), days: wholeNumber('days', 1, 30), ...terms }),
  v.object({
    kind: v.literal('bank'),
    /** What a seat starts with, and the most that it can save up. */
    days: wholeNumber('days', 1, 60),
    incrementHours: wholeNumber('hours', 0, 168),
    ...terms,
  }),
])
export type ClockSetting = v.InferOutput<typeof ClockSetting>

export const SeatTime = v.object({
  /** Null while the game does not wait for this seat. It allows for a pause and a holiday. */
  deadline: v.nullable(Instant),
  /** In milliseconds, as of the last change to the clock. */
  left: v.number(),
  outOfTime: v.boolean(),
  awayUntil: v.nullable(Instant),
  holidayDaysLeft: v.number(),
})
export type SeatTime = v.InferOutput<typeof SeatTime>

export const TableClock = v.object({
  setting: ClockSetting,
  pausedUntil: v.nullable(Instant),
  /** By seat. Empty unless the game is in play. */
  seats: v.array(SeatTime),
})
export type TableClock = v.InferOutput<typeof TableClock>

/** POST /api/games/:id/holiday. With 0 days, the caller is back. */
export const Holiday = v.object({ days: wholeNumber('days', 0, 30) })
export type Holiday = v.InferOutput<typeof Holiday>

/** POST /api/games/:id/timeout: what to do about a seat that is out of time. */
export const Verdict = v.object({
  seat: Count,
  action: v.picklist(['wait', 'bot', 'substitute', 'claim']),
})
export type Verdict = v.InferOutput<typeof Verdict>

/** POST /api/games/:id/proposal. To propose what is already proposed is to agree. */
export const Motion = v.variant('kind', [
  v.object({ kind: v.literal('pause'), days: wholeNumber('days', 1, 30) }),
  v.object({ kind: v.literal('void') }),
])
export type Motion = v.InferOutput<typeof Motion>

export const Proposal = v.object({ motion: Motion, agreed: v.array(v.number()) })
export type Proposal = v.InferOutput<typeof Proposal>
