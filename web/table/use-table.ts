import { useEffect, useState } from 'preact/hooks'
import type { Table } from '../../worker/contract/table.ts'
import { send } from '../api/client.ts'
import { type TableWatch, useTableWatch } from '../api/use-table-watch.ts'

export interface LiveTable extends TableWatch {
  table: Table
  /** Shows a table that a request answered with, unless a newer one is already shown. */
  accept(table: Table): void
}

/** One game, kept current. */
export function useTable(initial: Table): LiveTable {
  const { id } = initial
  const [table, setTable] = useState(initial)

  function accept(next: Table): void {
    setTable((shown) => (shown.version > next.version ? shown : next))
  }

  const { error, refresh } = useTableWatch(table, 'playing', accept)

  const botIsNext =
    table.status === 'playing' &&
    table.you.length > 0 &&
    table.waitingOn.some((seat) => table.seats[seat]?.kind === 'bot')
  useEffect(() => {
    // If this fails, the sweep plays the bot's turn and polling shows it.
    if (botIsNext) send<Table>('POST', `/api/games/${id}/bot`).then(accept, refresh)
  }, [botIsNext, table.version])

  return { table, error, refresh, accept }
}
