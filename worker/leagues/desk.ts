import { inArray, sql } from 'drizzle-orm'
import { games } from '../../db/schema/games.ts'
import { players } from '../../db/schema/players.ts'
import type { Desk } from '../contract/leagues.ts'
import { showWebhook } from '../notify/webhooks/manage.ts'
import { hasOwnChannel } from '../players/reachable.ts'
import type { Services } from '../services.ts'
import type { Progress } from '../tables/stored.ts'
import { DAY } from '../time.ts'
import { gameIds, running } from './games.ts'
import { eachOf, playerIn, type StoredLeague } from './store.ts'

/** Without a clock. With one, a player is late when half of a turn's time has gone. */
const LATE_DAYS = 3

export function joinPath(leagueId: string, code: string): string {
  return `/join/league/${leagueId}/${code}`
}

export function linkTo(
  { siteUrl }: Services,
  leagueId: string,
  code: string,
): { code: string; url: string } {
  return { code, url: siteUrl + joinPath(leagueId, code) }
}

/** What only organisers see. */
export async function deskOf(services: Services, league: StoredLeague): Promise<Desk> {
  const { db, now } = services
  const { id, season, webhook } = league
  const playing = running(season)
  const playerIds = season.entrants.map(({ playerId }) => playerId)
  const [tables, reachable] = await db.batch([
    db
      .select({ id: games.id, since: games.updatedAt, progress: games.progress })
      .from(games)
      .where(inArray(games.id, eachOf(gameIds(playing)))),
    db
      .select({ id: players.id })
      .from(players)
      .where(sql`${inArray(players.id, eachOf(playerIds))} and (${hasOwnChannel})`),
  ])

  const { daysPerTurn } = season.settings
  const lateBefore = now - (daysPerTurn ? daysPerTurn / 2 : LATE_DAYS) * DAY
  const seatsIn = new Map(playing.map(({ fixture }) => [fixture.gameId, fixture.seats]))
  const lateSince = new Map<string | undefined, number>()
  for (const table of tables.filter(({ since }) => since < lateBefore)) {
    const { waiting }: Progress = JSON.parse(table.progress)
    for (const entrant of waiting.map((seat) => seatsIn.get(table.id)?.[seat])) {
      lateSince.set(entrant, Math.min(table.since, lateSince.get(entrant) ?? now))
    }
  }
  const reached = new Set(reachable.map((player) => player.id))
  return {
    entrants: season.entrants.map((entrant) => ({
      player: playerIn(league, entrant.playerId),
      status: entrant.status,
      email: entrant.email ?? null,
      reachable: reached.has(entrant.playerId),
      lateSince: lateSince.get(entrant.id) ?? null,
      seatLink: entrant.code ? linkTo(services, id, entrant.code) : null,
    })),
    organiserLink: season.organiserCode ? linkTo(services, id, season.organiserCode) : null,
    webhook: webhook && showWebhook(webhook),
  }
}
