import keyIcon from 'icon:skeleton-key'
import type { VNode } from 'preact'
import type { KeyPreview, SignIn } from '../../worker/contract/players.ts'
import { hasCode, send } from '../api/client.ts'
import { loadMe, reloadMe } from '../api/me.ts'
import { useAction } from '../api/use-action.ts'
import { useLoad } from '../api/use-load.ts'
import { Page } from '../shell/page.tsx'
import { PendingPage } from '../shell/pending-page.tsx'
import { navigate, type PageProps } from '../shell/router.ts'
import { Button } from '../ui/button.tsx'
import { explain, Problem } from '../ui/notice.tsx'
import { Empty } from '../ui/states.tsx'
import { toast } from '../ui/toast.tsx'

/** Goes on to the page that the link was for, and takes the key out of the browser's history. */
function moveOn(): void {
  const { pathname, search, searchParams } = new URL(location.href)
  const game = searchParams.get('game')
  const afterSignIn = game ? `/games/${encodeURIComponent(game)}` : '/'
  navigate(pathname === '/sign-in' ? afterSignIn : pathname + search, { replace: true })
}

async function spend(preview: KeyPreview, request: SignIn): Promise<void> {
  await send('POST', '/api/sign-in', request)
  await reloadMe()
  if (preview.purpose === 'email') toast('Your address is confirmed.')
  if (preview.purpose === 'private') toast(`Welcome back, ${preview.player.name}.`)
  moveOn()
}

/** Spends the key where that can surprise nobody, and otherwise returns what to ask about. */
async function tryKey(key: string): Promise<KeyPreview | undefined> {
  const [preview, me] = await Promise.all([
    send<KeyPreview>('POST', '/api/sign-in/preview', { key }, { repeatable: true }),
    loadMe(),
  ])
  const { purpose, player, current } = preview
  if (current ? current.id !== player.id : purpose === 'email') return preview
  // A key to one game must not narrow a sign-in that already opens them all.
  if (purpose === 'turn' && me && !me.scope) moveOn()
  else await spend(preview, { key })
  return undefined
}

function Question({ preview, secret }: { preview: KeyPreview; secret: string }): VNode {
  const { player, current, canMerge } = preview
  const { busy, error, run } = useAction()
  const answer = (how: Omit<SignIn, 'key'>) => () =>
    run(() => spend(preview, { key: secret, ...how }))
  return (
    <Empty icon={keyIcon}>
      <h1>Are you {player.name}?</h1>
      {current ? (
        <p>
          This link belongs to {player.name}, but this browser is signed in as{' '}
          <strong>{current.name}</strong>. If you switch, only a private link or a confirmed address
          can bring {current.name} back.
        </p>
      ) : (
        <p>
          This link signs you in as {player.name}, whose turn notices will come to the address that
          it was mailed to. If you did not ask for it, say no and nothing changes.
        </p>
      )}
      <div class="stack">
        {canMerge && (
          <Button kind="primary" busy={busy} onClick={answer({ merge: true })}>
            Both are me: merge our games
          </Button>
        )}
        <Button
          kind={canMerge ? 'plain' : 'primary'}
          busy={busy}
          onClick={answer({ replace: current !== null })}
        >
          {current ? `Switch to ${player.name}` : `Yes, I am ${player.name}`}
        </Button>
        <Button onClick={moveOn}>{current ? `Stay as ${current.name}` : 'No, I am not'}</Button>
        <Problem error={error} />
      </div>
    </Empty>
  )
}

function DeadKey({ error }: { error: unknown }): VNode {
  return (
    <Empty icon={keyIcon}>
      <h1>This link no longer works</h1>
      <p>{explain(error)}</p>
      <div class="stack">
        <Button kind="primary" onClick={() => navigate('/sign-in', { replace: true })}>
          Sign in another way
        </Button>
        <Button onClick={moveOn}>Go on without it</Button>
      </div>
    </Empty>
  )
}

export function KeyPage({ params }: PageProps): VNode {
  const key = params.key ?? ''
  const loaded = useLoad(() => tryKey(key), [key])
  const dead = hasCode(loaded.error, 'bad-key') || hasCode(loaded.error, 'malformed')
  if (!loaded.value && !dead) return <PendingPage {...loaded} />
  return (
    <Page title="Sign in">
      {loaded.value ? (
        <Question preview={loaded.value} secret={key} />
      ) : (
        <DeadKey error={loaded.error} />
      )}
    </Page>
  )
}
