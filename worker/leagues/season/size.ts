import type { LeagueSettings } from '../../contract/leagues.ts'
import { tableSizes } from '../pairing/seating.ts'
import { scenarioIn } from './settings.ts'

/** A season is one row, which this keeps well within what D1 stores. */
export const MOST_GAMES = 6000

const LARGEST_DIVISION = 64
const USUAL_DIVISION = 8

/** The fewest who can play each of the league's scenarios. */
export function fewestEntrants(settings: LeagueSettings): number {
  if (settings.format === 'duplicate') return 1
  return Math.max(2, ...settings.scenarios.map((id) => scenarioIn(settings, id).players.min))
}

export function divisionSizes(settings: LeagueSettings, entrants: number): number[] {
  if (settings.format !== 'round-robin') return [entrants]
  const size = settings.divisionSize ?? (entrants > LARGEST_DIVISION ? USUAL_DIVISION : entrants)
  return tableSizes(entrants, size, fewestEntrants(settings))
}

/** For one division. */
export function roundsFor(settings: LeagueSettings, entrants: number): number {
  const { format, tableSize, rounds, scenarios } = settings
  const halvings = Math.max(1, Math.ceil(Math.log2(entrants)))
  switch (format) {
    case 'round-robin':
      if (tableSize > 2) return Math.ceil((entrants - 1) / (tableSize - 1))
      return entrants % 2 === 1 ? entrants : entrants - 1
    case 'swiss':
      return rounds ?? halvings
    case 'knockout':
      return halvings
    case 'duplicate':
      return rounds ?? scenarios.length
  }
}

export function roundCount(settings: LeagueSettings, entrants: number): number {
  return roundsFor(settings, Math.max(...divisionSizes(settings, entrants)))
}

/** No fewer than the season will have. */
export function gameCount(settings: LeagueSettings, entrants: number): number {
  const { tableSize, gamesPerPairing } = settings
  return roundCount(settings, entrants) * Math.ceil(entrants / tableSize) * gamesPerPairing
}
