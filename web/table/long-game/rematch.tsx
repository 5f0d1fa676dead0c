import type { VNode } from 'preact'
import type { Table } from '../../../worker/contract/table.ts'
import { send } from '../../api/client.ts'
import { browserEntropy } from '../../api/entropy.ts'
import { useAction } from '../../api/use-action.ts'
import { navigate } from '../../shell/router.ts'
import { Button } from '../../ui/button.tsx'
import { Problem } from '../../ui/notice.tsx'

export function Rematch({ table: { id, you, rematch } }: { table: Table }): VNode | null {
  const { busy, error, run } = useAction()
  if (you.length === 0) return null

  async function playAgain(): Promise<void> {
    const body = { entropy: browserEntropy() }
    const next = await send<Table>('POST', `/api/games/${id}/rematch`, body)
    navigate(`/games/${next.id}`)
  }

  return (
    <>
      <Button glyph="undo" busy={busy} onClick={() => run(playAgain)}>
        {rematch ? 'Join the rematch' : 'Rematch, with sides swapped'}
      </Button>
      <Problem error={error} />
    </>
  )
}
