import { useEffect, useRef, useState } from 'preact/hooks'
import type { Table } from '../../worker/contract/table.ts'
import { getChanged, send } from '../api/client.ts'
import { usePolling } from '../api/use-polling.ts'

export interface LiveTable {
  table: Table
  /** Why the last look at the game failed. Polling goes on trying. */
  error: unknown
  /** Looks again now, and says whether anything had changed. */
  refresh(): Promise<boolean>
  /** Shows a table that a request answered with, unless a newer one is already shown. */
  accept(table: Table): void
}

/** An idle page asks less and less often, down to once in this many milliseconds. */
const SLOWEST_POLL = 20_000

/** One game, kept current. */
export function useTable(initial: Table): LiveTable {
  const { id } = initial
  const [table, setTable] = useState(initial)
  const [error, setError] = useState<unknown>()
  const etag = useRef<string | null>(null)

  function accept(next: Table): void {
    setTable((shown) => (shown.version > next.version ? shown : next))
  }

  async function refresh(): Promise<boolean> {
    try {
      const answer = await getChanged<Table>(`/api/games/${id}`, etag.current)
      setError(undefined)
      if (!answer) return false
      etag.current = answer.etag
      accept(answer.value)
      return true
    } catch (failure) {
      setError(failure)
      return false
    }
  }

  usePolling(refresh, {
    enabled: table.status === 'playing',
    slowest: SLOWEST_POLL,
    epoch: table.version,
  })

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
