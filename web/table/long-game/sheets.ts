import type { Table } from '../../../worker/contract/table.ts'
import type { SheetLoader } from '../screen.ts'

export const chatSheet: SheetLoader = async () => (await import('./chat.tsx')).ChatSheet
export const clockSheet: SheetLoader = async () => (await import('./clock.tsx')).ClockSheet
export const notesSheet: SheetLoader = async () => (await import('./writing.tsx')).NotesSheet
export const reportSheet: SheetLoader = async () => (await import('./writing.tsx')).ReportSheet
export const leavingSheet: SheetLoader = async () => (await import('./leaving.tsx')).LeavingSheet

export function hasCompany({ seats, you }: Table): boolean {
  return you.length > 0 && seats.some(({ kind }, seat) => kind === 'player' && !you.includes(seat))
}
