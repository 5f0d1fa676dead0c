import { eq, type SQL, sql } from 'drizzle-orm'
import { games, seats } from '../../db/schema/games.ts'
import { players, tokens } from '../../db/schema/players.ts'
import type { Status } from '../contract/table.ts'
import { formatOf, lift } from '../engine/game.ts'
import type { Orders } from '../engine/orders.ts'
import { present } from '../engine/state.ts'
import { gameById } from '../games/index.ts'
import { isReachable } from '../players/reachable.ts'
import type { Services } from '../services.ts'
import { builder, compiled, prepared, slot } from '../statements.ts'
import type { Charter, Position, StoredSeat, StoredTable } from './stored.ts'

const seatList: SQL = sql`
  select json_group_array(json_array(
    ${seats.seat}, ${seats.kind}, ${seats.playerId}, ${players.name}, ${isReachable},
    json(${seats.orders}), ${seats.unread}, ${players.deletedAt}
  ))
  from ${seats} left join ${players} on ${players.id} = ${seats.playerId}
  where ${seats.gameId} = ${games.id}`

const tokenHolder: SQL = sql`
  select json_array(${tokens.playerId}, ${tokens.gameId})
  from ${tokens} where ${tokens.hash} = ${slot('tokenHash')}`

/** All of a game but its position, for `tableFrom`. */
export const headFields = {
  id: games.id,
  status: games.status,
  version: games.version,
  revision: games.revision,
  updatedAt: sql<number>`${games.updatedAt}`.as('updatedAt'),
  sealed: games.sealed,
  charter: games.charter,
  progress: games.progress,
  seatList: sql<string>`(${seatList})`.as('seatList'),
}

interface Row {
  id: string
  status: Status
  version: number
  revision: number
  updatedAt: number
  sealed: number | boolean
  charter: string
  progress: string
  seatList: string
  position?: string | null
}

type SeatRow = [
  number,
  StoredSeat['kind'],
  string | null,
  string | null,
  number,
  Orders | null,
  number,
  number | null,
]

function seatsFrom(list: string): StoredSeat[] {
  const found: StoredSeat[] = []
  for (const row of JSON.parse(list) as SeatRow[]) {
    const [seat, kind, playerId, name, reachable, orders, unread, deletedAt] = row
    const departed = deletedAt !== null
    found[seat] = { kind, playerId, name, reachable: Boolean(reachable), orders, unread, departed }
  }
  return found
}

export function tableFrom(row: Row): StoredTable {
  const charter: Charter = JSON.parse(row.charter)
  const game = present(gameById(charter.game), `rules for ${charter.game}`)
  const position: Position | null = row.position ? JSON.parse(row.position) : null
  const lifted = position !== null && position.state.format !== formatOf(game)
  return {
    id: row.id,
    game,
    status: row.status,
    version: row.version,
    revision: row.revision,
    updatedAt: row.updatedAt,
    sealed: Boolean(row.sealed),
    charter,
    progress: JSON.parse(row.progress),
    seats: seatsFrom(row.seatList),
    position: lifted ? { ...position, state: lift(game, position.state), undo: [] } : position,
    lifted,
  }
}

type Lookup = { id: string; tokenHash: string }

const holder = sql`(${tokenHolder})`.as('holder')
const isWanted = eq(games.id, slot('id'))
const SELECT = {
  head: compiled<Lookup>(
    builder
      .select({ ...headFields, holder })
      .from(games)
      .where(isWanted),
  ),
  whole: compiled<Lookup>(
    builder
      .select({ ...headFields, holder, position: games.position })
      .from(games)
      .where(isWanted),
  ),
}

/** 'head' leaves out the position, which is most of the row. */
export type Depth = keyof typeof SELECT

export interface Reading {
  table: StoredTable
  /** The token's player, and the game that it is confined to. */
  holder: [playerId: string, scope: string | null] | null
}

/** One query finds the game, its seats and the holder of a token. */
export async function readWithToken(
  services: Services,
  lookup: Lookup,
  depth: Depth,
): Promise<Reading | null> {
  const row = await prepared(services, SELECT[depth](lookup)).first<Row & { holder: string }>()
  return row && { table: tableFrom(row), holder: JSON.parse(row.holder) }
}

/** For the service's own work: it asks nobody's permission. */
export async function readTable(
  services: Services,
  id: string,
  depth: Depth = 'whole',
): Promise<StoredTable | null> {
  return (await readWithToken(services, { id, tokenHash: '' }, depth))?.table ?? null
}
