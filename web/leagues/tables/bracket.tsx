import type { VNode } from 'preact'
import type { League, LeagueMatch } from '../../../worker/contract/leagues.ts'
import { Glyph } from '../../ui/icon.tsx'
import { nameIn, pointsText } from '../wording.ts'
import { Scroller } from './scroller.tsx'

const LAST_ROUNDS = ['Final', 'Semi-finals', 'Quarter-finals']

function Tie({ league, match }: { league: League; match?: LeagueMatch }): VNode {
  const lines = [0, 1].map((line) => {
    const id = match?.players[line]
    if (!match || !id) {
      return (
        <p key={line} class="muted">
          {match ? 'Bye' : 'To be decided'}
        </p>
      )
    }
    return (
      <p key={line} class={match.advances === id ? 'through' : undefined}>
        <span>{nameIn(league, id)}</span>
        {match.advances === id && (
          <>
            <Glyph name="check" />
            <i class="visually-hidden">goes through</i>
          </>
        )}
        {!match.bye && <b>{pointsText(match.points[line] ?? 0)}</b>}
      </p>
    )
  })
  return (
    <li>
      <div>{lines}</div>
    </li>
  )
}

export function Bracket({ league }: { league: League }): VNode {
  const count = league.outlook.rounds
  return (
    <Scroller label="Bracket">
      <div class="league-bracket">
        {Array.from({ length: count }, (_, round) => (
          <div key={round}>
            <h3>{LAST_ROUNDS[count - 1 - round] ?? `Round ${round + 1}`}</h3>
            <ol>
              {Array.from({ length: 2 ** (count - 1 - round) }, (_, tie) => (
                <Tie key={tie} league={league} match={league.rounds[round]?.matches[tie]} />
              ))}
            </ol>
          </div>
        ))}
      </div>
    </Scroller>
  )
}
