import { sum } from '../../engine/piles.ts'
import { type Fixture, hasLeft, isOver, type Match, type Season } from './season.ts'

/** Thirds of a point must add up to the same total in any order. */
export function rounded(points: number): number {
  return Math.round(points * 100) / 100
}

/**
 * Each seat's share of its opponents beaten, with a half for one that it ties: 1, ½ or 0 for two
 * players. A null rank forfeits.
 */
export function sharesOf(ranks: readonly (number | null)[], teams: readonly string[]): number[] {
  return ranks.map((rank, seat) => {
    const opponents = ranks.filter((_, other) => teams[other] !== teams[seat])
    if (rank === null || opponents.length === 0) return 0
    const beaten = opponents.map((other) => (Math.sign((other ?? Infinity) - rank) + 1) / 2)
    return sum(beaten) / opponents.length
  })
}

export function pointsIn({ seats, result }: Fixture, entrant: string): number {
  return result?.points[seats.indexOf(entrant)] ?? 0
}

export function matchPoints({ fixtures }: Match, entrant: string): number {
  return sum(fixtures.map((fixture) => pointsIn(fixture, entrant)))
}

/** Those of a knockout tie who have not withdrawn and are not behind. */
export function leadersOf(season: Season, match: Match): string[] {
  const staying = match.entrants.filter((id) => !hasLeft(season, id))
  const best = Math.max(...staying.map((id) => matchPoints(match, id)))
  return staying.filter((id) => matchPoints(match, id) === best)
}

function quickestWin({ fixtures }: Match, entrant: string): number {
  const wins = fixtures.filter((fixture) => pointsIn(fixture, entrant) === 1)
  return Math.min(Number.MAX_SAFE_INTEGER, ...wins.flatMap(({ result }) => result?.length ?? []))
}

/** Who goes through a knockout tie as it stands: by points, the faster win, and then seeding. */
export function tieWinner(season: Season, match: Match): string | null {
  if (!isOver(match)) return null
  const seedOf = (id: string): number => season.entrants.findIndex((entrant) => entrant.id === id)
  const [winner] = leadersOf(season, match).sort(
    (a, b) => quickestWin(match, a) - quickestWin(match, b) || seedOf(a) - seedOf(b),
  )
  return winner ?? null
}
