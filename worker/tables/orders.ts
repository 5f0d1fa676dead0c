import { and, eq } from 'drizzle-orm'
import { seats } from '../../db/schema/games.ts'
import type { OrdersChange, SeatOrders, StandingOrders } from '../contract/orders.ts'
import {
  ASK,
  askEverything,
  DEFAULT_ORDERS,
  type OrderKind,
  type Orders,
  policyFor,
} from '../engine/orders.ts'
import { listed } from '../engine/phrases.ts'
import { present, type Seat } from '../engine/state.ts'
import { Failure } from '../failure.ts'
import type { Services } from '../services.ts'
import { writeAll } from '../statements.ts'
import { rolesAt } from './show.ts'
import type { StoredTable } from './stored.ts'
import { notSeated, type PlayerVisit } from './visit.ts'

function named(labels: Record<string, string>): { id: string; label: string }[] {
  return Object.entries(labels).map(([id, label]) => ({ id, label }))
}

function kindsFor(table: StoredTable, seat: Seat): OrderKind[] {
  const team = rolesAt(table)[seat]?.team
  return table.game.orderKinds.filter((kind) => kind.team === undefined || kind.team === team)
}

function seatOrders(table: StoredTable, seat: Seat): SeatOrders {
  const { game, position } = table
  const orders = table.seats[seat]?.orders ?? DEFAULT_ORDERS
  const cards = (position && game.armable?.(position.state, seat)) ?? []
  return {
    seat,
    role: present(rolesAt(table)[seat], 'role').role,
    kinds: kindsFor(table, seat).map((kind) => ({
      id: kind.id,
      name: kind.name,
      policies: named({ ...kind.policies, [ASK]: 'Ask me' }),
      default: kind.default,
      policy: policyFor(orders, kind),
    })),
    cards: cards.map(({ card, name, triggers }) => ({
      card,
      name,
      triggers: named(triggers),
      armed: orders.armed[card] ?? null,
    })),
  }
}

export function showOrders({ table, you }: PlayerVisit): StandingOrders {
  const shown = you.map((seat) => seatOrders(table, seat))
  const kinds = shown.flatMap((seat) => seat.kinds)
  if (!you.some((seat) => table.seats[seat]?.orders)) return { pace: null, seats: shown }
  if (kinds.every((kind) => kind.policy === kind.default)) return { pace: 'quick', seats: shown }
  return { pace: kinds.every((kind) => kind.policy === ASK) ? 'ask' : 'custom', seats: shown }
}

function checkListed(what: string, given: string, allowed: string[]): void {
  if (allowed.includes(given)) return
  const advice = allowed.length > 0 ? `Choose ${listed(allowed, 'or')}.` : 'There is none now.'
  throw new Failure('illegal-choice', `"${given}" is not ${what}. ${advice}`)
}

function checkChange(offered: SeatOrders[], { policies = {}, armed = {} }: OrdersChange): void {
  const ids = (items: { id: string }[] = []): string[] => [...new Set(items.map(({ id }) => id))]
  const kinds = offered.flatMap((seat) => seat.kinds)
  for (const [id, policy] of Object.entries(policies)) {
    checkListed('one of your standing orders', id, ids(kinds))
    checkListed(`a policy for ${id}`, policy, ids(kinds.find((kind) => kind.id === id)?.policies))
  }
  const cards = offered.flatMap((seat) => seat.cards).map((card) => ({ ...card, id: card.card }))
  for (const [id, trigger] of Object.entries(armed)) {
    if (trigger === null) continue
    checkListed('a card that you can arm', id, ids(cards))
    checkListed(`a trigger for ${id}`, trigger, ids(cards.find((card) => card.id === id)?.triggers))
  }
}

function changed(table: StoredTable, offered: SeatOrders, change: OrdersChange): Orders {
  const { policies: kept } = table.seats[offered.seat]?.orders ?? DEFAULT_ORDERS
  const paces = { quick: {}, ask: askEverything(kindsFor(table, offered.seat)).policies }
  const orders: Orders = { policies: { ...(change.pace ? paces[change.pace] : kept) }, armed: {} }
  for (const { id } of offered.kinds) {
    const policy = change.policies?.[id]
    if (policy) orders.policies[id] = policy
  }
  for (const { card, armed } of offered.cards) {
    const given = change.armed?.[card]
    const trigger = given === undefined ? armed : given
    if (trigger) orders.armed[card] = trigger
  }
  return orders
}

/** It writes the seats alone, so the game's version and everyone else's ETag stay as they are. */
export async function changeOrders(
  services: Services,
  visitor: PlayerVisit,
  change: OrdersChange,
): Promise<StandingOrders> {
  const { table, you, playerId } = visitor
  const targets = you.filter((seat) => seat === (change.seat ?? seat))
  if (targets.length === 0) throw notSeated()
  const offered = targets.map((seat) => seatOrders(table, seat))
  checkChange(offered, change)
  const writes = offered.map((current) => {
    const { seat } = current
    const orders = changed(table, current, change)
    present(table.seats[seat], 'seat').orders = orders
    return services.db
      .update(seats)
      .set({ orders: JSON.stringify(orders) })
      .where(and(eq(seats.gameId, table.id), eq(seats.seat, seat), eq(seats.playerId, playerId)))
  })
  await writeAll(services, writes)
  return showOrders(visitor)
}
