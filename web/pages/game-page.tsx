import type { VNode } from 'preact'
import type { Table } from '../../worker/contract/table.ts'
import { get } from '../api/client.ts'
import { useLoad } from '../api/use-load.ts'
import { PendingPage } from '../shell/pending-page.tsx'
import type { PageProps } from '../shell/router.ts'

function Unstarted(props: { table: Table; onChange(table: Table): void }): VNode {
  const code = useLoad(() => import('../lobby/lobby.tsx'), [])
  if (!code.value) return <PendingPage error={code.error} reload={() => location.reload()} />
  return <code.value.Lobby {...props} />
}

/** A game's one address: its lobby until it starts, and its table from then on. */
export function GamePage({ params }: PageProps): VNode {
  const loaded = useLoad(() => get<Table>(`/api/games/${params.id}`), [params.id])
  const code = useLoad(() => import('../table/table-page.tsx'), [])
  const table = loaded.value
  if (!table) return <PendingPage {...loaded} />
  if (table.view === null) return <Unstarted table={table} onChange={loaded.set} />
  if (!code.value) return <PendingPage error={code.error} reload={() => location.reload()} />
  return <code.value.TablePage initial={table} />
}
