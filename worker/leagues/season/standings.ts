import type { LeagueFormat } from '../../contract/leagues.ts'
import { sum } from '../../engine/piles.ts'
import { ranksBy } from '../../engine/results.ts'
import { matchPoints, pointsIn, rounded } from './points.ts'
import { type Entrant, isBye, isSealed, type Match, type Season } from './season.ts'

/** All that has counted for one entrant. */
export interface Tally {
  entrant: Entrant
  points: number
  played: number
  wins: number
  byes: number
  /** The points taken in each match, with each opponent in it. */
  meetings: { opponent: string; points: number }[]
  best: number
}

export interface Line extends Tally {
  rank: number
  tieBreaks: number[]
}

interface TieBreak {
  name: string
  meaning: string
  valueOf(tally: Tally, pointsOf: (entrant: string) => number): number
}

const HEAD_TO_HEAD: TieBreak = {
  name: 'Head to head',
  meaning: 'The points taken from entrants on the same total.',
  valueOf: ({ meetings, points: total }, pointsOf) =>
    sum(meetings.map(({ opponent, points }) => (pointsOf(opponent) === total ? points : 0))),
}
const BUCHHOLZ: TieBreak = {
  name: 'Buchholz',
  meaning: 'The totals of all opponents, added up. It rewards a harder draw.',
  valueOf: ({ meetings }, pointsOf) => sum(meetings.map(({ opponent }) => pointsOf(opponent))),
}
const SONNEBORN_BERGER: TieBreak = {
  name: 'Sonneborn-Berger',
  meaning: 'Each opponent’s total times the points taken from them. It rewards beating the best.',
  valueOf: ({ meetings }, pointsOf) =>
    sum(meetings.map(({ opponent, points }) => points * pointsOf(opponent))),
}
const WINS: TieBreak = { name: 'Wins', meaning: 'Games won outright.', valueOf: ({ wins }) => wins }
const BEST_ROUND: TieBreak = {
  name: 'Best round',
  meaning: 'The highest score in one round.',
  valueOf: ({ best }) => best,
}

export const TIE_BREAKS: Record<LeagueFormat, TieBreak[]> = {
  'round-robin': [HEAD_TO_HEAD, SONNEBORN_BERGER, WINS],
  swiss: [BUCHHOLZ, SONNEBORN_BERGER, WINS],
  knockout: [],
  duplicate: [BEST_ROUND],
}

/** Only Swiss pays for a bye: elsewhere everyone sits out as often, or goes through anyway. */
export function byePoints({ format, gamesPerPairing }: Season['settings']): number {
  return format === 'swiss' ? gamesPerPairing : 0
}

function count(season: Season, tally: Tally, match: Match, closed: boolean): void {
  const { id } = tally.entrant
  const points = matchPoints(match, id)
  const ended = match.fixtures.filter(({ result }) => result)
  if (season.settings.format === 'knockout') tally.points += Number(match.advances === id)
  else tally.points += isBye(match) && closed ? byePoints(season.settings) : points
  tally.byes += Number(isBye(match))
  tally.played += ended.filter(({ gameId }) => gameId).length
  tally.wins += ended.filter((fixture) => pointsIn(fixture, id) === 1).length
  tally.best = Math.max(tally.best, points)
  for (const opponent of match.entrants) {
    if (opponent !== id) tally.meetings.push({ opponent, points })
  }
}

function talliesOf(season: Season): Map<string, Tally> {
  const nothing = { points: 0, played: 0, wins: 0, byes: 0, best: 0 }
  const tallies = new Map<string, Tally>(
    season.entrants.map((entrant) => [entrant.id, { entrant, ...nothing, meetings: [] }]),
  )
  for (const round of season.rounds.filter((round) => !isSealed(season, round))) {
    for (const match of round.matches) {
      for (const tally of match.entrants.flatMap((id) => tallies.get(id) ?? [])) {
        count(season, tally, match, round.closed)
      }
    }
  }
  for (const tally of tallies.values()) tally.points = rounded(tally.points)
  return tallies
}

function byMerit(a: Line, b: Line): number {
  const gaps = b.tieBreaks.map((value, index) => value - (a.tieBreaks[index] ?? 0))
  return b.points - a.points || (gaps.find((gap) => gap !== 0) ?? 0)
}

/** Division by division, the best first. Entrants who share a rank stay in order of seeding. */
export function standingsOf(season: Season): Line[] {
  const tallies = talliesOf(season)
  const pointsOf = (id: string): number => tallies.get(id)?.points ?? 0
  const divisions: Line[][] = []
  for (const tally of tallies.values()) {
    const tieBreaks = TIE_BREAKS[season.settings.format].map((tieBreak) =>
      rounded(tieBreak.valueOf(tally, pointsOf)),
    )
    const { division = 0 } = tally.entrant
    divisions[division] ??= []
    divisions[division].push({ ...tally, tieBreaks, rank: 0 })
  }
  return divisions.flatMap((lines) => {
    const ranks = ranksBy(lines.sort(byMerit), byMerit)
    return lines.map((line, index) => ({ ...line, rank: ranks[index] ?? 0 }))
  })
}

export function championsOf(season: Season, standings: readonly Line[]): Entrant[] {
  if (season.status !== 'finished') return []
  const top = standings.filter(({ rank, entrant }) => rank === 1 && !entrant.division)
  return top.map(({ entrant }) => entrant)
}
