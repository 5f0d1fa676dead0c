import type { LookAhead, Rated } from '../../../engine/game.ts'
import { rulesOf } from '../scenario.ts'
import type { GameState } from '../state.ts'
import type { Intent } from '../steps.ts'
import { humanProspects, sideToMove } from './prospects.ts'
import { rivalsOf } from './rivals.ts'

/** With a side's chances below this, the search finds next to nothing for either. */
const SETTLED = 0.04

/** Each choice is judged where the turn ends. Many choices in one world beat few in many. */
export function lookAhead(
  state: GameState,
  rated: readonly Rated<GameState, Intent>[],
): LookAhead<GameState> | null {
  const side = sideToMove(state)
  if (state.phase === 'set-up' || side === rulesOf(state).guide.unjudged) return null
  const prospects = humanProspects(state)
  if (prospects < SETTLED || prospects > 1 - SETTLED) return null
  return {
    rivals: rivalsOf(state, rated),
    worlds: 3,
    finalists: 2,
    margin: 0.02 * prospects * (1 - prospects),
    ripe: (now) => sideToMove(now) !== side,
  }
}
