import type { SeatRole } from './scenario.ts'
import type { Result, Seat } from './state.ts'

type Scores = Result['scores']

function bySeat<T>(players: number, valueFor: (seat: Seat) => T): T[] {
  return Array.from({ length: players }, (_, seat) => valueFor(seat))
}

export function winFor(winners: Seat[], players: number, summary: string, scores?: Scores): Result {
  return {
    outcome: 'win',
    winners,
    ranks: bySeat(players, (seat) => (winners.includes(seat) ? 1 : winners.length + 1)),
    scores: scores ?? bySeat(players, () => null),
    summary,
  }
}

/** A result that nobody wins, with every seat level. */
export function levelResult(
  outcome: Exclude<Result['outcome'], 'win'>,
  players: number,
  summary: string,
  scores?: Scores,
): Result {
  return { ...winFor([], players, summary, scores), outcome }
}

/** Ranks from 1 with ties sharing, as in 1, 1, 3. `compare` is negative if `a` is better. */
export function ranksBy<T>(items: readonly T[], compare: (a: T, b: T) => number): number[] {
  return items.map((item) => 1 + items.filter((other) => compare(other, item) < 0).length)
}

export function forfeitBy(roles: readonly SeatRole[], seat: Seat): Result {
  const leaver = roles[seat]
  const winners = roles.flatMap(({ team }, other) => (team === leaver?.team ? [] : [other]))
  return winners.length > 0
    ? winFor(winners, roles.length, `The game ends by resignation: ${leaver?.role}.`)
    : levelResult('loss', roles.length, 'The game is given up.')
}
