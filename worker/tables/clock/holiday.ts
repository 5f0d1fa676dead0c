import type { Holiday } from '../../contract/clock.ts'
import { counted } from '../../engine/phrases.ts'
import { present } from '../../engine/state.ts'
import { Failure } from '../../failure.ts'
import { DAY } from '../../time.ts'
import type { Arrangement } from '../arrange.ts'
import { holidayDaysOnReturn, isOutOfTime, onHoliday } from './arithmetic.ts'
import { runningClock } from './table-clock.ts'

export function takeHoliday({ days }: Holiday): Arrangement {
  return (_, { table, you }, { now }) => {
    for (const seat of you) {
      const clock = runningClock(table, now)
      const time = present(clock.seats[seat], "seat's clock")
      // A request that is sent twice must not cost a second day.
      const isRepeat = Math.ceil((time.awayUntil - clock.at) / DAY) === days
      if (isRepeat) continue
      if (isOutOfTime(time)) throw new Failure('not-allowed', 'You are out of time. Move first.')
      const allowance = holidayDaysOnReturn(clock, time)
      if (days > allowance) {
        const left = counted(allowance, 'day')
        throw new Failure('not-allowed', `You have ${left} of holiday left in this game.`)
      }
      table.progress.clock = onHoliday(clock, seat, days)
    }
  }
}
