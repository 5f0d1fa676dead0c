import { type ComponentType, createContext } from 'preact'
import { useContext } from 'preact/hooks'
import type { Table } from '../../worker/contract/table.ts'
import type { About } from '../boards/kit/board.ts'

export interface SheetProps {
  onClose(): void
}

/** Fetches a sheet's code when it is first opened: `() => import('./x.tsx').then(({ X }) => X)`. */
export type SheetLoader = () => Promise<ComponentType<SheetProps>>

/** What every part of the game page can reach. */
export interface Screen {
  table: Table
  /** Shows a table that a request answered with. */
  accept(table: Table): void
  refresh(): Promise<unknown>
  /** Makes one of the prompt's choices. */
  play(choice: string): void
  /** Opens a sheet, in place of any that is open. */
  open(sheet: SheetLoader): void
  explain(about: About): void
  replayAll(): void
  guide: { on: boolean; switchTo(on: boolean): void }
}

export const ScreenContext = createContext<Screen | null>(null)

export function useScreen(): Screen {
  const screen = useContext(ScreenContext)
  if (!screen) throw new Error('This part belongs on the game page')
  return screen
}
