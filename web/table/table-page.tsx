import type { VNode } from 'preact'
import type { Table } from '../../worker/contract/table.ts'
import { Page } from '../shell/page.tsx'

/** A game that has started. `web/pages/game-page.tsx` has already read it once. */
export function TablePage({ initial }: { initial: Table }): VNode {
  return (
    <Page title={initial.scenarioName}>
      <h1>{initial.scenarioName}</h1>
      <p>{initial.prompt?.text}</p>
    </Page>
  )
}
