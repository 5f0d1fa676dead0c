import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Decided, LeagueGame, LeagueRound } from '../../worker/contract/leagues.ts'
import { useMe } from '../api/me.ts'
import { Button } from '../ui/button.tsx'
import { listNames } from '../ui/wording.ts'
import { RulingSheet } from './desk/ruling-sheet.tsx'
import type { LeagueProps } from './league-props.ts'
import { dayOf, nameIn, pointsText } from './wording.ts'

const NOTES: Record<Decided, string> = {
  played: '',
  walkover: 'Walkover',
  unfinished: 'Unfinished',
  void: 'Void',
  ruling: 'By ruling',
}

interface GameProps extends LeagueProps {
  round: LeagueRound
  game: LeagueGame
}

function GameLine(props: GameProps): VNode {
  const { league, round, game } = props
  const { id, players, points, decided } = game
  const [ruling, setRuling] = useState(false)
  const isOwn = players.includes(useMe()?.player.id ?? '')
  const isSealed = league.format === 'duplicate' && !round.closed
  const note = decided ? NOTES[decided] : isSealed ? 'Hidden until the round closes' : 'In play'
  return (
    <li class="spread">
      <div class="league-seats">
        {players.map((player, seat) => (
          <p key={seat}>
            <b>{points && pointsText(points[seat] ?? 0)}</b>
            <span>
              {nameIn(league, player)} <small>{round.roles[seat]}</small>
            </span>
          </p>
        ))}
      </div>
      <div class="row">
        <small>{note}</small>
        {(isOwn || !isSealed) && (
          <a class={isOwn && !points ? 'button primary' : 'button'} href={`/games/${id}`}>
            {isOwn && !points ? 'Play' : 'Watch'}
          </a>
        )}
        {league.desk && !isSealed && (
          <Button onClick={() => setRuling(true)}>{points ? 'Correct' : 'Adjudicate'}</Button>
        )}
      </div>
      {ruling && <RulingSheet {...props} onClose={() => setRuling(false)} />}
    </li>
  )
}

function Round(props: LeagueProps & { round: LeagueRound; number: number }): VNode {
  const { league, round, number } = props
  const me = useMe()?.player.id ?? ''
  const [open, setOpen] = useState(!round.closed || number === league.rounds.length)
  const isOwn = ({ players }: LeagueGame): number => Number(players.includes(me))
  const names = (ids: string[]): string => listNames(ids.map((id) => nameIn(league, id)))
  const unplayed = round.matches.filter(
    ({ players }, index) => players.length > 0 && !round.games.some(({ match }) => match === index),
  )
  return (
    <details class="panel" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <strong>
          Round {number}: {round.scenarioName}
        </strong>{' '}
        <small>{round.closed ? 'Closed' : `Until ${dayOf(round.endsAt)}`}</small>
      </summary>
      {open && (
        <ul class="lines">
          {round.games
            .toSorted((a, b) => isOwn(b) - isOwn(a))
            .map((game) => (
              <GameLine key={game.id} {...props} game={game} />
            ))}
          {unplayed.map(({ players, bye, over }) => (
            <li key={players.join()}>
              {names(players)}: {bye ? 'bye' : over ? 'walkover' : 'about to start'}
            </li>
          ))}
        </ul>
      )}
    </details>
  )
}

/** The latest round first, and in each round the viewer's own games. */
export function Rounds(props: LeagueProps): VNode {
  const rounds = props.league.rounds.map((round, index) => (
    <Round key={index} {...props} round={round} number={index + 1} />
  ))
  return <>{rounds.reverse()}</>
}
