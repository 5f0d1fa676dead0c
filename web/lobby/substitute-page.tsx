import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { SeatPreview } from '../../worker/contract/seats.ts'
import { NameField } from '../account/name-field.tsx'
import { ScopeNotice } from '../account/scope-notice.tsx'
import { send } from '../api/client.ts'
import { ensurePlayer } from '../api/me.ts'
import { useAction } from '../api/use-action.ts'
import { useLoad } from '../api/use-load.ts'
import { GameBanner } from '../shell/game-banner.tsx'
import { hueOf } from '../shell/game-look.tsx'
import { Page } from '../shell/page.tsx'
import { PendingPage } from '../shell/pending-page.tsx'
import { navigate, type PageProps, useAddress } from '../shell/router.ts'
import { Button } from '../ui/button.tsx'
import { describeClock } from '../ui/clock-wording.ts'
import { Form } from '../ui/fields.tsx'
import { SeatList } from './seat-list.tsx'

const REPEATABLE = { repeatable: true }

export function SubstitutePage({ params }: PageProps): VNode {
  const code = new URLSearchParams(useAddress().hash.slice(1)).get('code') ?? ''
  const path = `/api/games/${params.id}/substitute`
  const [name, setName] = useState('')
  const action = useAction()
  const loaded = useLoad(
    () => send<SeatPreview>('POST', `${path}/preview`, { code }, REPEATABLE),
    [path, code],
  )
  if (!loaded.value) return <PendingPage {...loaded} />

  async function takeOver(): Promise<void> {
    await ensurePlayer(name)
    await send('POST', path, { code }, REPEATABLE)
    navigate(`/games/${params.id}`, { replace: true })
  }

  const { game, gameName, scenarioName, seats, seat, clock } = loaded.value
  return (
    <Page title="Take over a seat" hue={hueOf(game)}>
      <GameBanner game={game} kicker={`A seat in a game of ${gameName}`} title={scenarioName}>
        <p>
          You take over from {seats[seat]?.name ?? 'the bot'}, and play: {seats[seat]?.role}.
        </p>
      </GameBanner>
      <ScopeNotice />
      <div class="panel stack">
        <SeatList seats={seats} you={[seat]} />
        {clock && <p class="muted">{describeClock(clock)} You start with full time.</p>}
        <Form action={action} onSubmit={takeOver}>
          <NameField required value={name} onChange={setName} />
          <Button submit kind="primary" busy={action.busy}>
            Take the seat
          </Button>
        </Form>
      </div>
    </Page>
  )
}
