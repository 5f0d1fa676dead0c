import { winFor } from '../../engine/results.ts'
import type { Result } from '../../engine/state.ts'
import { rulesOf } from './scenario.ts'
import { seatsOf } from './seats.ts'
import type { Night, Side } from './state.ts'

export function victory(state: Night, side: Side, reason: string): Result {
  const winners = side === 'heroes' ? 'Heroes' : 'Zombies'
  return winFor(seatsOf(state, side), state.players, `${reason} The ${winners} win.`)
}

/** If both sides get there at once, the Zombies win. */
export function verdict(state: Night): Result | null {
  if (state.round === 0) return null
  const rules = rulesOf(state)
  const disaster =
    rules.zombiesWin?.(state) ??
    (state.dead.length >= rules.deaths ? `${state.dead.length} Heroes are dead.` : null)
  if (disaster) return victory(state, 'zombies', disaster)
  const triumph = rules.heroesWin?.(state)
  return triumph ? victory(state, 'heroes', triumph) : null
}
