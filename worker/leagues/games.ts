import { and, inArray, ne, sql } from 'drizzle-orm'
import { games } from '../../db/schema/games.ts'
import type { ClockSetting } from '../contract/clock.ts'
import { counted } from '../engine/phrases.ts'
import { endGame } from '../engine/play.ts'
import { levelResult, ranksBy, winFor } from '../engine/results.ts'
import { playerIdsAt } from '../notify/game-facts.ts'
import { planOf } from '../plan.ts'
import { hashOf, newId } from '../secrets.ts'
import type { Services } from '../services.ts'
import type { Statement } from '../statements.ts'
import { Change } from '../tables/change.ts'
import { extendClock } from '../tables/clock/table-clock.ts'
import { draftTable } from '../tables/create.ts'
import { tell } from '../tables/news.ts'
import { headFields, tableFrom } from '../tables/read.ts'
import { addResignation } from '../tables/resign.ts'
import { addSubstitution } from '../tables/seats/substitute.ts'
import { hasEnded, type StoredTable } from '../tables/stored.ts'
import { DAY } from '../time.ts'
import { resultOf, unfinishedResult } from './results.ts'
import {
  entrantOf,
  type Fixture,
  fixturesOf,
  type GameResult,
  openRounds,
  type Round,
  type Season,
} from './season/season.ts'
import { optionsFor, scenarioIn } from './season/settings.ts'
import { eachOf, type StoredLeague } from './store.ts'

const HOLIDAY_DAYS = 7

export interface Scheduled {
  round: Round
  fixture: Fixture
}

function scheduled(season: Season): Scheduled[] {
  return openRounds(season).flatMap((round) =>
    fixturesOf(round).map((fixture) => ({ round, fixture })),
  )
}

export function running(season: Season): Scheduled[] {
  return scheduled(season).filter(({ fixture }) => fixture.gameId && !fixture.result)
}

export function unmade(season: Season): Scheduled[] {
  return scheduled(season).filter(({ fixture }) => !fixture.gameId && !fixture.result)
}

/** The games that the league must step into. */
export function neglected(season: Season, now: number): Scheduled[] {
  return scheduled(season).filter(
    ({ round, fixture }) =>
      fixture.stale || (fixture.gameId && !fixture.result && round.endsAt <= now),
  )
}

export function gameIds(fixtures: readonly Scheduled[]): string[] {
  return fixtures.flatMap(({ fixture }) => fixture.gameId ?? [])
}

function updateSeats(season: Season, fixture: Fixture, change: Change): void {
  const { table } = change
  for (const [seat, id] of fixture.seats.entries()) {
    const { playerId, status } = entrantOf(season, id)
    const held = table.seats[seat]
    if (hasEnded(table) || held?.kind !== 'player') continue
    if (table.progress.marks[seat]?.resigned) continue
    if (status === 'withdrawn') addResignation(change, seat)
    else if (held.playerId !== playerId) addSubstitution(change, seat, { playerId })
  }
}

function addMoreTime({ seats, moreDays = {} }: Fixture, change: Change, now: number): void {
  const { table } = change
  for (const [id, days] of Object.entries(moreDays)) {
    const due = table.progress.waiting.filter((seat) => seats[seat] === id)
    for (const seat of due) extendClock(table, now, seat, days * DAY)
    tell(change, playerIdsAt(table, due), {
      type: 'game.extended',
      title: 'More time',
      lines: [`An organiser has given you ${counted(days, 'more day')} to move.`],
    })
  }
}

function endBy(change: Change, { points, decided }: GameResult): void {
  const summary =
    decided === 'ruling'
      ? 'An organiser of the league has decided this game.'
      : 'The league’s round ended before this game did.'
  const ranks = ranksBy(points, (a, b) => b - a)
  const winners = ranks.flatMap((rank, seat) => (rank === 1 ? [seat] : []))
  const level = points.some((value) => value > 0) ? 'draw' : 'abandoned'
  const result =
    winners.length < points.length
      ? { ...winFor(winners, points.length, summary), ranks }
      : levelResult(level, points.length, summary)
  change.intervene({ kind: 'ruling', seat: null }, (state, inputs) =>
    endGame(change.table.game, state, result, inputs),
  )
}

