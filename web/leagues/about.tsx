import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { useMe } from '../api/me.ts'
import { Button } from '../ui/button.tsx'
import { Confirm } from '../ui/confirm.tsx'
import { type LeagueProps, post } from './league-props.ts'
import { Figures, Scoring } from './outlook.tsx'
import { dayOf } from './wording.ts'

function Withdrawal(props: LeagueProps): VNode | null {
  const { standings, status } = props.league
  const me = useMe()
  const [asking, setAsking] = useState(false)
  const own = standings.find(({ player }) => player.id === me?.player.id)
  if (own?.status !== 'entered' || status === 'finished' || me?.scope) return null
  return (
    <>
      <Button kind="danger" onClick={() => setAsking(true)}>
        Leave the league
      </Button>
      {asking && (
        <Confirm
          title="Leave the league?"
          action="Leave"
          onConfirm={() => post(props, 'leave')}
          onClose={() => setAsking(false)}
        >
          <p>
            {status === 'open'
              ? 'You can enter again by its link, until it starts.'
              : 'You forfeit your unfinished games, and cannot come back this season.'}
          </p>
        </Confirm>
      )}
    </>
  )
}

/** The league's terms, and all that its organisers have done. */
export function About(props: LeagueProps): VNode {
  const { outlook, log } = props.league
  return (
    <div class="columns">
      <section class="panel stack">
        <h2>How it is played</h2>
        <Figures outlook={outlook} />
        <Scoring outlook={outlook} />
        <Withdrawal {...props} />
      </section>
      <section class="panel stack">
        <h2>Log</h2>
        {log.length === 0 && <p class="muted">Whatever an organiser does is listed here.</p>}
        <ol class="lines">
          {log.toReversed().map(({ at, text }, index) => (
            <li key={index}>
              <small>{dayOf(at)}</small>
              <p>{text}</p>
            </li>
          ))}
        </ol>
      </section>
    </div>
  )
}
