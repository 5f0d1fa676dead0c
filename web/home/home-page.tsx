import './home.css'
import type { VNode } from 'preact'
import { ScopeNotice } from '../account/scope-notice.tsx'
import { loadMe, useMe } from '../api/me.ts'
import { loadCatalog } from '../api/site.ts'
import { useLoad } from '../api/use-load.ts'
import { usePolling } from '../api/use-polling.ts'
import { MyLeagues, useMyLeagues } from '../leagues/my-leagues.tsx'
import { Page } from '../shell/page.tsx'
import { PendingPage } from '../shell/pending-page.tsx'
import { GameCard } from './game-card.tsx'
import { MyGames } from './my-games.tsx'
import { HowItWorks, Welcome } from './welcome.tsx'

export function HomePage(): VNode {
  const loaded = useLoad(() => Promise.all([loadCatalog(), loadMe()]), [])
  const me = useMe()
  const leagues = useMyLeagues()
  const games = me?.games ?? []
  usePolling(async () => JSON.stringify(await loadMe()) !== JSON.stringify(me), {
    enabled: games.length > 0,
    fastest: 15_000,
    slowest: 120_000,
  })
  if (!loaded.value) return <PendingPage {...loaded} />

  const [catalog] = loaded.value
  const waiting = games.filter((game) => game.yourTurn).length
  const inLeagues = Boolean(leagues.value?.length)
  const returning = games.length > 0
  return (
    <Page wide title={waiting > 0 ? `(${waiting}) Your turn` : 'Dungeon games, a turn at a time'}>
      {returning ? <MyGames games={games} /> : <Welcome />}
      <ScopeNotice />
      {inLeagues && <MyLeagues withRatings loaded={leagues} />}
      <h2 class={returning ? 'home-heading' : 'visually-hidden'}>Start a game</h2>
      <ul class="game-cards">
        {catalog.games.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </ul>
      {!returning && <HowItWorks />}
      {!inLeagues && <MyLeagues withRatings loaded={leagues} />}
    </Page>
  )
}
