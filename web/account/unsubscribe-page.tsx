import envelope from 'icon:envelope'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { send } from '../api/client.ts'
import { useAction } from '../api/use-action.ts'
import { Page } from '../shell/page.tsx'
import type { PageProps } from '../shell/router.ts'
import { Button } from '../ui/button.tsx'
import { Notice, Problem } from '../ui/notice.tsx'
import { Empty } from '../ui/states.tsx'

/** Waits for a tap, because mail scanners open every link. */
export function UnsubscribePage({ params }: PageProps): VNode {
  const [stopped, setStopped] = useState(false)
  const { busy, error, run } = useAction()

  async function stop(): Promise<void> {
    await send('POST', `/api/unsubscribe/${params.token}`, {}, { repeatable: true })
    setStopped(true)
  }

  return (
    <Page title="Stop turn mails">
      <Empty icon={envelope}>
        <h1>Stop turn mails</h1>
        <p>
          Your games go on, and your address still signs you in. For one mail a day instead, or to
          start them again, see <a href="/account">your settings</a>.
        </p>
        {stopped ? (
          <Notice tone="good">Postern will mail you no more turns.</Notice>
        ) : (
          <Button kind="primary" busy={busy} onClick={() => run(stop)}>
            Stop these mails
          </Button>
        )}
        <Problem error={error} />
      </Empty>
    </Page>
  )
}
