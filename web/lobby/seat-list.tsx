import './lobby.css'
import type { VNode } from 'preact'
import type { TableSeat } from '../../worker/contract/table.ts'
import { Glyph } from '../ui/icon.tsx'

const GLYPH_OF = { player: 'person', bot: 'bot', open: 'plus' } as const

export function SeatList({ seats, you }: { seats: TableSeat[]; you: number[] }): VNode {
  return (
    <ul class="lines seat-list" aria-label="Seats">
      {seats.map(({ name, role, kind }, seat) => (
        <li key={seat} data-kind={kind}>
          <span class="seat-mark">
            <Glyph name={GLYPH_OF[kind]} />
          </span>
          <p>
            <strong>{name ?? 'Free seat'}</strong>
            <small>{role}</small>
          </p>
          {you.includes(seat) && <span class="tag">You</span>}
        </li>
      ))}
    </ul>
  )
}
