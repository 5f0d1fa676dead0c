import type { Table } from '../../../worker/contract/table.ts'
import type { GlyphName } from '../../ui/icon.tsx'
import { clockSheet, leavingSheet, notesSheet, reportSheet } from '../long-game/sheets.ts'
import type { SheetLoader } from '../screen.ts'
import { hintSheet, noticesSheet, ordersSheet, resultSheet } from './index.tsx'
import { ResignSheet } from './resign.tsx'
import { WatchSheet } from './watch.tsx'

export interface MenuItem {
  label: string
  glyph: GlyphName
  shown(table: Table): boolean
  sheet: SheetLoader
}

function isSeated({ you }: Table): boolean {
  return you.length > 0
}

function stillPlaying({ you, status }: Table): boolean {
  return you.length > 0 && status === 'playing'
}

/** The sheets that the table's menu opens. A sheet reaches the game by `useScreen`. */
export const MENU_ITEMS: MenuItem[] = [
  { label: 'Result', glyph: 'flag', shown: ({ result }) => result !== null, sheet: resultSheet },
  {
    label: 'Hint',
    glyph: 'info',
    shown: ({ prompt, league }) => prompt !== null && !league,
    sheet: hintSheet,
  },
  { label: 'Standing orders', glyph: 'list', shown: stillPlaying, sheet: ordersSheet },
  { label: 'Turn notices', glyph: 'bell', shown: stillPlaying, sheet: noticesSheet },
  { label: 'Spectator link', glyph: 'link', shown: () => true, sheet: async () => WatchSheet },
  {
    label: 'Clock and holidays',
    glyph: 'clock',
    shown: ({ clock, status }) => clock !== null && status === 'playing',
    sheet: clockSheet,
  },
  { label: 'Private notes', glyph: 'lock', shown: isSeated, sheet: notesSheet },
  { label: 'Report a problem', glyph: 'info', shown: isSeated, sheet: reportSheet },
  {
    label: 'Hand over or void',
    glyph: 'person',
    shown: (table) => stillPlaying(table) && !table.league,
    sheet: leavingSheet,
  },
  { label: 'Resign', glyph: 'warning', shown: stillPlaying, sheet: async () => ResignSheet },
]
