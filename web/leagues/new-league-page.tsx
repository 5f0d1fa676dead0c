import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { League, NewLeague } from '../../worker/contract/leagues.ts'
import { NameField } from '../account/name-field.tsx'
import { ScopeNotice } from '../account/scope-notice.tsx'
import { send } from '../api/client.ts'
import { ensurePlayer } from '../api/me.ts'
import { loadCatalog } from '../api/site.ts'
import { useLoad } from '../api/use-load.ts'
import { Page } from '../shell/page.tsx'
import { PendingPage } from '../shell/pending-page.tsx'
import { navigate } from '../shell/router.ts'
import { LeagueForm } from './setup/league-form.tsx'
import { USUAL_SETTINGS } from './setup/plan.ts'

export function NewLeaguePage(): VNode {
  const loaded = useLoad(loadCatalog, [])
  const [name, setName] = useState('')
  if (!loaded.value) return <PendingPage {...loaded} />

  async function create(wanted: NewLeague): Promise<void> {
    await ensurePlayer(name)
    const league = await send<League>('POST', '/api/leagues', wanted)
    navigate(`/leagues/${league.id}`)
  }

  return (
    <Page wide title="New league">
      <h1>Set up a league</h1>
      <ScopeNotice />
      <LeagueForm
        catalog={loaded.value}
        initial={{ name: '', settings: USUAL_SETTINGS }}
        action="Create the league"
        onSubmit={create}
      >
        <NameField required value={name} onChange={setName} />
      </LeagueForm>
    </Page>
  )
}
