import lantern from 'icon:old-lantern'
import type { VNode } from 'preact'
import { Page } from '../shell/page.tsx'
import { Empty } from '../ui/states.tsx'

export function NotFound({ detail }: { detail?: string }): VNode {
  return (
    <Page title="Not found">
      <Empty icon={lantern}>
        <h1>A dead end</h1>
        <p>{detail ?? 'There is no page at this address. The link may have been cut short.'}</p>
        <a class="button primary" href="/">
          Back to the games
        </a>
      </Empty>
    </Page>
  )
}
