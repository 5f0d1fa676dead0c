import { chanceOfLogOdds } from '../../../engine/odds.ts'
import { present } from '../../../engine/state.ts'
import type { GameState } from '../state.ts'
import type { Team } from '../view.ts'
import { signsOf } from './signs.ts'
import fitted from './weights.json' with { type: 'json' }

/** By scenario and by the side to move, in the order of `signsOf`. `npm run fit` writes them. */
const WEIGHTS: Record<string, Record<Team, number[]>> = fitted

export function sideToMove({ phase }: GameState): Team {
  return phase === 'threat' || phase === 'demon-action' ? 'demon' : 'human'
}

export function chanceBy(weights: readonly number[], signs: readonly number[]): number {
  let edge = 0
  for (let index = 0; index < signs.length; index++) {
    edge += (weights[index] ?? 0) * (signs[index] ?? 0)
  }
  return chanceOfLogOdds(edge)
}

/** The Humans' chance of winning. It is at its best as a side's turn begins. */
export function humanProspects(state: GameState): number {
  const weights = present(WEIGHTS[state.scenario], `weights for ${state.scenario}: run npm run fit`)
  return chanceBy(weights[sideToMove(state)], Object.values(signsOf(state)))
}
