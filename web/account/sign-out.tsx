import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { send } from '../api/client.ts'
import { reloadMe } from '../api/me.ts'
import { navigate } from '../shell/router.ts'
import { Button } from '../ui/button.tsx'
import { Confirm } from '../ui/confirm.tsx'

const HERE = {
  action: 'Sign out',
  path: '/api/sign-out',
  warning: 'Only a private link or a confirmed address can bring you back to your games.',
}

const EVERYWHERE = {
  action: 'Sign out everywhere',
  path: '/api/sign-out/everywhere',
  warning:
    'Every device is signed out, and your private link and the links in your mails stop working. ' +
    'Only a confirmed address can bring you back to your games.',
}

async function signOut(path: string): Promise<void> {
  await send('POST', path)
  await reloadMe()
  navigate('/')
}

/** A sign-in that opens one game only cannot end the player's others. */
export function SignOut({ scoped }: { scoped: boolean }): VNode {
  const [asking, setAsking] = useState<typeof HERE>()
  return (
    <div class="row">
      {(scoped ? [HERE] : [HERE, EVERYWHERE]).map((way) => (
        <Button key={way.path} onClick={() => setAsking(way)}>
          {way.action}
        </Button>
      ))}
      {asking && (
        <Confirm
          title={`${asking.action}?`}
          action={asking.action}
          onConfirm={() => signOut(asking.path)}
          onClose={() => setAsking(undefined)}
        >
          <p>{asking.warning}</p>
        </Confirm>
      )}
    </div>
  )
}
