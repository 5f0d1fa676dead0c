import { sum } from '../../engine/piles.ts'
import { bracketOf } from '../pairing/bracket.ts'
import { type PairedRound, roundRobin } from '../pairing/round-robin.ts'
import { seatTables, tableSizes } from '../pairing/seating.ts'
import { swissRound } from '../pairing/swiss.ts'
import { type Fixture, isBye, type Match, type Season, stillIn } from './season.ts'
import { fewestEntrants, roundsFor } from './size.ts'
import { type Line, standingsOf } from './standings.ts'

export function fixture(seats: string[]): Fixture {
  return { gameId: null, seats }
}

/** A pair's games, or a bye for one. */
function tie({ settings }: Season, entrants: string[]): Match {
  const seatings = entrants.length < 2 ? [] : [[...entrants], entrants.toReversed()]
  return { entrants, fixtures: seatings.slice(0, settings.gamesPerPairing).map(fixture) }
}

function ties(season: Season, { pairs, bye }: PairedRound<string>): Match[] {
  return [...pairs, ...(bye ? [[bye]] : [])].map((entrants) => tie(season, entrants))
}

function earlierMatches({ rounds }: Season): Match[] {
  return rounds.flatMap(({ matches }) => matches)
}

/** A latecomer counts half a bye, so that joining late, at the foot of the table, earns none. */
function byesAgainst({ rounds }: Season, { entrant, byes }: Line): number {
  const [first] = rounds
  const cameLate = first && !first.matches.some(({ entrants }) => entrants.includes(entrant.id))
  return byes + (cameLate ? 0.5 : 0)
}

function swissTies(season: Season, lines: readonly Line[]): Match[] {
  const balance = new Map<string, number>()
  for (const { seats } of earlierMatches(season).flatMap(({ fixtures }) => fixtures)) {
    for (const [seat, id] of seats.entries()) balance.set(id, (balance.get(id) ?? 0) + 1 - 2 * seat)
  }
  const field = lines.map((line) => ({
    id: line.entrant.id,
    points: line.points,
    opponents: line.meetings.map(({ opponent }) => opponent),
    byes: byesAgainst(season, line),
    sideBalance: balance.get(line.entrant.id) ?? 0,
  }))
  return ties(season, swissRound(field))
}

/** Tables of three or more, or parties. Whoever has least often had the first seat takes it. */
function tables(season: Season, lines: readonly Line[]): Match[] {
  const { settings } = season
  const earlier = earlierMatches(season).filter((match) => !isBye(match))
  const sizes = tableSizes(lines.length, settings.tableSize, fewestEntrants(settings)).map((size) =>
    Math.min(size, settings.tableSize),
  )
  const resting = lines
    .toReversed()
    .sort((a, b) => byesAgainst(season, a) - byesAgainst(season, b))
    .slice(0, lines.length - sum(sizes))
  const playing = lines.filter((line) => !resting.includes(line)).map(({ entrant }) => entrant.id)
  const met = earlier.map(({ entrants }) => entrants)
  const seatSums = new Map<string, number>()
  for (const table of met) {
    for (const [seat, id] of table.entries()) seatSums.set(id, (seatSums.get(id) ?? 0) + seat)
  }
  const seated = seatTables(playing, sizes, met).map((table): Match => {
    const entrants = table.sort((a, b) => (seatSums.get(b) ?? 0) - (seatSums.get(a) ?? 0))
    // A short party doubles up, since another number of seats would be another deal.
    const length = settings.format === 'duplicate' ? settings.tableSize : entrants.length
    const seats = Array.from({ length }, (_, seat) => entrants[seat % entrants.length] as string)
    return { entrants, fixtures: [fixture(seats)] }
  })
  return [...seated, ...resting.map(({ entrant }) => tie(season, [entrant.id]))]
}

function divisionMatches(season: Season, division: number, lines: readonly Line[]): Match[] {
  const index = season.rounds.length
  const field = season.entrants.filter((entrant) => entrant.division === division)
  if (index >= roundsFor(season.settings, field.length)) return []
  if (season.settings.tableSize > 2) {
    const staying = field.flatMap((entrant) => lines.find((line) => line.entrant === entrant) ?? [])
    return tables(season, staying)
  }
  const round = roundRobin(field.map(({ id }) => id))[index]
  return round ? ties(season, round) : []
}

function knockoutTies(season: Season): Match[] {
  const lines =
    season.rounds.at(-1)?.matches.map(({ advances }) => advances) ??
    bracketOf(season.entrants.map(({ id }) => id))
  return Array.from({ length: lines.length / 2 }, (_, index) =>
    tie(
      season,
      lines.slice(2 * index, 2 * index + 2).flatMap((id) => id ?? []),
    ),
  )
}

/** Who plays whom in the round after those that the season has. */
export function nextMatches(season: Season): Match[] {
  const { format, tableSize } = season.settings
  const lines = standingsOf(season).filter(({ entrant }) => entrant.status !== 'withdrawn')
  switch (format) {
    case 'round-robin': {
      const divisions = new Set(stillIn(season).map(({ division = 0 }) => division))
      return [...divisions].flatMap((division) => divisionMatches(season, division, lines))
    }
    case 'swiss':
      return tableSize === 2 ? swissTies(season, lines) : tables(season, lines)
    case 'knockout':
      return knockoutTies(season)
    case 'duplicate':
      return tables(season, lines)
  }
}
