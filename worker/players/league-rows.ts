import { and, eq, inArray, ne, notInArray, sql } from 'drizzle-orm'
import { alias } from 'drizzle-orm/sqlite-core'
import {
  leagueLog,
  leagueMembers,
  leagues,
  ratingChanges,
  ratings,
} from '../../db/schema/leagues.ts'
import type { Services } from '../services.ts'
import type { Statement } from '../statements.ts'

export async function shareUnfinishedLeague(
  { db }: Services,
  one: string,
  other: string,
): Promise<boolean> {
  const theirs = alias(leagueMembers, 'theirs')
  const shared = await db
    .select({ id: leagues.id })
    .from(leagueMembers)
    .innerJoin(theirs, eq(theirs.leagueId, leagueMembers.leagueId))
    .innerJoin(leagues, eq(leagues.id, leagueMembers.leagueId))
    .where(
      and(
        eq(leagueMembers.playerId, one),
        eq(theirs.playerId, other),
        ne(leagues.status, 'finished'),
      ),
    )
    .limit(1)
  return shared.length > 0
}

/** For a merge: `keeper` gains the other's places, and their rating in a game that it has none in. */
export function handOverLeagues({ db }: Services, leaver: string, keeper: string): Statement[] {
  const { leagueId, role } = leagueMembers
  const isLeaver = eq(leagueMembers.playerId, leaver)
  const theirLeagues = db.select({ leagueId }).from(leagueMembers).where(isLeaver)
  const places = db
    .select({ leagueId, playerId: sql<string>`${keeper}`.as('player_id'), role })
    .from(leagueMembers)
    .where(isLeaver)
  const rated = db.select({ game: ratings.game }).from(ratings).where(eq(ratings.playerId, keeper))
  return [
    db
      .update(leagues)
      .set({
        season: sql`replace(${leagues.season}, ${leaver}, ${keeper})`,
        revision: sql`${leagues.revision} + 1`,
      })
      .where(inArray(leagues.id, theirLeagues)),
    db
      .update(leagueLog)
      .set({ text: sql`replace(${leagueLog.text}, ${leaver}, ${keeper})` })
      .where(inArray(leagueLog.leagueId, theirLeagues)),
    db.insert(leagueMembers).select(places).onConflictDoNothing(),
    db.delete(leagueMembers).where(isLeaver),
    db
      .update(ratingChanges)
      .set({ playerId: keeper })
      .where(and(eq(ratingChanges.playerId, leaver), notInArray(ratingChanges.game, rated))),
    db.delete(ratingChanges).where(eq(ratingChanges.playerId, leaver)),
    db
      .update(ratings)
      .set({ playerId: keeper })
      .where(and(eq(ratings.playerId, leaver), notInArray(ratings.game, rated))),
    db.delete(ratings).where(eq(ratings.playerId, leaver)),
  ]
}
