import type { Seat } from '../../engine/state.ts'
import { expire } from './effects.ts'
import type { Night, Side } from './state.ts'

/** Clears away all that lasted only for the turn before. */
export function beginTurnOf(state: Night, side: Side, actor: Seat): void {
  Object.assign(state, {
    side,
    actor,
    opening: true,
    moved: [],
    held: [],
    attacked: [],
    activated: [],
    benched: [],
  })
  expire(state, 'turn-ends')
  expire(state, side === 'heroes' ? 'hero-turn' : 'zombie-turn')
  if (state.betsy) state.betsy.fresh = false
  for (const hero of state.heroes) {
    for (const item of hero.items) delete item.usedBy
  }
}
