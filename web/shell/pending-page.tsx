import type { VNode } from 'preact'
import { hasCode } from '../api/client.ts'
import type { Loaded } from '../api/use-load.ts'
import { NotFound } from '../pages/not-found.tsx'
import { explain } from '../ui/notice.tsx'
import { Failure, Loading } from '../ui/states.tsx'
import { Page } from './page.tsx'

const DEAD_ENDS = ['not-found', 'unknown-game', 'bad-invite']

/** Stands in for a page whose subject has not arrived, or does not exist. */
export function PendingPage({ error, reload }: Pick<Loaded<unknown>, 'error' | 'reload'>): VNode {
  if (!error) return <Loading />
  if (DEAD_ENDS.some((code) => hasCode(error, code))) return <NotFound detail={explain(error)} />
  return (
    <Page title="Something went wrong">
      <h1 class="visually-hidden">Something went wrong</h1>
      <Failure error={error} retry={reload} />
    </Page>
  )
}
