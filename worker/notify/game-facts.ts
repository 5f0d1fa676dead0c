import type { Titles } from '../contract/table.ts'
import type { Seat } from '../engine/state.ts'
import type { Services } from '../services.ts'
import { titlesOf } from '../tables/show.ts'
import { type SeatMark, type StoredTable, seatsOf } from '../tables/stored.ts'

export function gameUrl({ siteUrl }: Services, gameId: string): string {
  return `${siteUrl}/games/${gameId}`
}

/** "Claustrophobia, The Survivors (Ann, Bot)" */
export function titleFrom({ gameName, scenarioName, seats }: Titles): string {
  const names = new Set(seats.flatMap(({ name }) => name ?? []))
  return `${gameName}, ${scenarioName} (${[...names].join(', ')})`
}

export function gameTitle(table: StoredTable): string {
  return titleFrom(titlesOf(table))
}

/** Each name once, since one person may hold several seats. */
export function namesAt(table: StoredTable, seats: readonly Seat[]): string[] {
  const shown = titlesOf(table).seats
  return [...new Set(seats.flatMap((seat) => shown[seat]?.name ?? shown[seat]?.role ?? []))]
}

export function playerIdsAt(table: StoredTable, seats: readonly Seat[]): string[] {
  return [...new Set(seats.flatMap((seat) => table.seats[seat]?.playerId ?? []))]
}

export function lastMove(table: StoredTable, playerId: string): SeatMark['moved'] {
  const moves = seatsOf(table, playerId).flatMap((seat) => table.progress.marks[seat]?.moved ?? [])
  return moves.sort((a, b) => b.version - a.version)[0]
}

export function isWaitingFor(table: StoredTable, playerId: string): boolean {
  return playerIdsAt(table, table.progress.waiting).includes(playerId)
}
