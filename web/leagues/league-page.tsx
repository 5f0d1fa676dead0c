import './leagues.css'
import type { VNode } from 'preact'
import { useRef, useState } from 'preact/hooks'
import type { League } from '../../worker/contract/leagues.ts'
import { get } from '../api/client.ts'
import { useLoad } from '../api/use-load.ts'
import { usePolling } from '../api/use-polling.ts'
import { GameBanner } from '../shell/game-banner.tsx'
import { hueOf } from '../shell/game-look.tsx'
import { Page } from '../shell/page.tsx'
import { PendingPage } from '../shell/pending-page.tsx'
import type { PageProps } from '../shell/router.ts'
import { Segments } from '../ui/fields.tsx'
import { listNames } from '../ui/wording.ts'
import { About } from './about.tsx'
import { Desk } from './desk/desk.tsx'
import type { LeagueProps } from './league-props.ts'
import { Rounds } from './rounds.tsx'
import { Standings } from './standings.tsx'
import { dayOf, FORMAT_NAMES, STATUS_NAMES } from './wording.ts'

function headline({ status, rounds, outlook, champions }: League): string {
  if (status === 'open') return `${STATUS_NAMES.open}.`
  if (status === 'finished') return `Won by ${listNames(champions.map(({ name }) => name))}.`
  const first = rounds.findIndex(({ closed }) => !closed) + 1
  const which = first < rounds.length ? `Rounds ${first} to ${rounds.length}` : `Round ${first}`
  return `${which} of ${outlook.rounds}, until ${dayOf(rounds.at(-1)?.endsAt ?? 0)}.`
}

function Season(props: LeagueProps): VNode {
  const { league } = props
  const { game, gameName, format, name, status, desk, organisers, previous, next } = league
  const [tab, setTab] = useState(desk && status === 'open' ? 'Organise' : 'Standings')
  const tabs = ['Standings', status !== 'open' && 'Games', 'Details', desk && 'Organise']
  return (
    <Page wide title={name} hue={hueOf(game)}>
      <GameBanner game={game} kicker={`${gameName} · ${FORMAT_NAMES[format]}`} title={name}>
        <p>
          <strong>{headline(league)}</strong> Run by{' '}
          {listNames(organisers.map((organiser) => organiser.name))}.{' '}
          {previous && <a href={`/leagues/${previous}`}>Last season</a>}{' '}
          {next && <a href={`/leagues/${next}`}>Next season</a>}
        </p>
      </GameBanner>
      <div class="league-tabs">
        <Segments
          label="Show"
          value={tab}
          options={tabs.flatMap((value) => (value ? { value, label: value } : []))}
          onChange={setTab}
        />
      </div>
      {tab === 'Standings' && <Standings league={league} />}
      {tab === 'Games' && <Rounds {...props} />}
      {tab === 'Details' && <About {...props} />}
      {tab === 'Organise' && desk && <Desk {...props} desk={desk} />}
    </Page>
  )
}

export function LeaguePage({ params }: PageProps): VNode {
  const path = `/api/leagues/${params.id}`
  const loaded = useLoad(() => get<League>(path), [path])
  const league = loaded.value
  const shown = useRef(0)

  function show(answer: League): void {
    shown.current++
    loaded.set(answer)
  }

  async function poll(): Promise<boolean> {
    const before = shown.current
    const answer = await get<League>(path)
    // An action's own answer may have come meanwhile, and is the newer.
    if (shown.current === before) loaded.set(answer)
    return JSON.stringify(answer.rounds) !== JSON.stringify(league?.rounds)
  }

  usePolling(poll, { enabled: league !== undefined, fastest: 5000, slowest: 120_000 })
  if (!league || league.id !== params.id) return <PendingPage {...loaded} />
  const refresh = async (): Promise<void> => show(await get<League>(path))
  return <Season key={league.id} league={league} show={show} refresh={refresh} />
}
