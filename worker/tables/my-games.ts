import { and, desc, eq, inArray, isNotNull, isNull, sql } from 'drizzle-orm'
import { games, seats } from '../../db/schema/games.ts'
import type { Me, MyGame } from '../contract/players.ts'
import { type Caller, type Credential, findCaller, notSignedIn } from '../players/caller.ts'
import type { Services } from '../services.ts'
import { deadlineFor } from './clock/table-clock.ts'
import { headFields, tableFrom } from './read.ts'
import { titlesOf } from './show.ts'
import { type StoredTable, seatsOf } from './stored.ts'

/** Counted in seats, so that the list costs the same however many games a player has behind them. */
const MOST_LISTED = { unfinished: 500, ended: 40, hosted: 40 }

async function tablesOf({ db }: Services, { id, scope }: Caller): Promise<StoredTable[]> {
  const own = and(eq(seats.playerId, id), scope ? eq(seats.gameId, scope.gameId) : undefined)
  const unfinished = db
    .select({ id: seats.gameId })
    .from(seats)
    .where(and(own, isNull(seats.endedAt)))
    .limit(MOST_LISTED.unfinished)
  const ended = db
    .select({ id: seats.gameId })
    .from(seats)
    .where(and(own, isNotNull(seats.endedAt)))
    .orderBy(desc(seats.endedAt))
    .limit(MOST_LISTED.ended)
  const hosted = db
    .select({ id: games.id })
    .from(games)
    .where(and(eq(games.hostId, id), scope ? eq(games.id, scope.gameId) : undefined))
    .orderBy(desc(sql`rowid`))
    .limit(MOST_LISTED.hosted)
  const rows = await db.batch([
    db.select(headFields).from(games).where(inArray(games.id, unfinished)),
    db.select(headFields).from(games).where(inArray(games.id, ended)),
    db.select(headFields).from(games).where(inArray(games.id, hosted)),
  ])
  // A host may have taken a seat since.
  return [...new Map(rows.flat().map((row) => [row.id, row])).values()].map(tableFrom)
}

function listing(table: StoredTable, playerId: string): MyGame {
  const { round, waiting, result } = table.progress
  const you = seatsOf(table, playerId)
  const yourTurn = waiting.some((seat) => you.includes(seat))
  const { updatedAt } = table
  const deadline = deadlineFor(table, you)
  return {
    ...titlesOf(table),
    yourTurn,
    you,
    waitingOn: waiting,
    round,
    deadline,
    updatedAt,
    result,
  }
}

const STATUS_ORDER: MyGame['status'][] = ['open', 'playing', 'finished', 'cancelled']

const NEVER = Number.MAX_SAFE_INTEGER

/**
 * First the games that wait for the player, by deadline and then by the longest wait. Then the
 * latest changed.
 */
function byUrgency(a: MyGame, b: MyGame): number {
  if (a.yourTurn !== b.yourTurn) return a.yourTurn ? -1 : 1
  if (a.yourTurn) return (a.deadline ?? NEVER) - (b.deadline ?? NEVER) || a.updatedAt - b.updatedAt
  const gap = STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status)
  return gap || b.updatedAt - a.updatedAt
}

export async function myGames(services: Services, credential: Credential): Promise<Me> {
  const caller = await findCaller(services, credential)
  if (!caller) throw notSignedIn()
  const { scope, ...player } = caller
  const tables = await tablesOf(services, caller)
  return { player, scope, games: tables.map((table) => listing(table, player.id)).sort(byUrgency) }
}
