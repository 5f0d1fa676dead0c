import { desc, eq, inArray } from 'drizzle-orm'
import { leagueLog } from '../../db/schema/leagues.ts'
import { players } from '../../db/schema/players.ts'
import type { League } from '../contract/leagues.ts'
import type { Services } from '../services.ts'
import type { Statement } from '../statements.ts'
import { eachOf, UNKNOWN_PLAYER } from './store.ts'

const LOG_LINES = 500
const MENTION = /<@(\w+)>/g

/** Stands for a player in a line of the log, and is read as the name that they have then. */
export function mention(playerId: string): string {
  return `<@${playerId}>`
}

export function logWrite(
  { db, now }: Services,
  leagueId: string,
  text: string,
  reason?: string,
): Statement {
  return db.insert(leagueLog).values({ leagueId, at: now, text, reason })
}

/** The latest lines, oldest first. */
export async function readLeagueLog({ db }: Services, id: string): Promise<League['log']> {
  const lines = await db
    .select()
    .from(leagueLog)
    .where(eq(leagueLog.leagueId, id))
    .orderBy(desc(leagueLog.position))
    .limit(LOG_LINES)
  if (lines.length === 0) return []
  const ids = lines.flatMap(({ text }) => [...text.matchAll(MENTION)].map((found) => found[1]))
  const people = await db
    .select({ id: players.id, name: players.name })
    .from(players)
    .where(inArray(players.id, eachOf([...new Set(ids)])))
  const names = new Map(people.map((player) => [player.id, player.name]))
  return lines.reverse().map(({ at, text, reason }) => {
    const named = text.replace(MENTION, (_, playerId) => names.get(playerId) ?? UNKNOWN_PLAYER)
    return { at, text: reason ? `${named} Reason: ${reason}` : named }
  })
}
