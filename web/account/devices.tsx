import type { VNode } from 'preact'
import type { Devices } from '../../worker/contract/own-data.ts'
import { get, send } from '../api/client.ts'
import { useAction } from '../api/use-action.ts'
import { useLoad } from '../api/use-load.ts'
import { Button } from '../ui/button.tsx'
import { Problem } from '../ui/notice.tsx'
import { WhenLoaded } from '../ui/states.tsx'
import { relativeTime } from '../ui/wording.ts'

export function DeviceList(): VNode {
  const loaded = useLoad(() => get<Devices>('/api/me/devices'), [])
  const { busy, error, run } = useAction()
  const signOut = (id: string): Promise<void> =>
    run(() => send('DELETE', `/api/me/devices/${id}`).then(loaded.reload))
  return (
    <WhenLoaded loaded={loaded}>
      {({ devices }) => (
        <>
          <ul class="lines" aria-label="Devices">
            {devices.map(({ id, name, signedInAt, scope, current }) => (
              <li key={id} class="spread">
                <p>
                  <strong>{name}</strong>
                  <br />
                  <small>
                    Signed in {relativeTime(signedInAt)}
                    {scope && ', for one game'}
                  </small>
                </p>
                {current ? (
                  <span class="tag">This one</span>
                ) : (
                  <Button busy={busy} onClick={() => signOut(id)}>
                    Sign it out
                  </Button>
                )}
              </li>
            ))}
          </ul>
          <Problem error={error} />
        </>
      )}
    </WhenLoaded>
  )
}
