import type { Play } from '../kit.ts'
import { rulesOf } from '../scenarios/index.ts'
import type { Underworld } from '../state.ts'

/** The cube that ends the game. */
export const LAST_CUBE = 11

export function lastOrdinaryRound(state: Underworld): number {
  return rulesOf(state).overtimeAfter(state.players)
}

export function inOvertime(state: Underworld): boolean {
  return state.round > lastOrdinaryRound(state)
}

/** Whether a cube is added when this round ends. */
export function clockRuns(state: Underworld): boolean {
  const hastened = state.arrivedIn !== null && state.round > state.arrivedIn
  return inOvertime(state) || (rulesOf(state).growsEachRound && hastened)
}

export function canRelieve(state: Underworld): boolean {
  return state.doom > 0 && !inOvertime(state)
}

export function addDoom(turn: Play, cause: string): void {
  turn.state.doom++
  turn.log(`${cause}: the Damned One has ${turn.state.doom} of ${LAST_CUBE} cubes.`, {
    topic: 'damned-board',
  })
}

export function relieve(turn: Play, cubes: number): void {
  const { state } = turn
  if (!canRelieve(state)) return
  state.doom = Math.max(0, state.doom - cubes)
  turn.log(`The Damned One weakens, and has ${state.doom} of ${LAST_CUBE} cubes.`, {
    topic: 'damned-board',
  })
}
