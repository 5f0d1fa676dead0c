import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Button } from '../../ui/button.tsx'
import { Confirm } from '../../ui/confirm.tsx'
import { Select } from '../../ui/fields.tsx'
import { Problem } from '../../ui/notice.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { type SheetProps, useScreen } from '../screen.ts'
import { SeatLink } from './seat-link.tsx'
import { hasCompany } from './sheets.ts'
import { useArranging } from './use-arranging.ts'

export function LeavingSheet({ onClose }: SheetProps): VNode {
  const { table } = useScreen()
  const { you, seats, seatLinks } = table
  const { busy, error, ask, post } = useArranging()
  const [seat, setSeat] = useState(you[0] ?? 0)
  const [asking, setAsking] = useState<'bot' | 'void'>()
  const link = seatLinks.find((offered) => offered.seat === seat)

  if (asking === 'bot') {
    const handOver = (): Promise<void> => ask('hand-over', { seat, to: 'bot' })
    return (
      <Confirm
        title="Hand over to the bot?"
        action="Hand over"
        onConfirm={handOver}
        onClose={onClose}
      >
        <p>The bot plays on in your place: {seats[seat]?.role}. You cannot take the seat back.</p>
      </Confirm>
    )
  }
  if (asking === 'void') {
    const action = hasCompany(table) ? 'Propose it' : 'Void the game'
    const propose = (): Promise<void> => ask('proposal', { kind: 'void' })
    return (
      <Confirm title="Void this game?" action={action} onConfirm={propose} onClose={onClose}>
        <p>Once every player agrees, the game ends and counts for nobody.</p>
      </Confirm>
    )
  }
  return (
    <Sheet title="Hand over or void" onClose={onClose}>
      <p>If you cannot go on, someone else can finish the game for you.</p>
      {you.length > 1 && (
        <Select
          label="Seat"
          value={seat}
          options={you.map((value) => ({ value, label: seats[value]?.role ?? '' }))}
          onChange={setSeat}
        />
      )}
      {link && <SeatLink url={link.url} />}
      <Button
        glyph="link"
        busy={busy}
        onClick={post('hand-over', { seat, to: link ? 'nobody' : 'substitute' })}
      >
        {link ? 'Withdraw the link' : 'Get a link for a substitute'}
      </Button>
      <Button glyph="bot" onClick={() => setAsking('bot')}>
        Hand over to the bot
      </Button>
      <Button glyph="close" onClick={() => setAsking('void')}>
        Void the game
      </Button>
      <Problem error={error} />
    </Sheet>
  )
}
