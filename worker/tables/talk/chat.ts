import { and, desc, eq, inArray, isNull, or, sql } from 'drizzle-orm'
import { seats } from '../../../db/schema/games.ts'
import { players } from '../../../db/schema/players.ts'
import { chatLines } from '../../../db/schema/talk.ts'
import type { Chat, ChatLine, Saying } from '../../contract/talk.ts'
import { present, type Viewer } from '../../engine/state.ts'
import { Failure } from '../../failure.ts'
import type { Services } from '../../services.ts'
import { writeAll } from '../../statements.ts'
import { rolesAt } from '../show.ts'
import { type StoredTable, seatsOf, unreadBy } from '../stored.ts'
import type { PlayerVisit } from '../visit.ts'

const MOST_LINES = 200

function teamsOf(table: StoredTable, viewer: Viewer): string[] {
  const roles = rolesAt(table)
  return viewer.flatMap((seat) => roles[seat]?.team ?? [])
}

export async function readChat(
  { db }: Services,
  { table, you }: Pick<PlayerVisit, 'table' | 'you'>,
): Promise<Chat> {
  const { playerId, seat, team, at, text } = chatLines
  const isHeard = or(isNull(team), inArray(team, teamsOf(table, you)))
  const rows = await db
    .select({ playerId, name: players.name, seat, team, at, text })
    .from(chatLines)
    .innerJoin(players, eq(players.id, playerId))
    .where(and(eq(chatLines.gameId, table.id), isHeard))
    .orderBy(desc(chatLines.position))
    .limit(MOST_LINES)
  const lines = rows.map(
    ({ team: only, ...line }): ChatLine => ({ ...line, to: only === null ? 'table' : 'team' }),
  )
  return { lines: lines.reverse() }
}

/** Marks first and reads second, so that a line which comes between is not taken for read. */
export async function catchUpOnChat(services: Services, visitor: PlayerVisit): Promise<Chat> {
  const { table, you, playerId } = visitor
  if (unreadBy(table, you) > 0) {
    await services.db
      .update(seats)
      .set({ unread: 0 })
      .where(and(eq(seats.gameId, table.id), eq(seats.playerId, playerId)))
  }
  return readChat(services, visitor)
}

/** It writes its hearers' seats and not the game, so it never races a move or alerts a rival. */
export async function say(
  services: Services,
  visitor: PlayerVisit,
  { text, to }: Saying,
): Promise<Chat> {
  const { db, now } = services
  const { table, you, playerId } = visitor
  // Until then, someone could listen in and move to the other side.
  if (to === 'team' && table.status === 'open') {
    throw new Failure('not-allowed', 'Team chat opens when the game starts.')
  }
  const seat = present(you[0], 'seat')
  const team = to === 'team' ? present(teamsOf(table, you)[0], 'team') : null
  const hearers = rolesAt(table).flatMap((role, other) =>
    !you.includes(other) && (team === null || role.team === team) ? [other] : [],
  )
  await writeAll(services, [
    db.insert(chatLines).values({ gameId: table.id, playerId, seat, team, at: now, text }),
    db
      .update(seats)
      .set({ unread: sql`${seats.unread} + 1` })
      .where(
        and(eq(seats.gameId, table.id), inArray(seats.seat, hearers), eq(seats.kind, 'player')),
      ),
  ])
  return readChat(services, visitor)
}

/** What others have said from this time on, and the player has not read on the page. */
export async function unreadChat(
  services: Services,
  table: StoredTable,
  playerId: string,
  since: number,
): Promise<ChatLine[]> {
  const you = seatsOf(table, playerId)
  const unread = unreadBy(table, you)
  if (unread === 0) return []
  const { lines } = await readChat(services, { table, you })
  const others = lines.filter((line) => line.playerId !== playerId)
  return others.slice(-unread).filter(({ at }) => at >= since)
}
