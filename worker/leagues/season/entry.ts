import { MOST_ENTRANTS } from '../../contract/leagues.ts'
import { newId } from '../../secrets.ts'
import { type Entrant, fixturesOf, isBye, openRounds, type Round, type Season } from './season.ts'
import { gameCount, MOST_GAMES } from './size.ts'
import { standingsOf } from './standings.ts'

/** An id recurs in each of the entrant's games, and has only to differ within one season. */
const ID_LENGTH = 10

export function newEntrant(playerId: string): Entrant {
  return { id: newId().slice(0, ID_LENGTH), playerId, status: 'entered' }
}

/** Why nobody new can enter, or null if they can. */
export function obstacleToEntry(season: Season): string | null {
  const { status, settings, entrants, rounds, roundCount } = season
  if (entrants.length >= MOST_ENTRANTS) return `A league has at most ${MOST_ENTRANTS} entrants.`
  if (status === 'open') return null
  if (status === 'finished') return 'This season is over.'
  const takesLatecomers = settings.format === 'swiss' || settings.format === 'duplicate'
  if (!takesLatecomers) return 'This league has started, and its pairings are fixed.'
  if (rounds.length >= roundCount) return 'The last round has started.'
  return gameCount(settings, entrants.length + 1) > MOST_GAMES ? 'This league is full.' : null
}

/** Has the entrant's running games brought into line with the season. */
export function markStale(season: Season, { id }: Entrant): void {
  for (const fixture of openRounds(season).flatMap(fixturesOf)) {
    if (fixture.gameId && !fixture.result && fixture.seats.includes(id)) fixture.stale = true
  }
}

/** Once play has begun this is final, and gives up the games and the bye of the present round. */
export function withdraw(season: Season, entrant: Entrant): void {
  if (season.status === 'open') {
    season.entrants = season.entrants.filter((other) => other !== entrant)
    return
  }
  entrant.status = 'withdrawn'
  entrant.code = undefined
  markStale(season, entrant)
  if (season.settings.format === 'knockout') return
  for (const round of openRounds(season)) {
    round.matches = round.matches.filter(
      (match) => !isBye(match) || !match.entrants.includes(entrant.id),
    )
  }
}

function playsIn({ matches }: Round, { id }: Entrant): boolean {
  return matches.some(({ entrants }) => entrants.includes(id))
}

/** The keeper takes the double's part in each round that it has none in. The rest is forfeited. */
export function merge(season: Season, double: Entrant, keeper: Entrant): void {
  const renamed = (ids: string[]): string[] => ids.map((id) => (id === double.id ? keeper.id : id))
  const hasFixedPlaces = ['round-robin', 'knockout'].includes(season.settings.format)
  markStale(season, double)
  for (const round of hasFixedPlaces ? [] : season.rounds) {
    if (playsIn(round, keeper)) continue
    for (const match of round.matches) match.entrants = renamed(match.entrants)
    for (const fixture of fixturesOf(round)) fixture.seats = renamed(fixture.seats)
  }
  withdraw(season, double)
  if (!hasFixedPlaces && !season.rounds.some((round) => playsIn(round, double))) {
    season.entrants = season.entrants.filter((other) => other !== double)
  }
}

/** Seeded by their places, except that each division's winner swaps with the last of the one above. */
export function carriedOver(season: Season): Entrant[] {
  const order = standingsOf(season)
    .map(({ entrant }) => entrant)
    .filter(({ status }) => status === 'entered')
  const seedAt = (place: number): number => {
    const { division } = order[place] ?? {}
    const [above, below] = [order[place - 1], order[place + 1]]
    if (above && above.division !== division) return place - 1
    return below && below.division !== division ? place + 1 : place
  }
  return order.map(({ id, playerId }, place) => ({
    id,
    playerId,
    status: 'entered',
    seed: seedAt(place),
  }))
}
