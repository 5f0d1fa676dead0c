import type { Verdict } from '../../contract/clock.ts'
import { present } from '../../engine/state.ts'
import { Failure } from '../../failure.ts'
import { DAY } from '../../time.ts'
import { type Arrangement, refuseInLeague } from '../arrange.ts'
import { tell } from '../news.ts'
import { addSubstitution, offerSeat } from '../seats/substitute.ts'
import { addForfeit } from './alarms.ts'
import { extendClock, lateSeats } from './table-clock.ts'

const GRACE = 2 * DAY

/** What another player does about a seat that is out of time. */
export function passVerdict({ seat, action }: Verdict): Arrangement {
  return (change, { table, you }, { now }) => {
    if (table.charter.clock?.onTimeout !== 'decide') {
      throw new Failure('not-allowed', 'In this game, time-outs are not for the players to decide.')
    }
    if (you.includes(seat) || !lateSeats(table, now).includes(seat)) {
      throw new Failure('not-allowed', 'That is not another player who is out of time.')
    }
    if (action === 'bot' || action === 'substitute') refuseInLeague(table)
    switch (action) {
      case 'wait':
        extendClock(table, now, seat, GRACE)
        return tell(change, [present(table.seats[seat]?.playerId, 'late player')], {
          type: 'game.extended',
          title: 'More time',
          lines: ['The others are waiting for you. You have two more days to move.'],
        })
      case 'bot':
        return addSubstitution(change, seat, 'bot')
      case 'substitute':
        return offerSeat(change, seat, 'table')
      case 'claim':
        return addForfeit(change, seat)
    }
  }
}
