import { and, desc, eq, inArray, sql } from 'drizzle-orm'
import { ordinal, rate, rating } from 'openskill'
import { ratingChanges, ratings } from '../../db/schema/leagues.ts'
import { players } from '../../db/schema/players.ts'
import type { Ratings } from '../contract/leagues.ts'
import type { Services } from '../services.ts'
import type { Statement } from '../statements.ts'
import { knownGame } from '../tables/create.ts'
import { fixturesOf, type Round } from './season/season.ts'
import { eachOf, hasAccount, type Skill, type StoredLeague } from './store.ts'

const LISTED = 100
const NEWCOMER: Skill = rating()

/** OpenSkill's cautious estimate, on a scale where a newcomer stands at 1000. */
export function shownRating(skill: Skill): number {
  return Math.round(1000 + 40 * ordinal(skill))
}

/** Rates the games of rounds that have just closed. */
export function ratingWrites({ db }: Services, league: StoredLeague, rounds: Round[]): Statement[] {
  const earlier = (id: string): Skill => league.people.get(id)?.skill ?? NEWCOMER
  const isRatable = (id: string): boolean => league.people.has(id) && hasAccount(league, id)
  const updated = new Map<string, Skill & { games: number }>()
  const steps: unknown[] = []
  const { game } = league.season.settings
  for (const { gameId, result } of rounds.flatMap(fixturesOf)) {
    if (!result?.sides) continue
    const { sides } = result
    result.sides = undefined
    if (!sides.every(({ playerIds }) => playerIds.every((id) => isRatable(id)))) continue
    const teams = sides.map(({ playerIds }) =>
      playerIds.map((id): Skill => updated.get(id) ?? earlier(id)),
    )
    const skills: Skill[] = rate(teams, { rank: sides.map(({ rank }) => rank) }).flat()
    for (const [index, id] of sides.flatMap(({ playerIds }) => playerIds).entries()) {
      const { mu, sigma } = skills[index] ?? earlier(id)
      const before = updated.get(id) ?? earlier(id)
      steps.push([gameId, id, mu - before.mu, sigma / before.sigma])
      updated.set(id, { mu, sigma, games: (updated.get(id)?.games ?? 0) + 1 })
    }
  }
  if (updated.size === 0) return []

  // Each row holds the change as if to a newcomer, so that two leagues closing at once both count.
  const rows = [...updated].map(([id, { mu, sigma, games }]) => [
    id,
    NEWCOMER.mu + mu - earlier(id).mu,
    (NEWCOMER.sigma * sigma) / earlier(id).sigma,
    games,
  ])
  const changes = sql`
    select value ->> 0, ${game}, value ->> 1, value ->> 2, value ->> 3
    from ${eachOf(rows)} where true`
  const set = {
    mu: sql`${ratings.mu} + excluded.mu - ${NEWCOMER.mu}`,
    sigma: sql`${ratings.sigma} * excluded.sigma / ${NEWCOMER.sigma}`,
    games: sql`${ratings.games} + excluded.games`,
  }
  const target = [ratings.playerId, ratings.game]
  const byGame = sql`
    select value ->> 0, value ->> 1, ${game}, value ->> 2, value ->> 3 from ${eachOf(steps)}`
  return [
    db.insert(ratings).select(changes).onConflictDoUpdate({ target, set }),
    db.insert(ratingChanges).select(byGame),
  ]
}

/** Takes back what a game did to its players' ratings, if it was rated. */
export function unratingWrites({ db }: Services, gameId: string): Statement[] {
  const isGame = eq(ratingChanges.gameId, gameId)
  const rated = db.select({ id: ratingChanges.playerId }).from(ratingChanges).where(isGame)
  return [
    db
      .update(ratings)
      .set({
        mu: sql`${ratings.mu} - ${ratingChanges.muGain}`,
        sigma: sql`${ratings.sigma} / ${ratingChanges.sigmaFactor}`,
        games: sql`${ratings.games} - 1`,
      })
      .from(ratingChanges)
      .where(
        and(
          isGame,
          eq(ratings.playerId, ratingChanges.playerId),
          eq(ratings.game, ratingChanges.game),
        ),
      ),
    db.delete(ratings).where(and(inArray(ratings.playerId, rated), eq(ratings.games, 0))),
    db.delete(ratingChanges).where(isGame),
  ]
}

export async function ratingsOf({ db }: Services, game: string): Promise<Ratings> {
  const rows = await db
    .select({ player: { id: players.id, name: players.name }, skill: ratings })
    .from(ratings)
    .innerJoin(players, eq(players.id, ratings.playerId))
    .where(eq(ratings.game, knownGame(game).id))
    .orderBy(desc(sql`${ratings.mu} - 3 * ${ratings.sigma}`))
    .limit(LISTED)
  return {
    ratings: rows.map(({ player, skill }) => ({
      player,
      rating: shownRating(skill),
      games: skill.games,
    })),
  }
}
