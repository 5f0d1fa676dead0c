import { counted } from '../../engine/phrases.ts'
import { Failure } from '../../failure.ts'
import { signature } from '../../secrets.ts'
import { DAY } from '../../time.ts'
import { withdraw } from './entry.ts'
import { leadersOf, tieWinner } from './points.ts'
import { fixture, nextMatches } from './schedule.ts'
import {
  type Entrant,
  fixturesOf,
  hasLeft,
  isOver,
  openRounds,
  type Round,
  type Season,
  stillIn,
} from './season.ts'
import { divisionSizes, fewestEntrants, gameCount, MOST_GAMES, roundCount } from './size.ts'

/** What has just happened, for those who must announce, reveal or rate it. */
export interface Developments {
  opened: Round[]
  closed: Round[]
  /** Imported people who let a whole round pass without accepting. */
  dropped: Entrant[]
  finished: boolean
}

function seeded({ entrants, secret }: Season): Entrant[] {
  const lots = new Map(entrants.map(({ playerId }) => [playerId, signature(secret, playerId)]))
  const lotOf = ({ playerId }: Entrant): string => lots.get(playerId) ?? ''
  const last = entrants.length + Math.max(0, ...entrants.map(({ seed = 0 }) => seed))
  return entrants.toSorted(
    (a, b) => (a.seed ?? last) - (b.seed ?? last) || (lotOf(a) < lotOf(b) ? -1 : 1),
  )
}

/** Seeds the field. `advance` then opens the first round. */
export function start(season: Season): void {
  const { settings } = season
  const size = season.entrants.length
  const fewest = fewestEntrants(settings)
  if (size < fewest) {
    throw new Failure('not-now', `This league needs ${counted(fewest, 'entrant')}. It has ${size}.`)
  }
  if (gameCount(settings, size) > MOST_GAMES) {
    const advice = 'Choose smaller divisions or fewer rounds.'
    throw new Failure('too-many', `A season has at most ${MOST_GAMES} games. ${advice}`)
  }
  season.entrants = seeded(season)
  if (settings.format === 'round-robin') {
    const waiting = [...season.entrants]
    for (const [division, places] of divisionSizes(settings, size).entries()) {
      for (const entrant of waiting.splice(0, places)) entrant.division = division
    }
  }
  season.roundCount = roundCount(settings, size)
  season.status = 'playing'
}

/** A game that is not made yet is never made, if too few are left to play it. */
function awardWalkovers(season: Season, round: Round): void {
  const needed = season.settings.format === 'duplicate' ? 1 : 2
  for (const waiting of fixturesOf(round).filter(({ gameId, result }) => !gameId && !result)) {
    const staying = waiting.seats.filter((id) => !hasLeft(season, id))
    if (staying.length >= needed) continue
    const points = waiting.seats.map((id) => Number(staying.includes(id)))
    waiting.result = { points, decided: 'walkover' }
  }
}

function addDeciders(season: Season, round: Round, now: number): void {
  const { format, decider, gamesPerPairing, roundDays } = season.settings
  if (format !== 'knockout' || decider !== 'extra-game') return
  for (const match of round.matches) {
    const isLevel = isOver(match) && leadersOf(season, match).length > 1
    if (!isLevel || match.fixtures.length > gamesPerPairing) continue
    match.fixtures.push(fixture([...match.entrants]))
    round.endsAt = Math.max(round.endsAt, now + roundDays * DAY)
  }
}

function close(season: Season, round: Round): void {
  round.closed = true
  if (season.settings.format !== 'knockout') return
  for (const match of round.matches) match.advances = tieWinner(season, match)
}

function openNext(season: Season, now: number): Round[] {
  const { scenarios, roundsAtOnce, roundDays, format } = season.settings
  const { rounds } = season
  const first = rounds.length
  const playsToTheEnd = format === 'round-robin' || format === 'knockout'
  if (stillIn(season).length < (playsToTheEnd ? 1 : fewestEntrants(season.settings))) return []
  while (rounds.length < Math.min(first + roundsAtOnce, season.roundCount)) {
    const scenario = scenarios[rounds.length % scenarios.length] as string
    const matches = nextMatches(season)
    rounds.push({ scenario, endsAt: now + roundDays * DAY, closed: false, matches })
  }
  return rounds.slice(first)
}

/** Closes the rounds that are over and opens those that are due. A second call does nothing. */
export function advance(season: Season, now: number): Developments {
  const news: Developments = { opened: [], closed: [], dropped: [], finished: false }
  while (season.status === 'playing') {
    for (const round of openRounds(season)) {
      awardWalkovers(season, round)
      addDeciders(season, round, now)
      if (!round.matches.every(isOver) || fixturesOf(round).some(({ stale }) => stale)) continue
      close(season, round)
      news.closed.push(round)
    }
    if (openRounds(season).length > 0) break

    if (season.rounds.length > 0) {
      const silent = season.entrants.filter(({ status }) => status === 'invited')
      for (const entrant of silent) withdraw(season, entrant)
      news.dropped.push(...silent)
    }
    const opened = openNext(season, now)
    news.opened.push(...opened)
    news.finished = opened.length === 0
    if (news.finished) season.status = 'finished'
  }
  return news
}
