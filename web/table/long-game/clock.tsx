import './long-game.css'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { SeatTime, TableClock } from '../../../worker/contract/clock.ts'
import { Button } from '../../ui/button.tsx'
import { countOf, dateAndTime, dayOptions, describeClock } from '../../ui/clock-wording.ts'
import { Select } from '../../ui/fields.tsx'
import { Problem } from '../../ui/notice.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { type SheetProps, useScreen } from '../screen.ts'
import { seatName } from '../seat-names.ts'
import { SeatLink } from './seat-link.tsx'
import { isAhead, isLate, seatsToJudge } from './times.ts'
import { useArranging } from './use-arranging.ts'

const HOUR = 3_600_000

function standing(time: SeatTime): string {
  if (isLate(time)) return 'Out of time.'
  const away = isAhead(time.awayUntil) ? `On holiday until ${dateAndTime(time.awayUntil)}. ` : ''
  if (time.deadline !== null) return `${away}To move by ${dateAndTime(time.deadline)}.`
  const hours = Math.round(time.left / HOUR)
  const left = hours < 48 ? countOf(hours, 'hour') : countOf(Math.floor(hours / 24), 'day')
  return `${away}${left} for the next turn.`
}

function Verdicts({ seat, onClose }: SheetProps & { seat: number }): VNode {
  const { table } = useScreen()
  const { busy, error, run, ask, post } = useArranging()
  const link = table.seatLinks.find((offered) => offered.seat === seat)
  const settle = (action: string) => (): Promise<void> =>
    run(() => ask('timeout', { seat, action }).then(onClose))
  const isTeamMate = table.you.some((own) => table.seats[own]?.team === table.seats[seat]?.team)
  return (
    <section class="stack">
      <h3>{seatName(table, seat)} is out of time</h3>
      <div class="menu-items">
        <Button busy={busy} onClick={settle('wait')}>
          Wait two more days
        </Button>
        <Button busy={busy} onClick={post('timeout', { seat, action: 'substitute' })}>
          Find a substitute
        </Button>
        <Button kind="danger" busy={busy} onClick={settle('bot')}>
          Replace with the bot
        </Button>
        {!isTeamMate && (
          <Button kind="danger" busy={busy} onClick={settle('claim')}>
            Claim the game
          </Button>
        )}
      </div>
      <small>A claim resigns their seat. Neither it nor a replacement can be undone.</small>
      {link && <SeatLink url={link.url} />}
      <Problem error={error} />
    </section>
  )
}

interface DaysFormProps {
  label: string
  hint: string
  most: number
  action: string
  onSubmit(days: number): Promise<void>
}

function DaysForm({ label, hint, most, action, onSubmit }: DaysFormProps): VNode {
  const [wanted, setWanted] = useState(7)
  const days = Math.min(wanted, most)
  const options = dayOptions(Array.from({ length: most }, (_, index) => index + 1))
  return (
    <div class="field">
      <div class="field-and-button">
        <Select label={label} value={days} options={options} onChange={setWanted} />
        <Button onClick={() => onSubmit(days)}>{action}</Button>
      </div>
      <small>{hint}</small>
    </div>
  )
}

function Breaks({ clock, own, onClose }: SheetProps & { clock: TableClock; own: SeatTime }): VNode {
  const { table } = useScreen()
  const { busy, error, run, ask, post, drop } = useArranging()
  const isPaused = isAhead(clock.pausedUntil)
  const isAway = isAhead(own.awayUntil)
  return (
    <>
      {isAway && (
        <Button busy={busy} onClick={post('holiday', { days: 0 })}>
          End my holiday
        </Button>
      )}
      {!isAway && !isLate(own) && own.holidayDaysLeft > 0 && (
        <DaysForm
          label="A holiday"
          hint={`It stops your clock alone. You have ${countOf(own.holidayDaysLeft, 'day')} left.`}
          most={own.holidayDaysLeft}
          action="Start my holiday"
          onSubmit={(days) => run(() => ask('holiday', { days }))}
        />
      )}
      {isPaused && (
        <Button busy={busy} onClick={drop('pause')}>
          End the pause
        </Button>
      )}
      {!isPaused && !table.league && (
        <DaysForm
          label="A pause"
          hint="It stops every clock, once everyone agrees."
          most={30}
          action="Propose a pause"
          onSubmit={(days) => run(() => ask('proposal', { kind: 'pause', days }).then(onClose))}
        />
      )}
      <Problem error={error} />
    </>
  )
}

export function ClockSheet({ onClose }: SheetProps): VNode | null {
  const { table } = useScreen()
  const { clock, seats, you } = table
  if (!clock) return null
  const own = clock.seats.find((_, seat) => you.includes(seat))
  return (
    <Sheet title="Clock" onClose={onClose}>
      {seatsToJudge(table).map((seat) => (
        <Verdicts key={seat} seat={seat} onClose={onClose} />
      ))}
      <p class="muted">{describeClock(clock.setting)}</p>
      <ul class="lines seat-times">
        {clock.seats.map(
          (time, seat) =>
            seats[seat]?.kind === 'player' && (
              <li key={seat}>
                <p>
                  <b>{seatName(table, seat)}</b>
                  <small>{standing(time)}</small>
                </p>
              </li>
            ),
        )}
      </ul>
      {own && <Breaks clock={clock} own={own} onClose={onClose} />}
    </Sheet>
  )
}
