import type { CatalogGame, CatalogScenario } from '../../../worker/contract/catalog.ts'
import type { LeagueFormat, LeagueSettings } from '../../../worker/contract/leagues.ts'

const FORMATS: LeagueFormat[] = ['round-robin', 'swiss', 'knockout', 'duplicate']

export const USUAL_SETTINGS: LeagueSettings = {
  game: '',
  scenarios: [],
  format: 'round-robin',
  options: {},
  tableSize: 1,
  gamesPerPairing: 2,
  rounds: null,
  divisionSize: null,
  roundsAtOnce: 1,
  roundDays: 28,
  daysPerTurn: 3,
  decider: 'faster-win',
  openEntry: true,
}

export function scenariosFor(game: CatalogGame, format: LeagueFormat): CatalogScenario[] {
  const hasRivals = ({ teams, players }: CatalogScenario): boolean =>
    new Set(teams[players.max]).size > 1
  return game.scenarios.filter((scenario) => hasRivals(scenario) !== (format === 'duplicate'))
}

export function formatsFor(game: CatalogGame): LeagueFormat[] {
  return FORMATS.filter((format) => scenariosFor(game, format).length > 0)
}

function chosenScenarios(game: CatalogGame, ids: readonly string[]): CatalogScenario[] {
  return game.scenarios.filter(({ id }) => ids.includes(id))
}

export function tableSizesFor(
  game: CatalogGame,
  { format, scenarios }: Pick<LeagueSettings, 'format' | 'scenarios'>,
): number[] {
  const suitsFormat = (size: number): boolean =>
    format === 'knockout' ? size === 2 : size > 1 || format === 'duplicate'
  const suitsScenarios = (size: number): boolean =>
    chosenScenarios(game, scenarios).every(
      ({ players }) => size >= players.min && size <= players.max,
    )
  return [1, 2, 3, 4, 5, 6].filter((size) => suitsFormat(size) && suitsScenarios(size))
}

export function optionsOf(game: CatalogGame, ids: readonly string[]): CatalogScenario['options'] {
  const all = chosenScenarios(game, ids).flatMap(({ options }) => options)
  return [...new Map(all.map((option) => [option.id, option])).values()]
}

/** The nearest settings to those wanted that the game and the format allow. */
export function fitted(game: CatalogGame, wanted: LeagueSettings): LeagueSettings {
  const formats = formatsFor(game)
  const format = formats.includes(wanted.format) ? wanted.format : (formats[0] ?? wanted.format)
  const offered = scenariosFor(game, format).map(({ id }) => id)
  const kept = wanted.scenarios.filter((id) => offered.includes(id))
  const scenarios = kept.length > 0 ? kept : offered.slice(0, 1)
  const sizes = tableSizesFor(game, { format, scenarios })
  const known = optionsOf(game, scenarios).map(({ id }) => id)
  const hasSetRounds = format === 'swiss' || format === 'duplicate'
  const followsResults = format === 'swiss' || format === 'knockout'
  return {
    ...wanted,
    game: game.id,
    format,
    scenarios,
    options: Object.fromEntries(
      Object.entries(wanted.options).filter(([id]) => known.includes(id)),
    ),
    tableSize: sizes.includes(wanted.tableSize) ? wanted.tableSize : (sizes[0] ?? 2),
    rounds: hasSetRounds ? wanted.rounds : null,
    divisionSize: format === 'round-robin' ? wanted.divisionSize : null,
    roundsAtOnce: followsResults ? 1 : wanted.roundsAtOnce,
  }
}
