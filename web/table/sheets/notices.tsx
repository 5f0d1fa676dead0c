import type { VNode } from 'preact'
import type { TableNotices } from '../../../worker/contract/notices.ts'
import { StayInTouch } from '../../account/stay-in-touch.tsx'
import { Webhooks } from '../../account/webhooks.tsx'
import { get, send } from '../../api/client.ts'
import { useAction } from '../../api/use-action.ts'
import { useLoad } from '../../api/use-load.ts'
import { Button } from '../../ui/button.tsx'
import { Problem } from '../../ui/notice.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { WhenLoaded } from '../../ui/states.tsx'
import { type SheetProps, useScreen } from '../screen.ts'

function ThisGame(): VNode {
  const path = `/api/games/${useScreen().table.id}`
  const read = (): Promise<TableNotices> => get(`${path}/notices`)
  const loaded = useLoad(read, [path])
  const { busy, error, run } = useAction()
  const refresh = (): Promise<void> => read().then(loaded.set)
  const mute = (muted: boolean): Promise<void> =>
    run(() => send<TableNotices>('PUT', `${path}/notices`, { muted }).then(loaded.set))

  return (
    <WhenLoaded loaded={loaded}>
      {({ muted, webhook }) => (
        <section class="panel stack">
          <h2>This game</h2>
          <Button busy={busy} onClick={() => mute(!muted)}>
            {muted ? 'Unmute this game' : 'Mute this game'}
          </Button>
          <small>A muted game sends you no turns and no reminders. Its clock still runs.</small>
          <Problem error={error} />
          <p class="muted">One Discord or Slack webhook can announce everyone’s turns.</p>
          <Webhooks
            webhooks={webhook ? [webhook] : []}
            path={`${path}/webhook`}
            refresh={refresh}
          />
        </section>
      )}
    </WhenLoaded>
  )
}

export function NoticesSheet({ onClose }: SheetProps): VNode {
  return (
    <Sheet title="Turn notices" onClose={onClose}>
      <StayInTouch />
      <ThisGame />
    </Sheet>
  )
}
