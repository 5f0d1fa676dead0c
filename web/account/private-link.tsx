import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { PrivateLink as Link } from '../../worker/contract/players.ts'
import { send } from '../api/client.ts'
import { useAction } from '../api/use-action.ts'
import { ShareLink } from '../lobby/share-link.tsx'
import { Button } from '../ui/button.tsx'
import { Problem } from '../ui/notice.tsx'

export function PrivateLink(): VNode {
  const [link, setLink] = useState<Link>()
  const { busy, error, run } = useAction()
  if (link) {
    return (
      <>
        <p>
          Keep it in your notes or bookmarks, and <strong>show it to nobody</strong>: whoever opens
          it plays as you.
        </p>
        <ShareLink label="Private link" url={link.url} />
      </>
    )
  }
  return (
    <>
      <p class="muted">
        Only this browser knows you, and a chat app’s browser soon forgets. A private link brings
        you back on any device. A new one replaces the last.
      </p>
      <Button
        glyph="link"
        busy={busy}
        onClick={() => run(() => send<Link>('POST', '/api/me/link').then(setLink))}
      >
        Make a private link
      </Button>
      <Problem error={error} />
    </>
  )
}
