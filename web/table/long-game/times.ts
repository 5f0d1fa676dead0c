import type { SeatTime } from '../../../worker/contract/clock.ts'
import type { Table } from '../../../worker/contract/table.ts'

export function isAhead(instant: number | null | undefined): instant is number {
  return typeof instant === 'number' && instant > Date.now()
}

export function isLate({ outOfTime, deadline }: SeatTime): boolean {
  return outOfTime || (deadline !== null && !isAhead(deadline))
}

/** The other players' seats that this player may pass a verdict on. */
export function seatsToJudge({ clock, you }: Table): number[] {
  if (clock?.setting.onTimeout !== 'decide' || you.length === 0) return []
  return clock.seats.flatMap((time, seat) => (isLate(time) && !you.includes(seat) ? [seat] : []))
}