function stepInto(
  services: Services,
  season: Season,
  { round, fixture }: Scheduled,
  table: StoredTable,
): Change {
  const change = new Change(services, table, [])
  if (fixture.stale && !fixture.result) updateSeats(season, fixture, change)
  if (hasEnded(table)) return change
  addMoreTime(fixture, change, services.now)
  if (round.endsAt <= services.now) fixture.result ??= unfinishedResult(season, table)
  if (fixture.result) endBy(change, fixture.result)
  return change
}

/** Steps into some neglected games, and takes the result of all that have ended. One round trip. */
export async function tendGames(
  services: Services,
  season: Season,
): Promise<{ changes: Change[]; ended: Scheduled[] }> {
  const { db, now } = services
  const awaited = running(season)
  const tended = neglected(season, now).slice(0, planOf(services.env).leagueGames)
  if (awaited.length + tended.length === 0) return { changes: [], ended: [] }
  const rows = await db.batch([
    db
      .select(headFields)
      .from(games)
      .where(and(inArray(games.id, eachOf(gameIds(awaited))), ne(games.status, 'playing'))),
    db
      .select({ ...headFields, position: games.position })
      .from(games)
      .where(inArray(games.id, eachOf(gameIds(tended)))),
  ])
  const tables = new Map(rows.flat().map((row) => [row.id, tableFrom(row)]))

  const changes: Change[] = []
  for (const due of tended) {
    const table = tables.get(due.fixture.gameId ?? '')
    if (table && !hasEnded(table)) changes.push(stepInto(services, season, due, table))
    due.fixture.stale = undefined
    due.fixture.moreDays = undefined
  }
  for (const { fixture } of awaited) {
    const table = tables.get(fixture.gameId ?? '')
    if (!table || !hasEnded(table) || fixture.result) continue
    fixture.result = resultOf(season, table)
    // Someone who never accepted must not appear in the ratings, nor add to another's.
    const isNoShow = fixture.seats.some((id) => entrantOf(season, id).status === 'invited')
    if (isNoShow) fixture.result.sides = undefined
  }
  const ruled = tended.filter(({ fixture }) => fixture.result?.decided === 'ruling')
  return { changes, ended: [...awaited.filter(({ fixture }) => fixture.result), ...ruled] }
}

function clockOf({ daysPerTurn: days }: Season['settings']): ClockSetting | null {
  return days ? { kind: 'per-turn', days, onTimeout: 'forfeit', holidayDays: HOLIDAY_DAYS } : null
}

export function makeGame(
  services: Services,
  { id: league, season }: StoredLeague,
  { round, fixture }: Scheduled,
): Change {
  const { settings, secret, rounds } = season
  const id = newId()
  const sharedDeal = {
    secret: hashOf(`${secret} round ${rounds.indexOf(round)}`),
    sharedDecks: true,
    sealed: true,
    entropy: [id],
  }
  const change = draftTable(services, {
    id,
    league,
    game: settings.game,
    scenario: round.scenario,
    options: optionsFor(settings, scenarioIn(settings, round.scenario)),
    seats: fixture.seats.map((seat) => ({ playerId: entrantOf(season, seat).playerId })),
    creator: null,
    clock: clockOf(settings),
    ...(settings.format === 'duplicate' && sharedDeal),
  })
  fixture.gameId = id
  updateSeats(season, fixture, change)
  return change
}

export function unsealingWrite({ db }: Services, round: Round): Statement {
  const ids = fixturesOf(round).flatMap(({ gameId }) => gameId ?? [])
  return db
    .update(games)
    .set({ sealed: false, revision: sql`${games.revision} + 1` })
    .where(inArray(games.id, eachOf(ids)))
}
