import type { VNode } from 'preact'
import type { Table } from '../../worker/contract/table.ts'
import { useLoad } from '../api/use-load.ts'
import { boards } from '../boards/index.ts'
import type { BoardModule } from '../boards/kit/board.ts'
import { PendingPage } from '../shell/pending-page.tsx'
import { GameScreen } from './game-screen.tsx'
import { useTable } from './use-table.ts'

/** Without a board, every choice falls to the bar, so a new game can be tried before it is drawn. */
const NO_BOARD: BoardModule = { Board: () => null }

/** A game that has started. `web/pages/game-page.tsx` has already read it once. */
export function TablePage({ initial }: { initial: Table }): VNode {
  const live = useTable(initial)
  const board = useLoad(async () => boards[initial.game]?.load() ?? NO_BOARD, [initial.game])
  if (!board.value) return <PendingPage error={board.error} reload={() => location.reload()} />
  return <GameScreen live={live} board={board.value} />
}
