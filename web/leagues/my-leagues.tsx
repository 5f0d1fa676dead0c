import type { VNode } from 'preact'
import type { MyLeagues as Listing } from '../../worker/contract/leagues.ts'
import { get } from '../api/client.ts'
import { useMe } from '../api/me.ts'
import { type Loaded, useLoad } from '../api/use-load.ts'
import { Problem } from '../ui/notice.tsx'
import { STATUS_NAMES } from './wording.ts'

export function useMyLeagues(): Loaded<Listing['leagues']> {
  const me = useMe()
  const playerId = me && !me.scope ? me.player.id : null
  return useLoad(
    async () => (playerId ? (await get<Listing>('/api/me/leagues')).leagues : []),
    [playerId],
  )
}

interface MyLeaguesProps {
  loaded: Loaded<Listing['leagues']>
  withRatings?: boolean
}

/** The viewer's leagues, and the way to start one. */
export function MyLeagues({ loaded, withRatings = false }: MyLeaguesProps): VNode {
  const { value: leagues = [], error } = loaded
  return (
    <section class="panel stack">
      <h2>{leagues.length > 0 ? 'Your leagues' : 'Run a league'}</h2>
      {leagues.length === 0 ? (
        <p>Set up a season for your club. Its games, results and rounds then see to themselves.</p>
      ) : (
        <ul class="lines">
          {leagues.map(({ id, name, status, organiser }) => (
            <li key={id}>
              <p>
                <a href={`/leagues/${id}`}>{name}</a>{' '}
                <small>
                  {STATUS_NAMES[status]}
                  {organiser && ', run by you'}
                </small>
              </p>
            </li>
          ))}
        </ul>
      )}
      <Problem error={error} />
      <div class="row">
        <a class="button" href="/leagues/new">
          Set up a league
        </a>
        {withRatings && (
          <a class="button quiet" href="/leagues">
            Ratings
          </a>
        )}
      </div>
    </section>
  )
}
