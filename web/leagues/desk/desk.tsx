import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Desk as DeskFacts, League, NewLeague } from '../../../worker/contract/leagues.ts'
import { PrivateLink } from '../../account/private-link.tsx'
import { Webhooks } from '../../account/webhooks.tsx'
import { send } from '../../api/client.ts'
import { useMe } from '../../api/me.ts'
import { loadCatalog } from '../../api/site.ts'
import { useAction } from '../../api/use-action.ts'
import { useLoad } from '../../api/use-load.ts'
import { ShareLink } from '../../lobby/share-link.tsx'
import { Button } from '../../ui/button.tsx'
import { CopyField } from '../../ui/copy.tsx'
import { Problem } from '../../ui/notice.tsx'
import { WhenLoaded } from '../../ui/states.tsx'
import { listNames } from '../../ui/wording.ts'
import { act, type LeagueProps, post } from '../league-props.ts'
import { LeagueForm } from '../setup/league-form.tsx'
import { EntrantList } from './entrant-list.tsx'
import { RosterImport } from './roster-import.tsx'
import { SeasonPanel } from './season-panel.tsx'

type DeskProps = LeagueProps & { desk: DeskFacts }

function Invitation(props: LeagueProps): VNode | null {
  const { invite, name, standings } = props.league
  const me = useMe()
  const { busy, error, run } = useAction()
  if (!invite) return null
  return (
    <section class="panel stack">
      <h2>Share this link</h2>
      <ShareLink label="Link to enter" url={invite.url} message={`Join ${name}`} />
      {!standings.some(({ player }) => player.id === me?.player.id) && (
        <Button busy={busy} onClick={() => run(() => post(props, 'join', { invite: invite.code }))}>
          Enter it myself
        </Button>
      )}
      <Problem error={error} />
    </section>
  )
}

function Announcements({ league, desk, refresh }: DeskProps): VNode {
  const path = `/api/leagues/${league.id}/webhook`
  return (
    <section class="panel stack">
      <h2>Announce it in a chat</h2>
      <p>A Discord, Slack or other webhook gets the pairings, results and standings.</p>
      <Webhooks webhooks={desk.webhook ? [desk.webhook] : []} path={path} refresh={refresh} />
    </section>
  )
}

function Organisers(props: DeskProps): VNode {
  const { league, desk } = props
  const { busy, error, run } = useAction()
  return (
    <section class="panel stack">
      <h2>Organisers</h2>
      <p>{listNames(league.organisers.map(({ name }) => name))}</p>
      {desk.organiserLink ? (
        <>
          <CopyField label="Link for another organiser" text={desk.organiserLink.url} />
          <small>It works once, and gives all the powers that you have.</small>
        </>
      ) : (
        <Button busy={busy} onClick={() => run(() => act(props, { act: 'organiser-link' }))}>
          Add an organiser
        </Button>
      )}
      <Problem error={error} />
      <h3>Keep a way back to this desk</h3>
      <PrivateLink />
    </section>
  )
}

function Settings({ league, show, onDone }: LeagueProps & { onDone(): void }): VNode {
  async function save(wanted: NewLeague): Promise<void> {
    show(await send<League>('PUT', `/api/leagues/${league.id}`, wanted))
    onDone()
  }

  return (
    <WhenLoaded loaded={useLoad(loadCatalog, [])}>
      {(catalog) => (
        <LeagueForm catalog={catalog} initial={league} action="Save the settings" onSubmit={save}>
          <Button onClick={onDone}>Keep them as they were</Button>
        </LeagueForm>
      )}
    </WhenLoaded>
  )
}

export function Desk(props: DeskProps): VNode {
  const { status, format, rounds, outlook } = props.league
  const [editing, setEditing] = useState(false)
  if (editing) return <Settings {...props} onDone={() => setEditing(false)} />
  const takesLatecomers = format === 'swiss' || format === 'duplicate'
  const admits = status === 'open' || (takesLatecomers && rounds.length < outlook.rounds)
  return (
    <div class="columns">
      <div class="stack">
        <SeasonPanel {...props} onEdit={() => setEditing(true)} />
        <Invitation {...props} />
        {admits && <RosterImport {...props} />}
      </div>
      <div class="stack">
        <EntrantList {...props} entrants={props.desk.entrants} />
        <Announcements {...props} />
        <Organisers {...props} />
      </div>
    </div>
  )
}
