import './long-game.css'
import type { VNode } from 'preact'
import type { Proposal } from '../../../worker/contract/clock.ts'
import type { Table } from '../../../worker/contract/table.ts'
import { Button } from '../../ui/button.tsx'
import { countOf, dateAndTime } from '../../ui/clock-wording.ts'
import { Glyph } from '../../ui/icon.tsx'
import { Problem } from '../../ui/notice.tsx'
import { listNames } from '../../ui/wording.ts'
import { useScreen } from '../screen.ts'
import { seatName } from '../seat-names.ts'
import { clockSheet } from './sheets.ts'
import { isAhead, isLate, seatsToJudge } from './times.ts'
import { useArranging } from './use-arranging.ts'

function ProposalAside({ proposal: { motion, agreed } }: { proposal: Proposal }): VNode {
  const { table } = useScreen()
  const { busy, error, post, drop } = useArranging()
  const hasAgreed = table.you.some((seat) => agreed.includes(seat))
  const what =
    motion.kind === 'void'
      ? 'void the game, so that it counts for nobody'
      : `pause the clocks for ${countOf(motion.days, 'day')}`
  const backers = listNames(agreed.map((seat) => table.seats[seat]?.name ?? ''))
  return (
    <section class="aside" aria-label="Proposal">
      <p>
        <b>{hasAgreed ? 'You' : backers}</b> would like to {what}. It takes everyone’s yes.
      </p>
      {!hasAgreed && (
        <Button busy={busy} onClick={post('proposal', motion)}>
          Agree
        </Button>
      )}
      <Button busy={busy} onClick={drop('proposal')}>
        {hasAgreed ? 'Withdraw' : 'Decline'}
      </Button>
      <Problem error={error} />
    </section>
  )
}

function timeLine({ clock, you, waitingOn, seats }: Table): string | null {
  if (isAhead(clock?.pausedUntil)) return `Paused until ${dateAndTime(clock.pausedUntil)}`
  const seat = waitingOn.find((waiting) => you.includes(waiting)) ?? waitingOn[0] ?? 0
  const time = clock?.seats[seat]
  if (!time || time.deadline === null) return null
  const who = you.includes(seat) ? 'You are' : `${seats[seat]?.name} is`
  if (isLate(time)) return `${who} out of time`
  if (isAhead(time.awayUntil)) return `${who} on holiday until ${dateAndTime(time.awayUntil)}`
  return `${who} to move by ${dateAndTime(time.deadline)}`
}

/** What the clock and the other players ask of this player, above the prompt. */
export function Affairs(): VNode {
  const { table, open } = useScreen()
  const late = seatsToJudge(table).map((seat) => seatName(table, seat))
  const line = timeLine(table)
  return (
    <>
      {table.proposal && <ProposalAside proposal={table.proposal} />}
      {late.length > 0 && (
        <section class="aside" aria-label="Time-out">
          <p>
            <b>Out of time:</b> {listNames(late)}.
          </p>
          <Button onClick={() => open(clockSheet)}>Decide what happens</Button>
        </section>
      )}
      {line && late.length === 0 && (
        <p class="time-line">
          <Glyph name="clock" /> {line}
        </p>
      )}
    </>
  )
}
