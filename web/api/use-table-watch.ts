import { useRef, useState } from 'preact/hooks'
import type { Table } from '../../worker/contract/table.ts'
import { getChanged } from './client.ts'
import { usePolling } from './use-polling.ts'

export interface TableWatch {
  /** Why the last look at the game failed. Polling goes on trying. */
  error: unknown
  /** Looks again now, and says whether anything had changed. */
  refresh(): Promise<boolean>
}

/** An idle page asks less and less often, down to once in this many milliseconds. */
const SLOWEST_POLL = { open: 15_000, playing: 20_000 }

/** Polls a game for as long as it has this status, and passes on whatever has changed. */
export function useTableWatch(
  { id, status, version }: Table,
  during: keyof typeof SLOWEST_POLL,
  onChange: (table: Table) => void,
): TableWatch {
  const [error, setError] = useState<unknown>()
  const etag = useRef<string | null>(null)

  async function refresh(): Promise<boolean> {
    try {
      const news = await getChanged<Table>(`/api/games/${id}`, etag.current)
      setError(undefined)
      if (!news) return false
      etag.current = news.etag
      onChange(news.value)
      return true
    } catch (failure) {
      setError(failure)
      return false
    }
  }

  usePolling(refresh, { enabled: status === during, slowest: SLOWEST_POLL[during], epoch: version })
  return { error, refresh }
}
