import type { Result } from '../engine/state.ts'
import { rolesAt } from '../tables/show.ts'
import type { StoredTable } from '../tables/stored.ts'
import { sharesOf } from './season/points.ts'
import type { GameResult, Season } from './season/season.ts'

function teamsAt(table: StoredTable): string[] {
  return rolesAt(table).map(({ team }) => team)
}

function sidesOf(table: StoredTable, { ranks }: Result): GameResult['sides'] {
  const teams = teamsAt(table)
  const playerIds = table.seats.flatMap(({ playerId }) => playerId ?? [])
  if (new Set(playerIds).size < teams.length) return undefined
  return [...new Set(teams)].map((team) => ({
    playerIds: playerIds.filter((_, seat) => teams[seat] === team),
    rank: ranks[teams.indexOf(team)] ?? 1,
  }))
}

/** What a game that has ended is worth. Whoever left their seat to the bot gets nothing. */
export function resultOf({ settings }: Season, table: StoredTable): GameResult {
  const { result, round } = table.progress
  const { seats } = table
  if (!result || result.outcome === 'abandoned') {
    return { points: seats.map(() => 0), decided: 'void' }
  }
  if (settings.format === 'duplicate') {
    const scores = seats.map(({ playerId }, seat) => (playerId && result.scores[seat]) || 0)
    return { points: scores.map((score) => Math.max(score, 0)), decided: 'played' }
  }
  const ranks = seats.map(({ playerId }, seat) => (playerId ? (result.ranks[seat] ?? 1) : null))
  const points = sharesOf(ranks, teamsAt(table))
  return { points, decided: 'played', length: round, sides: sidesOf(table, result) }
}

/** What a game that has outlasted its round is worth. */
export function unfinishedResult({ settings }: Season, table: StoredTable): GameResult {
  const { marks, waiting } = table.progress
  const ranks = table.seats.map(({ playerId }, seat) => {
    const neverCame = waiting.includes(seat) && !marks[seat]?.moved
    const forfeits = !playerId || neverCame || marks[seat]?.resigned
    return forfeits || settings.format === 'duplicate' ? null : 1
  })
  return { points: sharesOf(ranks, teamsAt(table)), decided: 'unfinished' }
}
