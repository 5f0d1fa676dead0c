import type { Table } from '../../contract/table.ts'
import type { Viewer } from '../../engine/state.ts'
import { isOutOfTime } from '../clock/arithmetic.ts'
import type { SeatOffer, StoredTable } from '../stored.ts'

function seatLinkUrl(siteUrl: string, gameId: string, { code }: SeatOffer): string {
  return `${siteUrl}/seat/${gameId}#code=${code}`
}

/** A link opens a seat's hidden cards, so only those who had the right to make it see it. */
export function seatLinksFor(siteUrl: string, table: StoredTable, you: Viewer): Table['seatLinks'] {
  const { id, status, progress } = table
  if (status !== 'playing' || you.length === 0) return []
  return progress.marks.flatMap(({ offer }, seat) => {
    const isShown = you.includes(seat)
      ? offer?.by === 'player'
      : offer?.by === 'table' && isOutOfTime(progress.clock?.seats[seat])
    return offer && isShown ? [{ seat, url: seatLinkUrl(siteUrl, id, offer) }] : []
  })
}
