import type { VNode } from 'preact'
import { Button } from '../../ui/button.tsx'
import { Checkbox } from '../../ui/fields.tsx'
import { Glyph } from '../../ui/icon.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { rulesLink } from '../reference.ts'
import { type SheetProps, useScreen } from '../screen.ts'
import { seatName } from '../seat-names.ts'
import { DiceProof, DownloadLink } from './dice-proof.tsx'
import { MENU_ITEMS } from './menu-items.ts'

export function MenuSheet({ onClose }: SheetProps): VNode {
  const { table, open, replayAll, guide } = useScreen()

  function watchReplay(): void {
    onClose()
    replayAll()
  }

  return (
    <Sheet title={table.scenarioName} onClose={onClose}>
      <ul class="table-seats">
        {table.seats.map(({ kind }, seat) => (
          <li key={seat}>
            <Glyph name={kind === 'bot' ? 'bot' : 'person'} />
            <span>{seatName(table, seat)}</span>
            {table.you.includes(seat) && <span class="tag">You</span>}
            {table.waitingOn.includes(seat) && <span class="tag filled">To move</span>}
          </li>
        ))}
      </ul>
      <div class="menu-items">
        <a class="button" href={rulesLink(table, `scenario/${table.scenario}`)}>
          <Glyph name="search" /> Rules
        </a>
        {table.league && (
          <a class="button" href={`/leagues/${table.league}`}>
            <Glyph name="flag" /> League
          </a>
        )}
        <Button glyph="play" onClick={watchReplay}>
          Replay the game
        </Button>
        {MENU_ITEMS.filter((item) => item.shown(table)).map(({ label, glyph, sheet }) => (
          <Button key={label} glyph={glyph} onClick={() => open(sheet)}>
            {label}
          </Button>
        ))}
        <DownloadLink table={table} />
      </div>
      <Checkbox
        label="Guide me"
        hint="Explains each rule the first time that it matters."
        value={guide.on}
        onChange={guide.switchTo}
      />
      <DiceProof table={table} />
      <small>
        An unofficial fan work. Icons by <a href="https://game-icons.net">game-icons.net</a>, CC BY
        3.0.
      </small>
    </Sheet>
  )
}
