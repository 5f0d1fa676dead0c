import type { HandOver } from '../../contract/seats.ts'
import { type Arrangement, refuseInLeague } from '../arrange.ts'
import { notSeated } from '../visit.ts'
import { addSubstitution, offerSeat } from './substitute.ts'

/** Until a substitute opens the link, the seat stays its player's, and its clock runs. */
export function handOver({ seat, to }: HandOver): Arrangement {
  return (change, { table, you }) => {
    if (!you.includes(seat)) throw notSeated()
    refuseInLeague(table)
    const mark = table.progress.marks[seat]
    if (to === 'bot') addSubstitution(change, seat, 'bot')
    else if (to === 'substitute') offerSeat(change, seat, 'player')
    else if (mark?.offer?.by === 'player') mark.offer = undefined
  }
}
