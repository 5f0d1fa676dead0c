import type { VNode } from 'preact'
import type { CatalogScenario } from '../../worker/contract/catalog.ts'
import { playerRange } from '../ui/wording.ts'

interface ScenarioPickerProps {
  scenarios: CatalogScenario[]
  chosen: CatalogScenario
  onChange(scenario: CatalogScenario): void
}

function balanceOf({ games, wins }: NonNullable<CatalogScenario['simulated']>): string {
  const shares = Object.entries(wins).map(
    ([team, won]) => `${team.replace('-', ' ')} ${Math.round((won / games) * 100)}%`,
  )
  return `Wins in ${games} simulated games between bots: ${shares.join(', ')}.`
}

export function ScenarioPicker({ scenarios, chosen, onChange }: ScenarioPickerProps): VNode {
  return (
    <fieldset class="scenarios">
      <legend class="visually-hidden">Scenario</legend>
      {scenarios.map((scenario) => (
        <label key={scenario.id} class="scenario">
          <input
            type="radio"
            name="scenario"
            checked={scenario === chosen}
            onChange={() => onChange(scenario)}
          />
          <strong>
            {scenario.name} {scenario.house && <span class="tag">House</span>}
          </strong>
          <small>{playerRange(scenario.players.min, scenario.players.max)}</small>
          {scenario === chosen && (
            <span class="scenario-summary">
              {scenario.summary}
              {scenario.house && <small>Its set-up and goal are ours, not the publisher’s.</small>}
              {scenario.simulated && <small>{balanceOf(scenario.simulated)}</small>}
            </span>
          )}
        </label>
      ))}
    </fieldset>
  )
}
