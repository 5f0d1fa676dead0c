import './leagues.css'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Ratings } from '../../worker/contract/leagues.ts'
import { get } from '../api/client.ts'
import { loadCatalog } from '../api/site.ts'
import { useLoad } from '../api/use-load.ts'
import { Page } from '../shell/page.tsx'
import { PendingPage } from '../shell/pending-page.tsx'
import { Select } from '../ui/fields.tsx'
import { WhenLoaded } from '../ui/states.tsx'
import { MyLeagues, useMyLeagues } from './my-leagues.tsx'
import { formatsFor } from './setup/plan.ts'

function RatingList({ game }: { game: string }): VNode {
  return (
    <WhenLoaded loaded={useLoad(() => get<Ratings>(`/api/ratings/${game}`), [game])}>
      {({ ratings }) =>
        ratings.length === 0 ? (
          <p class="muted">Nobody is rated in this game yet.</p>
        ) : (
          <table class="league-table">
            <thead>
              <tr>
                <th class="name">Player</th>
                <th>Rating</th>
                <th>Games</th>
              </tr>
            </thead>
            <tbody>
              {ratings.map(({ player, rating, games }) => (
                <tr key={player.id}>
                  <td class="name">{player.name}</td>
                  <td class="total">{rating}</td>
                  <td>{games}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )
      }
    </WhenLoaded>
  )
}

export function LeaguesPage(): VNode {
  const loaded = useLoad(loadCatalog, [])
  const leagues = useMyLeagues()
  const [wanted, setWanted] = useState(new URLSearchParams(location.search).get('game'))
  if (!loaded.value) return <PendingPage {...loaded} />
  const games = loaded.value.games.filter((game) => formatsFor(game).includes('swiss'))
  const game = (games.find(({ id }) => id === wanted) ?? games[0])?.id ?? ''
  return (
    <Page title="Leagues">
      <h1>Leagues</h1>
      <MyLeagues loaded={leagues} />
      <section class="panel stack">
        <h2>Ratings</h2>
        <Select
          label="Game"
          hint="From league games between people. Everyone starts at 1000."
          value={game}
          options={games.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={setWanted}
        />
        <RatingList key={game} game={game} />
      </section>
    </Page>
  )
}
