import { and, eq, type SQL, sql } from 'drizzle-orm'
import { leagueMembers, leagues, ratings } from '../../db/schema/leagues.ts'
import { webhooks } from '../../db/schema/notices.ts'
import { players } from '../../db/schema/players.ts'
import type { Player } from '../contract/players.ts'
import { Failure } from '../failure.ts'
import type { StoredWebhook } from '../notify/audience.ts'
import type { Services } from '../services.ts'
import type { Statement } from '../statements.ts'
import { entrantOf, type Season } from './season/season.ts'

export const UNKNOWN_PLAYER = 'A former player'

export interface Skill {
  mu: number
  sigma: number
}

/** A league as it is held between a read and a write. */
export interface StoredLeague {
  id: string
  /** 0 until it is first written. */
  revision: number
  season: Season
  /** By player. */
  people: Map<string, { name: string; skill: Skill | null; deleted?: boolean }>
  /** The rows of `league_members`, each as `ROLE PLAYER`. */
  members: string[]
  webhook: StoredWebhook | null
}

/** A list as one parameter, since D1 binds no more than a hundred. */
export function eachOf(values: readonly unknown[]): SQL {
  return sql`(select value from json_each(${JSON.stringify(values)}))`
}

/** One round trip. */
export async function readLeague({ db }: Services, id: string): Promise<StoredLeague> {
  const [[row], people, [webhook = null]] = await db.batch([
    db.select().from(leagues).where(eq(leagues.id, id)),
    db
      .select({
        playerId: leagueMembers.playerId,
        role: leagueMembers.role,
        name: players.name,
        email: players.email,
        deletedAt: players.deletedAt,
        mu: ratings.mu,
        sigma: ratings.sigma,
      })
      .from(leagueMembers)
      .innerJoin(leagues, eq(leagues.id, leagueMembers.leagueId))
      .innerJoin(players, eq(players.id, leagueMembers.playerId))
      .leftJoin(ratings, and(eq(ratings.playerId, players.id), eq(ratings.game, leagues.game)))
      .where(eq(leagueMembers.leagueId, id)),
    db.select().from(webhooks).where(eq(webhooks.ownerId, id)),
  ])
  if (!row) throw new Failure('not-found', 'There is no such league. Check that the link is whole.')
  const season: Season = JSON.parse(row.season)
  // Only the invitation's own link can have given an imported player an address.
  const confirmed = new Set(people.flatMap(({ playerId, email }) => (email ? playerId : [])))
  for (const entrant of season.entrants) {
    if (entrant.status === 'invited' && confirmed.has(entrant.playerId)) entrant.status = 'entered'
  }
  return {
    id,
    revision: row.revision,
    season,
    people: new Map(
      people.map(({ playerId, name, deletedAt, mu, sigma }) => [
        playerId,
        {
          name,
          skill: mu === null || sigma === null ? null : { mu, sigma },
          deleted: deletedAt !== null,
        },
      ]),
    ),
    members: people.map(({ role, playerId }) => `${role} ${playerId}`),
    webhook,
  }
}

export function playerIn({ people }: StoredLeague, id: string): Player {
  return { id, name: people.get(id)?.name ?? UNKNOWN_PLAYER }
}

export function hasAccount({ people }: StoredLeague, playerId: string): boolean {
  return !people.get(playerId)?.deleted
}

export function playerAt(league: StoredLeague, entrantId: string): Player {
  return playerIn(league, entrantOf(league.season, entrantId).playerId)
}

function memberWrites({ db }: Services, { id, season, members }: StoredLeague): Statement[] {
  const wanted = new Set([
    ...season.organisers.map((playerId) => `organiser ${playerId}`),
    ...season.entrants.map(({ playerId }) => `entrant ${playerId}`),
  ])
  const known = new Set(members)
  const gone = members.filter((member) => !wanted.has(member))
  const added = [...wanted].filter((member) => !known.has(member)).map((text) => text.split(' '))
  const isGone = sql`${leagueMembers.role} || ' ' || ${leagueMembers.playerId} in ${eachOf(gone)}`
  const rows = sql`select ${id}, value ->> 1, value ->> 0 from ${eachOf(added)} where true`
  return [
    gone.length > 0 && db.delete(leagueMembers).where(and(eq(leagueMembers.leagueId, id), isGone)),
    added.length > 0 && db.insert(leagueMembers).select(rows).onConflictDoNothing(),
  ].flatMap((write) => write || [])
}

/** They fail, and their batch with them, if anyone else has written the league since the read. */
export function leagueWrites(services: Services, league: StoredLeague): Statement[] {
  const { db, now } = services
  const { id, revision, season } = league
  const { name, status, settings } = season
  const row = { name, status, game: settings.game, season: JSON.stringify(season) }
  const next = sql`case when ${leagues.revision} = ${revision} then ${leagues.revision} + 1 end`
  const write =
    revision === 0
      ? db.insert(leagues).values({ ...row, id, revision: 1, createdAt: now })
      : db
          .update(leagues)
          .set({ ...row, revision: next })
          .where(eq(leagues.id, id))
  return [write, ...memberWrites(services, league)]
}
