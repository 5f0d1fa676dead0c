import type { LeaguePlan, LeagueSettings } from '../../contract/leagues.ts'
import { counted } from '../../engine/phrases.ts'
import { type ScenarioInfo, settleOptions } from '../../engine/scenario.ts'
import { Failure } from '../../failure.ts'
import { knownGame, knownScenario } from '../../tables/create.ts'

export function scenarioIn({ game }: Pick<LeagueSettings, 'game'>, id: string): ScenarioInfo {
  return knownScenario(knownGame(game), id)
}

export function optionsFor(
  { options }: LeagueSettings,
  scenario: ScenarioInfo,
): LeagueSettings['options'] {
  const known = ([id]: [string, unknown]): boolean =>
    scenario.options.some((option) => option.id === id)
  return Object.fromEntries(Object.entries(options).filter(known))
}

function scenarioProblem(settings: LeagueSettings, scenario: ScenarioInfo): string | null {
  const { format, tableSize } = settings
  const { name, players } = scenario
  const hasRivals = new Set(scenario.seats(players.max).map(({ team }) => team)).size > 1
  if (format === 'duplicate' && hasRivals) {
    return `${name} is played against each other. A duplicate league needs a solitaire or co-operative scenario.`
  }
  if (format !== 'duplicate' && !hasRivals) {
    return `${name} has no opponents, so its league must be in the duplicate format.`
  }
  if (tableSize < players.min || tableSize > players.max) {
    return `${name} cannot be played with ${counted(tableSize, 'seat')}.`
  }
  const settled = settleOptions(scenario, optionsFor(settings, scenario))
  if ('problem' in settled) return settled.problem
  return scenario.exchangesSeats?.(settled.options)
    ? `A league gives out the sides itself, so ${name} cannot be played with an auction for them.`
    : null
}

function formatProblem(settings: LeagueSettings): string | null {
  const { format, tableSize, divisionSize, roundsAtOnce, rounds } = settings
  const followsResults = format === 'swiss' || format === 'knockout'
  if (format === 'knockout' && tableSize !== 2) return 'A knockout is played by two at a table.'
  if (divisionSize && format !== 'round-robin') return 'Only a round robin has divisions.'
  if (roundsAtOnce > 1 && followsResults) {
    return 'These rounds are paired by the results before them, so they cannot run side by side.'
  }
  if (rounds && (format === 'round-robin' || format === 'knockout')) {
    return 'The number of entrants sets the rounds of a round robin or a knockout.'
  }
  return null
}

/** Fills in the defaults, and refuses a league that could not be played. */
export function settle(plan: LeaguePlan): LeagueSettings {
  const scenarios = plan.scenarios.map((id) => scenarioIn(plan, id))
  const fewest = plan.format === 'duplicate' ? 1 : 2
  const tableSize =
    plan.tableSize ?? Math.max(fewest, ...scenarios.map(({ players }) => players.min))
  const isDuel = plan.format !== 'duplicate' && tableSize === 2
  const settings: LeagueSettings = {
    options: {},
    rounds: null,
    divisionSize: null,
    roundsAtOnce: 1,
    roundDays: 28,
    daysPerTurn: 3,
    decider: 'faster-win',
    openEntry: true,
    ...plan,
    tableSize,
    gamesPerPairing: isDuel ? (plan.gamesPerPairing ?? 2) : 1,
  }
  const offered = scenarios.flatMap(({ options }) => options.map(({ id }) => id))
  const stray = Object.keys(settings.options).find((id) => !offered.includes(id))
  const problem = [
    ...scenarios.map((scenario) => scenarioProblem(settings, scenario)),
    formatProblem(settings),
    stray !== undefined && `None of these scenarios has the option "${stray}".`,
  ].find(Boolean)
  if (problem) throw new Failure('malformed', problem)
  return settings
}
