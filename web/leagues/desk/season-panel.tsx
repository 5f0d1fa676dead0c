import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { League } from '../../../worker/contract/leagues.ts'
import { send } from '../../api/client.ts'
import { useAction } from '../../api/use-action.ts'
import { navigate } from '../../shell/router.ts'
import { Button } from '../../ui/button.tsx'
import { Confirm } from '../../ui/confirm.tsx'
import { Checkbox, Select } from '../../ui/fields.tsx'
import { Problem } from '../../ui/notice.tsx'
import { act, type LeagueProps, post } from '../league-props.ts'
import { Figures, Scoring, Warnings } from '../outlook.tsx'
import { dayOf } from '../wording.ts'
import { ActSheet } from './act-sheet.tsx'

const DAY = 24 * 60 * 60 * 1000

function Start(props: LeagueProps & { onEdit(): void }): VNode {
  const { outlook, standings } = props.league
  const [asking, setAsking] = useState(false)
  const [acceptedOnly, setAcceptedOnly] = useState(false)
  const invited = standings.filter(({ status }) => status === 'invited').length
  return (
    <>
      <h2>If it starts today with {outlook.entrants}</h2>
      <Figures outlook={outlook} />
      <Warnings outlook={outlook} />
      <div class="row">
        <Button kind="primary" glyph="play" onClick={() => setAsking(true)}>
          Start the season
        </Button>
        <Button onClick={props.onEdit}>Change the settings</Button>
      </div>
      {asking && (
        <Confirm
          title="Start the season?"
          action="Start now"
          onConfirm={() => post(props, 'start', { acceptedOnly })}
          onClose={() => setAsking(false)}
        >
          <p>The first games are made at once, and the settings are then fixed.</p>
          <Scoring outlook={outlook} />
          {invited > 0 && (
            <Checkbox
              label={`Leave out those who have not accepted (${invited})`}
              hint="Otherwise they are paired, and withdrawn if they let the first round pass."
              value={acceptedOnly}
              onChange={setAcceptedOnly}
            />
          )}
        </Confirm>
      )}
    </>
  )
}

function Extend(props: LeagueProps): VNode {
  const { rounds } = props.league
  const [asking, setAsking] = useState(false)
  const [days, setDays] = useState(7)
  const endsAt = Math.max(...rounds.flatMap((round) => (round.closed ? [] : round.endsAt)))
  return (
    <>
      <h2>
        Round {rounds.length} runs until {dayOf(endsAt)}
      </h2>
      <p>
        The next starts by itself when its games are over. To adjudicate or correct one, see Games.
      </p>
      <Button onClick={() => setAsking(true)}>Extend the round</Button>
      {asking && (
        <ActSheet
          title="Extend the round"
          action="Extend"
          onSubmit={(reason) => act(props, { act: 'extend', endsAt: endsAt + days * DAY, reason })}
          onClose={() => setAsking(false)}
        >
          <Select
            label="New last day"
            value={days}
            options={[1, 3, 7, 14, 28].map((value) => ({
              value,
              label: dayOf(endsAt + value * DAY),
            }))}
            onChange={setDays}
          />
        </ActSheet>
      )}
    </>
  )
}

function NextSeason({ league }: LeagueProps): VNode {
  const { busy, error, run } = useAction()

  async function open(): Promise<void> {
    const next = await send<League>('POST', `/api/leagues/${league.id}/next`)
    navigate(`/leagues/${next.id}`)
  }

  return (
    <>
      <h2>The season is over</h2>
      <p>
        The next one keeps these settings and entrants, seeded by their places. Others can enter it
        until you start its first round.
      </p>
      <Button kind="primary" busy={busy} onClick={() => run(open)}>
        {league.next ? 'Go to the next season' : 'Start next season'}
      </Button>
      <Problem error={error} />
    </>
  )
}

export function SeasonPanel(props: LeagueProps & { onEdit(): void }): VNode {
  const { status } = props.league
  return (
    <section class="panel stack">
      {status === 'open' && <Start {...props} />}
      {status === 'playing' && <Extend {...props} />}
      {status === 'finished' && <NextSeason {...props} />}
    </section>
  )
}
