import { and, eq, sql } from 'drizzle-orm'
import { entries, games, seats } from '../../db/schema/games.ts'
import type { Seat } from '../engine/state.ts'
import type { Services } from '../services.ts'
import { builder, compiled, type Statement, slot } from '../statements.ts'
import { type Entry, type StoredSeat, type StoredTable, seatsOf } from './stored.ts'

type GameRow = typeof games.$inferInsert

const updateGame = compiled<GameRow>(
  builder
    .update(games)
    .set({
      // An update that matches no row would let the batch through. A null here fails it.
      revision: sql`case when ${games.revision} + 1 = ${slot('revision')} then ${slot('revision')} end`,
      status: slot('status'),
      version: slot('version'),
      updatedAt: slot('updatedAt'),
      charter: slot('charter'),
      progress: slot('progress'),
      position: slot('position'),
    })
    .where(eq(games.id, slot('id'))),
)

const insertEntry = compiled<typeof entries.$inferInsert>(
  builder
    .insert(entries)
    .values({ gameId: slot('gameId'), version: slot('version'), body: slot('body') }),
)

/** Revision 1 makes the game. Each later one fails unless it follows the one that is stored. */
export function gameWrites({ db }: Services, table: StoredTable): Statement[] {
  const { id, status, version, revision, updatedAt, sealed } = table
  const row = {
    id,
    status,
    version,
    revision,
    updatedAt,
    sealed,
    charter: JSON.stringify(table.charter),
    progress: JSON.stringify(table.progress),
    position: table.position && JSON.stringify(table.position),
  }
  if (revision > 1) return [updateGame(row)]
  const chairs = table.seats.map(({ kind, playerId }, seat) => ({
    gameId: id,
    seat,
    kind,
    playerId,
  }))
  const { creator } = table.charter
  const hostId = seatsOf(table, creator).length === 0 ? creator : null
  return [db.insert(games).values({ ...row, hostId }), db.insert(seats).values(chairs)]
}

export function entryWrite(gameId: string, { version, ...body }: Entry): Statement {
  return insertEntry({ gameId, version, body: JSON.stringify(body) })
}

export function seatWrite(
  { db }: Services,
  gameId: string,
  seat: Seat,
  { kind, playerId }: StoredSeat,
): Statement {
  return db
    .update(seats)
    .set({ kind, playerId, orders: null, unread: 0 })
    .where(and(eq(seats.gameId, gameId), eq(seats.seat, seat)))
}

export function endingWrite({ db, now }: Services, gameId: string): Statement {
  return db.update(seats).set({ endedAt: now }).where(eq(seats.gameId, gameId))
}
