import './leagues.css'
import type { VNode } from 'preact'
import type { Outlook } from '../../worker/contract/leagues.ts'
import { Notice } from '../ui/notice.tsx'
import { dayOf } from './wording.ts'

/** What a season asks of its players. */
export function Figures({ outlook }: { outlook: Outlook }): VNode {
  const { endsBy, rounds, gamesPerPlayer, gamesAtOnce, divisions } = outlook
  const figures = {
    'Ends by': dayOf(endsBy),
    Rounds: rounds,
    'Games each': gamesPerPlayer,
    'Games at once': gamesAtOnce,
    ...(divisions > 1 && { Divisions: divisions }),
  }
  return (
    <dl class="league-figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}

export function Warnings({ outlook }: { outlook: Outlook }): VNode {
  return (
    <>
      {outlook.warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
    </>
  )
}

export function Scoring({ outlook }: { outlook: Outlook }): VNode {
  return (
    <ul class="league-rules">
      {outlook.scoring.map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ul>
  )
}
