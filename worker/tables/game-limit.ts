import { and, countDistinct, eq, isNull } from 'drizzle-orm'
import { seats } from '../../db/schema/games.ts'
import { isLocal } from '../env.ts'
import { Failure } from '../failure.ts'
import { spendQuota } from '../quota.ts'
import type { Services } from '../services.ts'

export const MOST_UNFINISHED_GAMES = 200

/** Refuses a player who makes games too fast, or has too many going. */
export async function countNewGame(services: Services, playerId: string): Promise<void> {
  if (isLocal(services.env)) return
  await spendQuota(services, 'new games', playerId)
  const [unfinished] = await services.db
    .select({ count: countDistinct(seats.gameId) })
    .from(seats)
    .where(and(eq(seats.playerId, playerId), isNull(seats.endedAt)))
  if ((unfinished?.count ?? 0) < MOST_UNFINISHED_GAMES) return
  const limit = `You can have ${MOST_UNFINISHED_GAMES} unfinished games.`
  throw new Failure('too-many', `${limit} Finish or cancel one first.`)
}
