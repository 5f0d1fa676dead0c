import type { VNode } from 'preact'
import type { OrdersChange } from '../../worker/contract/orders.ts'
import type { SeenEvent } from '../../worker/engine/events.ts'
import { send } from '../api/client.ts'
import { explain } from '../ui/notice.tsx'
import { toast } from '../ui/toast.tsx'
import { InlineAction } from './inline-action.tsx'
import { useScreen } from './screen.ts'

/** Offered beside each decision that one of the viewer's standing orders made. */
export function AskNextTime({ event: { order } }: { event: SeenEvent }): VNode | null {
  const { table } = useScreen()
  if (!order || table.status !== 'playing') return null
  const change: OrdersChange = { seat: order.seat, policies: { [order.kind]: 'ask' } }

  function askMe(): void {
    send('PUT', `/api/games/${table.id}/orders`, change).then(
      () => toast('Next time, the game will stop and ask you.'),
      (error: unknown) => toast(explain(error)),
    )
  }

  return <InlineAction onClick={askMe}>Ask me next time</InlineAction>
}
