import { chanceOfLogOdds, weighedSum } from '../../../engine/odds.ts'
import { present, type Seat } from '../../../engine/state.ts'
import { rulesOf } from '../scenario.ts'
import { sideOf } from '../seats.ts'
import type { Night } from '../state.ts'
import { type Standing, standingOf } from './standing.ts'
import { WEIGHTS, type Weights } from './weights.ts'

function chanceBy(weights: Weights, standing: Standing): number {
  return chanceOfLogOdds(weighedSum(weights, standing))
}

/** The Heroes must both stay alive and finish in time, so they mind most whichever is in doubt. */
function heroChances(state: Night, standing: Standing): number {
  const { alive, inTime } = present(WEIGHTS[state.scenario], 'weights')
  return chanceBy(alive, standing) * chanceBy(inTime, standing)
}

export function judge(state: Night, seat: Seat): number {
  const heroes = heroChances(state, standingOf(state))
  return sideOf(state, seat) === 'heroes' ? heroes : 1 - heroes
}

/**
 * The Heroes' chances, marked down for the work that is left. One move ahead, it always looks
 * safe to put off a dangerous errand for just one more round.
 */
export function judgeInHaste(state: Night, searching = false): number {
  const standing = standingOf(state, searching)
  return heroChances(state, standing) * Math.exp(-(rulesOf(state).haste ?? 0) * standing.work)
}
