import type { VNode } from 'preact'
import type { OrdersChange, SeatOrders, StandingOrders } from '../../../worker/contract/orders.ts'
import { get, send } from '../../api/client.ts'
import { useAction } from '../../api/use-action.ts'
import { useLoad } from '../../api/use-load.ts'
import { Segments, Select } from '../../ui/fields.tsx'
import { Problem } from '../../ui/notice.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { WhenLoaded } from '../../ui/states.tsx'
import { type SheetProps, useScreen } from '../screen.ts'

const PACES = [
  { value: 'quick', label: 'Quick' },
  { value: 'ask', label: 'Ask me' },
] as const

/** A phone cuts off a closed list at about this many letters. */
const LETTERS_SHOWN = 30

function inFull(options: { id: string; label: string }[], id: string | null): string | undefined {
  return options.find((option) => option.id === id && option.label.length > LETTERS_SHOWN)?.label
}

interface SeatProps {
  orders: SeatOrders
  change(change: OrdersChange): void
}

function OrdersOfSeat({ orders: { seat, kinds, cards }, change }: SeatProps): VNode {
  return (
    <>
      {kinds.length === 0 && <p class="muted">Nothing interrupts a turn on this seat’s behalf.</p>}
      {kinds.map((kind) => (
        <Select
          key={kind.id}
          label={kind.name}
          hint={inFull(kind.policies, kind.policy)}
          value={kind.policy}
          options={kind.policies.map(({ id, label }) => ({ value: id, label }))}
          onChange={(policy) => change({ seat, policies: { [kind.id]: policy } })}
        />
      ))}
      {cards.length > 0 && <h3>Cards that can play themselves</h3>}
      {cards.map(({ card, name, triggers, armed }) => (
        <Select
          key={card}
          label={`Play ${name} when…`}
          hint={inFull(triggers, armed)}
          value={armed}
          options={[
            { value: null, label: 'Not armed' },
            ...triggers.map(({ id, label }) => ({ value: id, label })),
          ]}
          onChange={(trigger) => change({ seat, armed: { [card]: trigger } })}
        />
      ))}
    </>
  )
}

export function OrdersSheet({ onClose }: SheetProps): VNode {
  const { table, refresh } = useScreen()
  const path = `/api/games/${table.id}/orders`
  const loaded = useLoad(() => get<StandingOrders>(path), [path])
  const saving = useAction()

  function change(body: OrdersChange): void {
    void saving.queue(async () => {
      loaded.set(await send<StandingOrders>('PUT', path, body))
      void refresh()
    })
  }

  return (
    <Sheet title="Standing orders" onClose={onClose}>
      <p>
        These answer for you during someone else’s turn, so that the game need not wait. Only you
        see them, and each change is saved at once.
      </p>
      <Problem error={saving.error} />
      <WhenLoaded loaded={loaded}>
        {({ pace, seats }) => (
          <>
            <Segments<StandingOrders['pace']>
              label="Pace"
              value={pace}
              options={PACES}
              hint="Picking a pace resets the orders below."
              onChange={(picked) => change({ pace: picked === 'ask' ? 'ask' : 'quick' })}
            />
            {seats.map((orders) => (
              <section key={orders.seat} class="stack">
                {seats.length > 1 && <h3>{orders.role}</h3>}
                <OrdersOfSeat orders={orders} change={change} />
              </section>
            ))}
          </>
        )}
      </WhenLoaded>
    </Sheet>
  )
}
