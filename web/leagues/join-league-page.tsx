import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { League, LeagueInvite } from '../../worker/contract/leagues.ts'
import { NameField } from '../account/name-field.tsx'
import { ScopeNotice } from '../account/scope-notice.tsx'
import { StayInTouch } from '../account/stay-in-touch.tsx'
import { get, send } from '../api/client.ts'
import { ensurePlayer, loadMe, useMe } from '../api/me.ts'
import { useAction } from '../api/use-action.ts'
import { useLoad } from '../api/use-load.ts'
import { GameBanner } from '../shell/game-banner.tsx'
import { hueOf } from '../shell/game-look.tsx'
import { Page } from '../shell/page.tsx'
import { PendingPage } from '../shell/pending-page.tsx'
import { navigate, type PageProps } from '../shell/router.ts'
import { Button } from '../ui/button.tsx'
import { Form } from '../ui/fields.tsx'
import { listNames } from '../ui/wording.ts'
import { Figures, Scoring } from './outlook.tsx'
import { FORMAT_NAMES } from './wording.ts'

function actionFor({ offers, place }: LeagueInvite, playerId?: string): string {
  if (offers === 'organising') return 'Become an organiser'
  if (!place) return 'Enter the league'
  return place.id === playerId ? 'Accept the invitation' : `Take the place of ${place.name}`
}

export function JoinLeaguePage({ params }: PageProps): VNode {
  const { id = '', code = '' } = params
  const me = useMe()
  const action = useAction()
  const [name, setName] = useState('')
  const [joined, setJoined] = useState(false)
  const goToLeague = (): void => navigate(`/leagues/${id}`, { replace: true })
  const loaded = useLoad(async () => {
    const path = `/api/leagues/${id}/invites/${code}`
    const [invite, caller] = await Promise.all([get<LeagueInvite>(path), loadMe()])
    const isIn = invite.league.standings.some(({ player }) => player.id === caller?.player.id)
    if (invite.offers !== 'entry' || !isIn) return invite
    goToLeague()
    return undefined
  }, [id, code])
  if (!loaded.value) return <PendingPage {...loaded} />

  async function join(): Promise<void> {
    await ensurePlayer(name)
    await send<League>('POST', `/api/leagues/${id}/join`, { invite: code })
    setJoined(true)
  }

  const { game, gameName, format, organisers, outlook, standings, ...league } = loaded.value.league
  const hosts = listNames(organisers.map((organiser) => organiser.name))
  const kicker = joined ? 'You are in' : `An invitation from ${hosts}`
  return (
    <Page title={`Join ${league.name}`} hue={hueOf(game)}>
      <GameBanner game={game} kicker={kicker} title={league.name}>
        <p>
          {gameName}, {FORMAT_NAMES[format].toLowerCase()}.{' '}
          <a href={`/leagues/${id}`}>See who has entered ({standings.length})</a>
        </p>
      </GameBanner>
      {joined ? (
        <>
          <StayInTouch />
          <Button kind="primary" onClick={goToLeague}>
            Go to the league
          </Button>
        </>
      ) : (
        <>
          <ScopeNotice />
          <div class="panel">
            <Form action={action} onSubmit={join}>
              <NameField required value={name} onChange={setName} />
              <Button submit kind="primary" busy={action.busy}>
                {actionFor(loaded.value, me?.player.id)}
              </Button>
            </Form>
          </div>
          <section class="panel stack">
            <h2>With {outlook.entrants} entrants</h2>
            <Figures outlook={outlook} />
            <Scoring outlook={outlook} />
          </section>
        </>
      )}
    </Page>
  )
}
