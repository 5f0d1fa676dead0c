import { and, eq, sql } from 'drizzle-orm'
import { seats } from '../../../db/schema/games.ts'
import { chatLines } from '../../../db/schema/talk.ts'
import { present, type Seat, type Viewer } from '../../engine/state.ts'
import type { Services } from '../../services.ts'
import type { Statement } from '../../statements.ts'
import { punchClock } from '../clock/table-clock.ts'
import { rolesAt } from '../show.ts'
import type { StoredTable } from '../stored.ts'

type Pair = [Seat, Seat]

export function seatAfter([one, other]: Pair, seat: Seat): Seat {
  if (seat === one) return other
  return seat === other ? one : seat
}

function exchanged<T>(bySeat: readonly T[], pair: Pair): T[] {
  return bySeat.map((_, seat) => present(bySeat[seatAfter(pair, seat)], 'seat'))
}

/** Where the viewer sat when the move that made this version was sent. */
export function seatsAtMove({ progress }: StoredTable, viewer: Viewer, version: number): Viewer {
  const since = (progress.exchanges ?? []).filter((exchange) => exchange.version >= version)
  return viewer.map((now) => since.reduceRight((seat, { seats }) => seatAfter(seats, seat), now))
}

/** Team chat goes with whoever wrote it, or the opponent would inherit it with the side. */
function chatWrite({ db }: Services, table: StoredTable, [one, other]: Pair): Statement {
  const roles = rolesAt(table)
  const { gameId, seat, team } = chatLines
  return db
    .update(chatLines)
    .set({
      seat: sql`${one + other} - ${seat}`,
      team: sql`case when ${team} is null then null
        when ${seat} = ${one} then ${roles[other]?.team} else ${roles[one]?.team} end`,
    })
    .where(and(eq(gameId, table.id), sql`${seat} in (${one}, ${other})`))
}

/** Two players change seats. Each keeps their time, holiday and chat. Orders were for the old side. */
export function exchangeSeats(services: Services, table: StoredTable, pair: Pair): Statement[] {
  const { progress, version } = table
  table.seats = exchanged(table.seats, pair)
  progress.marks = exchanged(progress.marks, pair)
  progress.proposal = undefined
  progress.exchanges = [...(progress.exchanges ?? []), { version, seats: pair }]
  if (progress.clock) progress.clock.seats = exchanged(progress.clock.seats, pair)
  punchClock(table, services.now, null)
  const seatWrites = pair.map((seat) => {
    const occupant = present(table.seats[seat], 'seat')
    occupant.orders = null
    const { kind, playerId, unread = 0 } = occupant
    return services.db
      .update(seats)
      .set({ kind, playerId, unread, orders: null })
      .where(and(eq(seats.gameId, table.id), eq(seats.seat, seat)))
  })
  return [...seatWrites, chatWrite(services, table, pair)]
}
