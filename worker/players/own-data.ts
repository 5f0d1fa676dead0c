import { and, eq, gte, lt } from 'drizzle-orm'
import { seats } from '../../db/schema/games.ts'
import { jobs } from '../../db/schema/jobs.ts'
import { leagueMembers, ratingChanges, ratings } from '../../db/schema/leagues.ts'
import { mutes } from '../../db/schema/notices.ts'
import { keys, players, tokens } from '../../db/schema/players.ts'
import { chatLines, notes, reports } from '../../db/schema/talk.ts'
import type { OwnData } from '../contract/own-data.ts'
import { present } from '../engine/state.ts'
import { type Job, keyMailPrefix } from '../jobs/job.ts'
import { commitJobs } from '../jobs/outbox.ts'
import { forgetChannels } from '../notify/player-rows.ts'
import { noticeSettings } from '../notify/settings.ts'
import { newToken } from '../secrets.ts'
import type { Services } from '../services.ts'
import { devicesOf } from './devices.ts'

export async function exportOwnData(
  services: Services,
  playerId: string,
  tokenHash: string | undefined,
): Promise<OwnData> {
  const { db } = services
  const [[player], muted, held, chat, noted, reported, leagues, rated] = await db.batch([
    db
      .select({ id: players.id, name: players.name, createdAt: players.createdAt })
      .from(players)
      .where(eq(players.id, playerId)),
    db.select({ gameId: mutes.gameId }).from(mutes).where(eq(mutes.playerId, playerId)),
    db
      .select({ gameId: seats.gameId, seat: seats.seat, orders: seats.orders })
      .from(seats)
      .where(eq(seats.playerId, playerId)),
    db
      .select({
        gameId: chatLines.gameId,
        at: chatLines.at,
        team: chatLines.team,
        text: chatLines.text,
      })
      .from(chatLines)
      .where(eq(chatLines.playerId, playerId)),
    db
      .select({ gameId: notes.gameId, text: notes.text })
      .from(notes)
      .where(eq(notes.playerId, playerId)),
    // Without the saved position, which holds other players' cards.
    db
      .select({ gameId: reports.gameId, at: reports.at, text: reports.text })
      .from(reports)
      .where(eq(reports.playerId, playerId)),
    db
      .select({ id: leagueMembers.leagueId, role: leagueMembers.role })
      .from(leagueMembers)
      .where(eq(leagueMembers.playerId, playerId)),
    db.select().from(ratings).where(eq(ratings.playerId, playerId)),
  ])
  return {
    format: 1,
    player: present(player, 'player'),
    devices: await devicesOf(services, playerId, tokenHash),
    notices: await noticeSettings(services, playerId),
    muted: muted.map(({ gameId }) => gameId),
    seats: held.map((seat) => ({ ...seat, orders: JSON.parse(seat.orders ?? 'null') })),
    chat,
    notes: noted,
    reports: reported,
    leagues,
    ratings: rated.map(({ playerId: _, ...rating }) => rating),
  }
}

/** A nameless row stays, because other people's results refer to it. Jobs vacate its seats. */
export async function deleteAccount(services: Services, playerId: string): Promise<void> {
  const { db, now } = services
  const unsentMail = keyMailPrefix(playerId)
  const nameless = { name: 'Former player', email: null, signingKey: newToken(), deletedAt: now }
  const leagues = await db
    .selectDistinct({ leagueId: leagueMembers.leagueId })
    .from(leagueMembers)
    .where(eq(leagueMembers.playerId, playerId))
  const withdrawals = leagues.map((league): Job => ({ kind: 'forget-member', ...league, playerId }))
  await commitJobs(
    services,
    [{ kind: 'depart', playerId, after: '' }, ...withdrawals],
    [
      db.update(players).set(nameless).where(eq(players.id, playerId)),
      db.update(seats).set({ orders: null }).where(eq(seats.playerId, playerId)),
      db.delete(jobs).where(and(gte(jobs.id, unsentMail), lt(jobs.id, `${unsentMail}~`))),
      ...[tokens, keys, chatLines, notes, reports, ratings, ratingChanges].map((table) =>
        db.delete(table).where(eq(table.playerId, playerId)),
      ),
      ...forgetChannels(services, playerId),
    ],
  )
}
