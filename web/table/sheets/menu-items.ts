import type { Table } from '../../../worker/contract/table.ts'
import type { GlyphName } from '../../ui/icon.tsx'
import type { SheetLoader } from '../screen.ts'
import { noticesSheet, ordersSheet, resultSheet } from './index.tsx'
import { ResignSheet } from './resign.tsx'
import { WatchSheet } from './watch.tsx'

export interface MenuItem {
  label: string
  glyph: GlyphName
  shown(table: Table): boolean
  sheet: SheetLoader
}

function stillPlaying({ you, status }: Table): boolean {
  return you.length > 0 && status === 'playing'
}

/** The sheets that the table's menu opens. A sheet reaches the game by `useScreen`. */
export const MENU_ITEMS: MenuItem[] = [
  { label: 'Result', glyph: 'flag', shown: ({ result }) => result !== null, sheet: resultSheet },
  { label: 'Standing orders', glyph: 'list', shown: stillPlaying, sheet: ordersSheet },
  { label: 'Turn notices', glyph: 'bell', shown: stillPlaying, sheet: noticesSheet },
  { label: 'Spectator link', glyph: 'link', shown: () => true, sheet: async () => WatchSheet },
  { label: 'Resign', glyph: 'warning', shown: stillPlaying, sheet: async () => ResignSheet },
]
