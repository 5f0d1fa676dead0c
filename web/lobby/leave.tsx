import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Table } from '../../worker/contract/table.ts'
import { send } from '../api/client.ts'
import { Button } from '../ui/button.tsx'
import { Confirm } from '../ui/confirm.tsx'

/** Before the start, a game's maker cancels it and anyone else gives their seat back. */
export function Leave({ table, onChange }: { table: Table; onChange(table: Table): void }): VNode {
  const [asking, setAsking] = useState(false)
  const action = table.canCancel ? 'Cancel the game' : 'Give up my seat'
  return (
    <>
      <Button onClick={() => setAsking(true)}>{action}</Button>
      {asking && (
        <Confirm
          title={`${action}?`}
          action={action}
          onConfirm={() => send<Table>('POST', `/api/games/${table.id}/resign`).then(onChange)}
          onClose={() => setAsking(false)}
        >
          <p>
            {table.canCancel
              ? 'The invite link stops working, and whoever has joined is told.'
              : 'Someone else can take it with the invite link.'}
          </p>
        </Confirm>
      )}
    </>
  )
}
