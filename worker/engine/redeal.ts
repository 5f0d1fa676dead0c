import type { Game } from './game.ts'
import { type Random, shuffled } from './luck.ts'
import { copyOf, type State, type Viewer } from './state.ts'

/** A copy of the state that the viewer could not tell from the real one. */
export function redealt<S extends State>(
  game: Game<S>,
  state: S,
  viewer: Viewer,
  random: Random,
): S {
  const copy = copyOf(state)
  game.redeal(copy, viewer, random)
  return copy
}

/**
 * Mixes the piles together and deals them back at their sizes, in place. It sorts before it
 * shuffles, so the deal depends on `random` alone and keeps no trace of the true order.
 */
export function redealPiles<T extends string | number>(
  piles: readonly T[][],
  random: Random,
): void {
  const pool = shuffled(([] as T[]).concat(...piles).sort(), random)
  let dealt = 0
  for (const pile of piles) {
    for (let index = 0; index < pile.length; index++) pile[index] = pool[dealt++] as T
  }
}
