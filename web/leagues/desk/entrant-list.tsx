import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { DeskEntrant } from '../../../worker/contract/leagues.ts'
import { Button } from '../../ui/button.tsx'
import { CopyField } from '../../ui/copy.tsx'
import { Select } from '../../ui/fields.tsx'
import { relativeTime } from '../../ui/wording.ts'
import { act, type LeagueProps } from '../league-props.ts'
import { ActSheet } from './act-sheet.tsx'

const ACTS = {
  'seat-link': {
    label: 'Issue a new seat link',
    effect:
      'Whoever opens it takes over this place, its points and its games: the same person on a new device, or a substitute. It works once.',
  },
  'more-time': {
    label: 'Give more time',
    effect: 'Puts off the deadline in each game that waits for them. The round’s last day stays.',
  },
  merge: {
    label: 'Merge into another entrant',
    effect: 'For someone who entered twice. The other entry is kept, and this one leaves.',
  },
  withdraw: {
    label: 'Withdraw',
    effect: 'Once the league has started this is final, and forfeits their unfinished games.',
  },
}
type ActName = keyof typeof ACTS
const ACT_NAMES: ActName[] = ['seat-link', 'more-time', 'merge', 'withdraw']

interface EntrantSheetProps extends LeagueProps {
  entrant: DeskEntrant
  onClose(): void
}

function EntrantSheet({ entrant, onClose, ...props }: EntrantSheetProps): VNode {
  const { id: playerId, name } = entrant.player
  const others = props.league.standings.flatMap(({ player, status }) =>
    player.id !== playerId && status !== 'withdrawn'
      ? { value: player.id, label: player.name }
      : [],
  )
  const [chosen, setChosen] = useState<ActName>('seat-link')
  const [into, setInto] = useState(others[0]?.value ?? '')
  const [days, setDays] = useState(3)
  const hasClock = props.league.status === 'playing' && props.league.settings.daysPerTurn
  const offered = ACT_NAMES.filter((value) => value !== 'more-time' || hasClock)
  return (
    <ActSheet
      title={name}
      action={ACTS[chosen].label}
      onSubmit={(reason) => act(props, { act: chosen, playerId, into, days, reason })}
      onClose={onClose}
    >
      <Select
        label="What to do"
        hint={ACTS[chosen].effect}
        value={chosen}
        options={offered.map((value) => ({ value, label: ACTS[value].label }))}
        onChange={setChosen}
      />
      {chosen === 'more-time' && (
        <Select
          label="Days"
          value={days}
          options={[1, 3, 7, 14].map((value) => ({ value, label: String(value) }))}
          onChange={setDays}
        />
      )}
      {chosen === 'merge' && (
        <Select label="Keep" value={into} options={others} onChange={setInto} />
      )}
    </ActSheet>
  )
}

function troubleOf({ status, lateSince, reachable }: DeskEntrant): string[] {
  if (status === 'withdrawn') return []
  return [
    lateSince !== null && `Late: due since ${relativeTime(lateSince)}`,
    status === 'invited' ? 'Has not accepted' : !reachable && 'Gets no notices',
  ].flatMap((trouble) => trouble || [])
}

/** Those who need attention come first. */
export function EntrantList(props: LeagueProps & { entrants: DeskEntrant[] }): VNode {
  const [managed, setManaged] = useState<DeskEntrant>()
  const isOver = props.league.status === 'finished'
  const urgency = (entrant: DeskEntrant): number =>
    troubleOf(entrant).length + (entrant.lateSince ? 2 : 0)
  const entrants = props.entrants.toSorted((a, b) => urgency(b) - urgency(a))
  return (
    <section class="panel stack">
      <h2>Entrants ({entrants.length})</h2>
      {entrants.length === 0 && <p class="muted">Nobody has entered yet.</p>}
      <ul class="lines">
        {entrants.map((entrant) => {
          const { player, status, email, seatLink } = entrant
          return (
            <li key={player.id} class="stack league-entrant">
              <div class="spread">
                <p>
                  <strong>{player.name}</strong> <small>{email}</small>{' '}
                  {status === 'withdrawn' && <small>Withdrawn</small>}
                  {troubleOf(entrant).map((trouble) => (
                    <span key={trouble} class="tag">
                      {trouble}
                    </span>
                  ))}
                </p>
                {status !== 'withdrawn' && !isOver && (
                  <Button onClick={() => setManaged(entrant)}>
                    Manage <span class="visually-hidden">{player.name}</span>
                  </Button>
                )}
              </div>
              {seatLink && !isOver && (
                <CopyField label={`Seat link for ${player.name}`} text={seatLink.url} />
              )}
            </li>
          )
        })}
      </ul>
      {managed && (
        <EntrantSheet {...props} entrant={managed} onClose={() => setManaged(undefined)} />
      )}
    </section>
  )
}
