import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  advanced,
  afterAlarm,
  afterPlay,
  deadlineOf,
  dueAlarm,
  isOutOfTime,
  newClock,
  nextAlarmTime,
  onHoliday,
  paused,
} from '../../../worker/tables/clock/arithmetic.ts'
import { DAY, HOUR } from '../../../worker/time.ts'

const terms = { onTimeout: 'decide', holidayDays: 7 } as const
const PER_TURN = { kind: 'per-turn', days: 3, ...terms } as const
const BANK = { kind: 'bank', days: 5, incrementHours: 12, ...terms } as const

function started(setting, waiting = [0]) {
  return afterPlay(setting, newClock(setting, 3, 0), { mover: null, waiting, round: 1 })
}

function played(setting, clock, at, mover, waiting, round = 1) {
  return afterPlay(setting, advanced(clock, at), { mover, waiting, round })
}

const deadline = (clock, seat = 0) => deadlineOf(clock, clock.seats[seat])

test('days per turn start again with each turn, and not with each move', () => {
  const moved = played(PER_TURN, started(PER_TURN), DAY, 0, [0])
  expect(deadline(moved)).toBe(3 * DAY)
  const handed = played(PER_TURN, moved, 2 * DAY, 0, [1])
  expect([deadline(handed), deadline(handed, 1)]).toEqual([null, 5 * DAY])
  expect(deadline(played(PER_TURN, handed, 4 * DAY, 1, [0]))).toBe(7 * DAY)
})

test('a new round is a new turn, but only the first time that it is reached', () => {
  const next = played(PER_TURN, started(PER_TURN), DAY, 0, [0], 2)
  const undone = played(PER_TURN, next, 2 * DAY, 0, [0], 1)
  expect(deadline(played(PER_TURN, undone, 3 * DAY, 0, [0], 2))).toBe(4 * DAY)
})

test('a bank gains its increment once a turn, up to what it began with', () => {
  const left = (spent) => played(BANK, started(BANK), spent, 0, [1]).seats[0].left
  expect(left(2 * DAY)).toBe(3.5 * DAY)
  expect(left(HOUR)).toBe(5 * DAY)
  expect(left(9 * DAY)).toBe(DAY)
})

test('a holiday that is cut short gives back its whole days', () => {
  const away = onHoliday(started(PER_TURN), 0, 5)
  expect(deadline(away)).toBe(8 * DAY)
  const back = onHoliday(advanced(away, 1.5 * DAY), 0, 0)
  expect([deadline(back), back.seats[0].holidayDays]).toEqual([4.5 * DAY, 5])
})

const days = (max) => fc.integer({ min: 0, max })
const settings = fc.record({
  kind: fc.constantFrom('per-turn', 'bank'),
  days: fc.integer({ min: 1, max: 30 }),
  incrementHours: days(168),
  holidayDays: days(30),
})
const happenings = fc.array(
  fc.record({
    after: fc.integer({ min: 0, max: 2 * DAY }),
    what: fc.constantFrom('holiday', 'holiday', 'pause', 'resume', 'team-mate moves'),
    seat: days(2),
    length: days(30),
  }),
  { maxLength: 60, size: 'max' },
)

test('under any mix of pauses and holidays, a silent player runs out of time', () => {
  const runsOut = fc.property(settings, happenings, (setting, steps) => {
    let clock = started(setting, [0, 1])
    let timePaused = 0
    const alarms = []
    const waitUntil = (end) => {
      timePaused += Math.max(0, Math.min(end, clock.pausedUntil) - clock.at)
      for (let at = nextAlarmTime(clock); at !== null && at <= end; at = nextAlarmTime(clock)) {
        clock = advanced(clock, at)
        for (const seat of [0, 1]) {
          const alarm = dueAlarm(clock, clock.seats[seat])
          if (alarm) clock = afterAlarm(clock, seat, alarm)
          if (alarm && seat === 0) alarms.push({ alarm, at: clock.at })
        }
      }
      clock = advanced(clock, end)
    }
    for (const { after, what, seat, length } of steps) {
      waitUntil(clock.at + after)
      if (what === 'holiday') clock = onHoliday(clock, seat, length)
      if (what === 'pause') clock = paused(clock, length)
      if (what === 'resume') clock = paused(clock, 0)
      if (what === 'team-mate moves') {
        for (const waiting of [[1], [0, 1]]) clock = played(setting, clock, clock.at, 1, waiting)
      }
      if (alarms.length === 3) break
    }
    if (alarms.length < 3) waitUntil(deadline(clock))

    const allowed = setting.days * DAY
    expect(alarms.map(({ alarm }) => alarm)).toEqual(['reminder', 'last-reminder', 'timeout'])
    expect(alarms[2].at).toBeGreaterThanOrEqual(allowed)
    expect(alarms[2].at).toBeLessThanOrEqual(allowed + setting.holidayDays * DAY + timePaused)
    expect(isOutOfTime(clock.seats[0])).toBe(true)
  })
  fc.assert(runsOut, { seed: 7, numRuns: 400 })
})
