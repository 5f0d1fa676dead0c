import type { Seat } from '../engine/state.ts'
import type { Change } from './change.ts'
import { rolesAt, scenarioAt } from './show.ts'
import type { StoredTable } from './stored.ts'

export interface News {
  /** The webhook's event type. */
  type: string
  title: string
  lines: string[]
}

/** "Ann (Humans)" */
export function seatName(table: StoredTable, seat: Seat): string {
  return `${table.seats[seat]?.name ?? 'Bot'} (${rolesAt(table)[seat]?.role})`
}

/** The players who are still in the game. */
export function activePlayers({ seats, progress }: StoredTable): string[] {
  const ids = seats.flatMap(({ playerId }, seat) =>
    playerId && !progress.marks[seat]?.resigned ? [playerId] : [],
  )
  return [...new Set(ids)]
}

export function playersBut(table: StoredTable, playerId: string | null | undefined): string[] {
  return activePlayers(table).filter((other) => other !== playerId)
}

/** Sends a message with the change. Only one write has this revision, so it is sent once. */
export function tell(change: Change, playerIds: string[], { type, title, lines }: News): void {
  const { table, jobs } = change
  if (playerIds.length === 0) return
  jobs.push({
    kind: 'message',
    id: `${table.id}:${table.revision}:${jobs.length}`,
    playerIds,
    gameId: table.id,
    type,
    title: `${title}: ${scenarioAt(table).name}`,
    lines,
    path: `/games/${table.id}`,
  })
}
