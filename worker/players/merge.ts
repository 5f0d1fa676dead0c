import { and, eq, inArray, isNull, sql } from 'drizzle-orm'
import { alias } from 'drizzle-orm/sqlite-core'
import { games, seats } from '../../db/schema/games.ts'
import { keys, players, tokens } from '../../db/schema/players.ts'
import { chatLines, notes, reports } from '../../db/schema/talk.ts'
import { handOverChannels } from '../notify/player-rows.ts'
import type { Services } from '../services.ts'
import type { Statement } from '../statements.ts'
import { handOverLeagues, shareUnfinishedLeague } from './league-rows.ts'

/** Why two players cannot become one, or null if they can. */
export async function obstacleToMerging(
  services: Services,
  one: string,
  other: string,
): Promise<string | null> {
  const { db } = services
  const theirs = alias(seats, 'theirs')
  const [shared] = await db
    .select({ gameId: seats.gameId })
    .from(seats)
    .innerJoin(theirs, eq(theirs.gameId, seats.gameId))
    .where(and(eq(seats.playerId, one), isNull(seats.endedAt), eq(theirs.playerId, other)))
    .limit(1)
  const what = shared ? 'game' : (await shareUnfinishedLeague(services, one, other)) && 'league'
  return what ? `These two players share an unfinished ${what}. Merge them when it is over.` : null
}

/** Hands all that `leaver` has to `keeper`, whose name and address win. */
export async function mergeWrites(
  services: Services,
  leaver: string,
  keeper: string,
): Promise<Statement[]> {
  const { db } = services
  const [left] = await db.select().from(players).where(eq(players.id, leaver))
  const unfinished = db
    .select({ id: seats.gameId })
    .from(seats)
    .where(and(eq(seats.playerId, leaver), isNull(seats.endedAt)))
  const noted = db.select({ id: notes.gameId }).from(notes).where(eq(notes.playerId, keeper))
  return [
    db
      .update(games)
      .set({
        charter: sql`json_set(${games.charter}, '$.creator', ${keeper})`,
        revision: sql`${games.revision} + 1`,
      })
      .where(and(inArray(games.id, unfinished), sql`${games.charter} ->> 'creator' = ${leaver}`)),
    db
      .update(games)
      .set({
        hostId: keeper,
        charter: sql`json_set(${games.charter}, '$.creator', ${keeper})`,
        revision: sql`${games.revision} + 1`,
      })
      .where(eq(games.hostId, leaver)),
    db.delete(notes).where(and(eq(notes.playerId, leaver), inArray(notes.gameId, noted))),
    ...[seats, tokens, chatLines, notes, reports].map((table) =>
      db.update(table).set({ playerId: keeper }).where(eq(table.playerId, leaver)),
    ),
    ...handOverChannels(services, leaver, keeper),
    ...handOverLeagues(services, leaver, keeper),
    db.delete(keys).where(eq(keys.playerId, leaver)),
    db.delete(players).where(eq(players.id, leaver)),
    db
      .update(players)
      .set({ email: sql`coalesce(${players.email}, ${left?.email ?? null})` })
      .where(eq(players.id, keeper)),
  ]
}
