import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { InvitePreview, Join, Table } from '../../worker/contract/table.ts'
import { AlreadyPlaying } from '../account/already-playing.tsx'
import { NameField } from '../account/name-field.tsx'
import { ScopeNotice } from '../account/scope-notice.tsx'
import { StayInTouch } from '../account/stay-in-touch.tsx'
import { get, send } from '../api/client.ts'
import { browserEntropy } from '../api/entropy.ts'
import { ensurePlayer, isNameless, loadMe, useMe } from '../api/me.ts'
import { useAction } from '../api/use-action.ts'
import { useLoad } from '../api/use-load.ts'
import { GameBanner } from '../shell/game-banner.tsx'
import { hueOf } from '../shell/game-look.tsx'
import { Page } from '../shell/page.tsx'
import { PendingPage } from '../shell/pending-page.tsx'
import { navigate, type PageProps } from '../shell/router.ts'
import { Button } from '../ui/button.tsx'
import { describeClock } from '../ui/clock-wording.ts'
import { Form, Select } from '../ui/fields.tsx'
import { Notice } from '../ui/notice.tsx'
import { listNames } from '../ui/wording.ts'
import { SeatList } from './seat-list.tsx'

interface JoinFormProps {
  invite: InvitePreview
  code: string
  onJoined(table: Table): void
  onRefused(): void
}

function JoinForm({ invite, code, onJoined, onRefused }: JoinFormProps): VNode {
  const me = useMe()
  const action = useAction()
  const [name, setName] = useState('')
  const [wanted, setWanted] = useState<number>()
  const free = invite.seats.flatMap(({ kind, role }, seat) =>
    kind === 'open' ? [{ value: seat, label: role }] : [],
  )
  const seat = free.find(({ value }) => value === wanted)?.value

  async function join(): Promise<void> {
    await ensurePlayer(name)
    const body: Join = { invite: code, seat, entropy: browserEntropy() }
    const path = `/api/games/${invite.id}/join`
    try {
      onJoined(await send<Table>('POST', path, body, { repeatable: true }))
    } catch (error) {
      onRefused()
      throw error
    }
  }

  return (
    <Form action={action} onSubmit={join}>
      <NameField required value={name} onChange={setName} />
      {free.length > 1 && (
        <Select
          label="Your seat"
          value={seat}
          options={[{ value: undefined, label: 'Any free seat' }, ...free]}
          onChange={setWanted}
        />
      )}
      <Button submit kind="primary" busy={action.busy}>
        {isNameless(me) ? 'Join the game' : `Join as ${me?.player.name}`}
      </Button>
    </Form>
  )
}

function Welcome({ table }: { table: Table }): VNode {
  const roles = table.seats.filter((_, seat) => table.you.includes(seat)).map(({ role }) => role)
  return (
    <Page title="You have a seat" hue={hueOf(table.game)}>
      <GameBanner game={table.game} kicker={table.scenarioName} title="You have a seat">
        <p>You play: {listNames(roles)}.</p>
      </GameBanner>
      <StayInTouch />
      <Button kind="primary" onClick={() => navigate(`/games/${table.id}`, { replace: true })}>
        Go to the game
      </Button>
    </Page>
  )
}

export function InvitePage({ params }: PageProps): VNode {
  const { gameId = '', code = '' } = params
  const [joined, setJoined] = useState<Table>()
  const loaded = useLoad(async () => {
    const path = `/api/games/${gameId}/invites/${code}`
    const [invite] = await Promise.all([get<InvitePreview>(path), loadMe()])
    if (invite.you.length === 0) return invite
    navigate(`/games/${gameId}`, { replace: true })
    return undefined
  }, [gameId, code])
  if (joined) return <Welcome table={joined} />
  if (!loaded.value) return <PendingPage {...loaded} />

  const invite = loaded.value
  const kicker = `${invite.host ?? 'A friend'} invites you to ${invite.gameName}`
  return (
    <Page title={`Join ${invite.gameName}`} hue={hueOf(invite.game)}>
      <GameBanner game={invite.game} kicker={kicker} title={invite.scenarioName}>
        <p>{invite.summary}</p>
      </GameBanner>
      <ScopeNotice />
      <div class="panel stack">
        <SeatList seats={invite.seats} you={invite.you} />
        {invite.clock && <p class="muted">{describeClock(invite.clock)}</p>}
        {invite.status === 'open' ? (
          <JoinForm invite={invite} code={code} onJoined={setJoined} onRefused={loaded.reload} />
        ) : (
          <Notice>
            {invite.status === 'cancelled' ? 'This game was cancelled.' : 'Every seat is taken.'}{' '}
            <a href={`/games/${invite.id}`}>Watch the game</a>, or{' '}
            <a href={`/new/${invite.game}`}>start your own</a>.
          </Notice>
        )}
      </div>
      <AlreadyPlaying gameId={invite.id} />
    </Page>
  )
}
