import type { Catalog, CatalogScenario } from '../contract/catalog.ts'
import type { Rules } from '../contract/rules.ts'
import type { ScenarioInfo, SeatRole } from '../engine/scenario.ts'
import { Failure } from '../failure.ts'
import { gameById, games } from '../games/index.ts'
import simulatedResults from '../games/simulated.json'

function byPlayerCount(scenario: ScenarioInfo, field: keyof SeatRole): Record<string, string[]> {
  const names: Record<string, string[]> = {}
  for (let count = scenario.players.min; count <= scenario.players.max; count++) {
    names[count] = scenario.seats(count).map((seat) => seat[field])
  }
  return names
}

const SIMULATED: Record<string, CatalogScenario['simulated']> = simulatedResults

function listing(gameId: string, scenario: ScenarioInfo): CatalogScenario {
  const { id, name, summary, players, options, house = false } = scenario
  const roles = byPlayerCount(scenario, 'role')
  const teams = byPlayerCount(scenario, 'team')
  const simulated = SIMULATED[`${gameId}/${id}`] ?? null
  return { id, name, summary, house, simulated, players, roles, teams, options }
}

export function catalog(): Catalog {
  return {
    games: games.map(({ id, name, summary, designers, publisher, scenarios }) => ({
      id,
      name,
      summary,
      designers,
      publisher,
      scenarios: scenarios.map((scenario) => listing(id, scenario)),
    })),
  }
}

export function rulesOf(id: string): Rules {
  const game = gameById(id)
  if (!game) throw new Failure('not-found', `There are no rules for "${id}".`)
  return { game: id, name: game.name, sections: game.reference() }
}
