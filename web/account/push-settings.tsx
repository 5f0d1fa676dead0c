import type { VNode } from 'preact'
import type { PushDevice } from '../../worker/contract/notices.ts'
import { send } from '../api/client.ts'
import { useAction } from '../api/use-action.ts'
import { useLoad } from '../api/use-load.ts'
import { Button } from '../ui/button.tsx'
import { Problem } from '../ui/notice.tsx'
import { canPush, currentSubscription, subscribe } from './push.ts'
import type { SettingsProps } from './use-settings.ts'

export function PushSettings({ settings, refresh }: SettingsProps): VNode {
  const { busy, error, run } = useAction()
  const here = useLoad(currentSubscription, [settings]).value
  const isHere = ({ endpoint }: PushDevice): boolean => endpoint === here?.endpoint

  async function stop(device: PushDevice): Promise<void> {
    await send('DELETE', `/api/me/push/${device.id}`)
    if (isHere(device)) await here?.unsubscribe()
    await refresh()
  }

  return (
    <>
      {settings.pushDevices.map((device) => (
        <div key={device.id} class="spread">
          <p>
            {isHere(device)
              ? 'This device is notified.'
              : `Another device is notified, through ${new URL(device.endpoint).host}.`}
          </p>
          <Button busy={busy} onClick={() => run(() => stop(device))}>
            Stop
          </Button>
        </div>
      ))}
      {canPush() && !settings.pushDevices.some(isHere) && (
        <Button
          glyph="bell"
          busy={busy}
          onClick={() => run(() => subscribe(settings.pushKey).then(refresh))}
        >
          Notify this device
        </Button>
      )}
      {!canPush() && (
        <small>
          This browser cannot show notifications. On an iPhone, tap Share and “Add to Home Screen”,
          then sign in there with your private link.
        </small>
      )}
      <Problem error={error} />
    </>
  )
}
