import type { CatalogGame, CatalogScenario } from '../../worker/contract/catalog.ts'
import type { NewGame } from '../../worker/contract/table.ts'

export type Sitter = NewGame['seats'][number]

/** A game as it is being set up. */
export interface Plan {
  scenario: CatalogScenario
  seats: Sitter[]
  options: NonNullable<NewGame['options']>
}

/** Keeps who sits where as far as it can, and gives each new seat to `company`. */
export function resized(seats: readonly Sitter[], count: number, company: Sitter): Sitter[] {
  const kept = Array.from({ length: count }, (_, seat) => seats[seat] ?? company)
  return kept.includes('me') ? kept : kept.with(0, 'me')
}

export function planFor(scenario: CatalogScenario, seats: Sitter[], company: Sitter): Plan {
  const { min, max } = scenario.players
  const wanted = Math.max(seats.length, company === 'open' ? 2 : 1)
  const count = Math.min(Math.max(wanted, min), max)
  return { scenario, seats: resized(seats, count, company), options: {} }
}

/** The first scenario with room for the company, with the fewest seats that it needs. */
export function firstPlan(game: CatalogGame, company: Sitter): Plan | undefined {
  const roomy = game.scenarios.find(({ players }) => company !== 'open' || players.max > 1)
  const scenario = roomy ?? game.scenarios[0]
  return scenario && planFor(scenario, ['me'], company)
}

export function rolesOf({ scenario, seats }: Plan): string[] {
  return scenario.roles[seats.length] ?? []
}
