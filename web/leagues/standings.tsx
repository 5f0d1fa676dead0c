import type { VNode } from 'preact'
import type { League } from '../../worker/contract/leagues.ts'
import { Figures } from './outlook.tsx'
import { Bracket } from './tables/bracket.tsx'
import { StandingsTable } from './tables/standings-table.tsx'

function Entrants({ league }: { league: League }): VNode {
  const { standings, outlook } = league
  return (
    <section class="panel stack">
      <h2>Entrants ({standings.length})</h2>
      {standings.length === 0 && <p class="muted">Nobody has entered yet.</p>}
      <ul class="league-entrants">
        {standings.map(({ player, status }) => (
          <li key={player.id}>
            {player.name} {status === 'invited' && <span class="tag">invited</span>}
          </li>
        ))}
      </ul>
      <h3>If it starts today with {outlook.entrants}</h3>
      <Figures outlook={outlook} />
    </section>
  )
}

export function Standings({ league }: { league: League }): VNode {
  const { id, status, format, standings, outlook } = league
  if (status === 'open') return <Entrants league={league} />
  const divisions = [...new Set(standings.map(({ division }) => division))]
  const labelOf = (division: number): string =>
    divisions.length > 1 ? `Division ${division}` : 'Standings'
  return (
    <>
      {format === 'knockout' && (
        <div class="panel stack">
          <h2>Bracket</h2>
          <Bracket league={league} />
        </div>
      )}
      {divisions.map((division) => (
        <div key={division} class="panel stack">
          <h2>{labelOf(division)}</h2>
          <StandingsTable
            league={league}
            label={labelOf(division)}
            lines={standings.filter((line) => line.division === division)}
          />
        </div>
      ))}
      {outlook.tieBreaks.length > 0 && (
        <section class="panel stack">
          <h2>Equal points are parted by</h2>
          <ol class="league-rules">
            {outlook.tieBreaks.map(({ name, meaning }) => (
              <li key={name}>
                <strong>{name}.</strong> {meaning}
              </li>
            ))}
          </ol>
        </section>
      )}
      <div class="row">
        <a class="button" href={`/api/leagues/${id}/standings.csv`} download>
          Download as CSV
        </a>
        <a class="button" href={`/leagues?game=${league.game}`}>
          Ratings
        </a>
      </div>
    </>
  )
}
