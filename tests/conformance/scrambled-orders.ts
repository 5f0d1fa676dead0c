import type { Game } from '../../worker/engine/game.ts'
import type { Random } from '../../worker/engine/luck.ts'
import { ASK, DEFAULT_ORDERS, type Orders } from '../../worker/engine/orders.ts'
import type { State } from '../../worker/engine/state.ts'

export function anyOf<T>(items: readonly T[], random: Random) {
  return items[random(items.length)]
}

/** Any automatic policy for each kind, except that "ask me" stays wherever `asking` has it. */
export function scrambledOrders(
  game: Game,
  state: State,
  seat: number,
  random: Random,
  asking = DEFAULT_ORDERS,
): Orders {
  const policies = game.orderKinds.map(({ id, policies }) => [
    id,
    asking.policies[id] === ASK ? ASK : anyOf(Object.keys(policies), random),
  ])
  const armed = (game.armable?.(state, seat) ?? [])
    .filter(() => random(2) === 0)
    .map(({ card, triggers }) => [card, anyOf(Object.keys(triggers), random)])
  return { policies: Object.fromEntries(policies), armed: Object.fromEntries(armed) }
}
