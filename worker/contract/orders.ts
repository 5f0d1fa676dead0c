import * as v from 'valibot'
import { Count, ShortText } from './fields.ts'

const Named = v.object({ id: v.string(), label: v.string() })

export const SeatOrders = v.object({
  seat: v.number(),
  role: v.string(),
  kinds: v.array(
    v.object({
      id: v.string(),
      name: v.string(),
      /** The last is always 'ask'. */
      policies: v.array(Named),
      default: v.string(),
      /** The one in force. */
      policy: v.string(),
    }),
  ),
  cards: v.array(
    v.object({
      card: v.string(),
      name: v.string(),
      triggers: v.array(Named),
      /** The trigger that it is armed with. */
      armed: v.nullable(v.string()),
    }),
  ),
})
export type SeatOrders = v.InferOutput<typeof SeatOrders>

/** GET and PUT /api/games/:id/orders */
export const StandingOrders = v.object({
  /** Null until the caller first saves orders. */
  pace: v.nullable(v.picklist(['quick', 'ask', 'custom'])),
  seats: v.array(SeatOrders),
})
export type StandingOrders = v.InferOutput<typeof StandingOrders>

/** What is not named stays as it is. `pace` resets every policy before `policies` applies. */
export const OrdersChange = v.object({
  /** Without it, the change goes to each of the caller's seats that it fits. */
  seat: v.optional(Count),
  pace: v.optional(v.picklist(['quick', 'ask'])),
  policies: v.optional(v.record(ShortText, ShortText)),
  /** A trigger by card. Null disarms the card. */
  armed: v.optional(v.record(ShortText, v.nullable(ShortText))),
})
export type OrdersChange = v.InferOutput<typeof OrdersChange>
