import blossom from 'edmonds-blossom-fixed'
import type { PairedRound } from './round-robin.ts'

export interface SwissEntrant {
  id: string
  points: number
  /** One entry for each earlier pairing. */
  opponents: readonly string[]
  byes: number
  /** Times on the first side, less times on the second. */
  sideBalance: number
}

/** Each cost outweighs any sum of those below it. */
const REPEAT_COST = 1e10
const POINTS_COST = 1e3
const TOP_WEIGHT = 1e13

/** Entrants this far apart in the standings are compared only if a repeat would follow otherwise. */
const NEAR = 12

function meetings(a: SwissEntrant, b: SwissEntrant): number {
  return a.opponents.filter((id) => id === b.id).length
}

/** Pairs by index. In an odd field, the index past the end is the bye. */
function match(standings: readonly SwissEntrant[], span: number): [number, number][] {
  const edges: [number, number, number][] = []
  const fewestByes = Math.min(...standings.map(({ byes }) => byes))
  const lowest = Math.min(...standings.map(({ points }) => points))
  const gapCost = (gap: number): number => Math.round(gap * 2) ** 2 * POINTS_COST

  standings.forEach((entrant, index) => {
    standings.slice(index + 1, index + 1 + span).forEach((other, distance) => {
      const cost = meetings(entrant, other) * REPEAT_COST + gapCost(entrant.points - other.points)
      edges.push([index, index + 1 + distance, TOP_WEIGHT - cost - distance])
    })
    if (standings.length % 2 === 1 && entrant.byes === fewestByes) {
      const cost = gapCost(entrant.points - lowest) + 2 * (standings.length - index)
      edges.push([index, standings.length, TOP_WEIGHT - cost])
    }
  })
  return blossom(edges, true).flatMap((mate, index) => (mate > index ? [[index, mate]] : []))
}

/**
 * The next round for entrants listed best first. In order of weight: the bye goes to someone who
 * has had fewest, as few pairings as possible repeat, and entrants meet others on like points.
 */
export function swissRound(standings: readonly SwissEntrant[]): PairedRound<string> {
  const repeats = ([first, second]: [number, number]): boolean => {
    const [a, b] = [standings[first], standings[second]]
    return a !== undefined && b !== undefined && meetings(a, b) > 0
  }
  const near = match(standings, NEAR)
  const matched = near.some(repeats) ? match(standings, standings.length) : near

  const round: PairedRound<string> = { pairs: [], bye: null }
  for (const [first, second] of matched) {
    const [a, b] = [standings[first], standings[second]]
    if (!a) continue
    if (!b) round.bye = a.id
    else round.pairs.push(a.sideBalance > b.sideBalance ? [b.id, a.id] : [a.id, b.id])
  }
  return round
}
