import { useEffect, useState } from 'preact/hooks'
import type { Table } from '../../worker/contract/table.ts'
import { hasCode, send } from '../api/client.ts'
import { useAction } from '../api/use-action.ts'
import { toast } from '../ui/toast.tsx'
import type { LiveTable } from './use-table.ts'

export interface Moves {
  busy: boolean
  /** Why the last move did not arrive, and a way to send the very same one again. */
  failure: { error: unknown; retry(): void } | null
  play(choice: string): void
  undo(): void
}

/** Each request names the version that it acts on, so sending it twice is safe. */
export function useMoves({ table, accept, refresh }: LiveTable): Moves {
  const { id, version } = table
  const { busy, run } = useAction()
  const [failure, setFailure] = useState<Moves['failure']>(null)
  useEffect(() => setFailure(null), [version])

  function post(route: string, body: object): void {
    void run(async () => {
      setFailure(null)
      try {
        accept(await send<Table>('POST', `/api/games/${id}/${route}`, body, { repeatable: true }))
      } catch (error) {
        if (hasCode(error, 'stale-version')) toast('The game had moved on. Choose again.')
        else setFailure({ error, retry: () => post(route, body) })
        await refresh()
      }
    })
  }

  return {
    busy,
    failure,
    play: (choice) => post('moves', { version, choice }),
    undo: () => post('undo', { version }),
  }
}
