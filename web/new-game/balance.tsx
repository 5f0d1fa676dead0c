import type { VNode } from 'preact'
import type { CatalogScenario } from '../../worker/contract/catalog.ts'

type Simulated = NonNullable<CatalogScenario['simulated']>

/** "hero-1" is "Hero 1". */
function teamName(team: string): string {
  return team.charAt(0).toUpperCase() + team.slice(1).replaceAll('-', ' ')
}

/** How often each side won between bots. What no side won is left as the bar's empty end. */
export function Balance({ games, wins }: Simulated): VNode {
  const shares = Object.entries(wins).map(([team, won]) => ({
    name: teamName(team),
    share: `${Math.round((won / games) * 100)}%`,
  }))
  return (
    <span class="balance">
      <span class="balance-bar">
        {shares.map(({ name, share }) => (
          <i key={name} style={{ width: share }} />
        ))}
      </span>
      <small>
        <b>{shares.map(({ name, share }) => `${name}: ${share}`).join(' · ')}</b> Wins in {games}{' '}
        simulated games between bots.
      </small>
    </span>
  )
}
