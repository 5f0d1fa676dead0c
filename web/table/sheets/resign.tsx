import type { VNode } from 'preact'
import type { Table } from '../../../worker/contract/table.ts'
import { send } from '../../api/client.ts'
import { Confirm } from '../../ui/confirm.tsx'
import { type SheetProps, useScreen } from '../screen.ts'

export function ResignSheet({ onClose }: SheetProps): VNode {
  const { table, accept } = useScreen()
  const resign = (): Promise<void> =>
    send<Table>('POST', `/api/games/${table.id}/resign`).then(accept)
  return (
    <Confirm title="Resign this game?" action="Resign" onConfirm={resign} onClose={onClose}>
      <p>You give up your place in {table.scenarioName}. This cannot be undone.</p>
    </Confirm>
  )
}
