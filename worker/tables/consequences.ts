import type { Status } from '../contract/table.ts'
import type { Seat, Viewer } from '../engine/state.ts'
import type { Job } from '../jobs/job.ts'
import { isCoveredByBot } from './clock/table-clock.ts'
import { packJobs } from './history.ts'
import { hasEnded, type StoredTable, waitingBots } from './stored.ts'

/** How a table stood before a change. */
export interface Before {
  status: Status
  version: number
  round: number
  waiting: readonly Seat[]
  /** By seat. */
  playerIds: readonly (string | null)[]
}

/**
 * While one member of a team is at the table, the decision may swing to and from the others with
 * every move. They are told once, and again when that member leaves it to them.
 */
function isHandedTo(seat: Seat, before: Before, table: StoredTable, movers: Viewer): boolean {
  const { round, waiting, marks } = table.progress
  const { kind, playerId } = table.seats[seat] ?? {}
  if (kind !== 'player' || movers.includes(seat) || isCoveredByBot(table, seat)) return false
  if (playerId !== before.playerIds[seat]) return true

  const { told, moved } = marks[seat] ?? {}
  const noticeStands = told?.round === round && told.version >= (moved?.version ?? 0)
  const wasWaiting = before.waiting.some((other) => before.playerIds[other] === playerId)
  const moverStays = waiting.some((other) => movers.includes(other))
  if (moverStays) return !noticeStands && (!wasWaiting || round !== before.round)
  return !wasWaiting || (!noticeStands && table.version !== before.version)
}

/** A seat's channels are read with the game, so those of a newly seated player are not known. */
function mayBeReached(seat: Seat, before: Before, { seats }: StoredTable): boolean {
  const { playerId, reachable } = seats[seat] ?? {}
  return reachable || before.status === 'open' || playerId !== before.playerIds[seat]
}

/**
 * All the later work that a change calls for. Every write of a game passes through here, and its
 * jobs go into the same batch. `movers` are the seats of whoever made the change.
 */
export function jobsAfter(before: Before, table: StoredTable, movers: Viewer): Job[] {
  const { id: gameId, version, progress } = table
  const jobs: Job[] = []
  const seats = progress.waiting.filter((seat) => isHandedTo(seat, before, table, movers))
  if (seats.some((seat) => mayBeReached(seat, before, table))) {
    jobs.push({ kind: 'turn', gameId, version, seats })
  }
  for (const seat of seats) {
    const mark = progress.marks[seat]
    const chatFrom = { last: mark?.chatFrom?.next ?? 0, next: table.updatedAt }
    progress.marks[seat] = { ...mark, told: { version, round: progress.round }, chatFrom }
  }
  if (waitingBots(table).length > 0) jobs.push({ kind: 'bot', gameId, version })
  const { league: leagueId } = table.charter
  if (leagueId && hasEnded(table) && table.status !== before.status) {
    jobs.push({ kind: 'league', leagueId, cause: gameId, gameId })
  }
  if (table.status === 'finished' && before.status !== 'finished') {
    jobs.push({ kind: 'finished', gameId, version }, ...packJobs(gameId, version))
  }
  return jobs
}
