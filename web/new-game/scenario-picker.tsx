import type { VNode } from 'preact'
import type { CatalogScenario } from '../../worker/contract/catalog.ts'
import { playerRange } from '../ui/wording.ts'
import { Balance } from './balance.tsx'

interface ScenarioPickerProps {
  scenarios: CatalogScenario[]
  chosen: CatalogScenario
  onChange(scenario: CatalogScenario): void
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
              {scenario.simulated && <Balance {...scenario.simulated} />}
            </span>
          )}
        </label>
      ))}
    </fieldset>
  )
}
