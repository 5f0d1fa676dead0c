import { levelResult, winFor } from '../../engine/results.ts'
import type { Result } from '../../engine/state.ts'
import { rulesOf, type Verdict } from './scenario.ts'
import { type GameState, SEATS } from './state.ts'
import type { GameTurn } from './steps.ts'
import { humans, isHuman, removeWarrior } from './warriors/roster.ts'

export const ROUND_LIMIT = 30

export function lastRoundOf(state: GameState): number {
  return rulesOf(state).lastRound ?? ROUND_LIMIT
}

export function humansWin(summary: string): Verdict {
  return { winner: 'human', summary: `The Humans win: ${summary}.` }
}

export function demonsWin(summary: string): Verdict {
  return { winner: 'demon', summary: `The Demon player wins: ${summary}.` }
}

export function drawn(summary: string): Verdict {
  return { winner: null, summary: `A draw: ${summary}.` }
}

export function byPoints(human: number, demon: number): Verdict {
  const tally = `${Math.max(human, demon)} points to ${Math.min(human, demon)}`
  const verdict = human === demon ? drawn : human > demon ? humansWin : demonsWin
  return { ...verdict(tally), scores: [human, demon] }
}

function resultOf({ winner, summary, scores }: Verdict): Result {
  return winner
    ? winFor([SEATS[winner]], 2, summary, scores)
    : levelResult('draw', 2, summary, scores)
}

export function verdictOn(state: GameState): Result | null {
  if (state.phase === 'set-up') return null
  const rules = rulesOf(state)
  const verdict = rules.verdict(state)
  if (verdict) return resultOf(verdict)
  if (state.warriors.some(isHuman)) return null
  return resultOf(rules.lastWord?.(state) ?? demonsWin('no Human is left in the tunnels'))
}

export function callTime(turn: GameTurn): void {
  const { state } = turn
  const scored = rulesOf(state).timeUp?.(state)
  if (scored) {
    turn.finish(resultOf(scored))
    return
  }
  turn.log('The last lamp goes out. No Human still in the tunnels is seen again.', {
    topic: 'rule/ending',
  })
  for (const human of humans(state)) removeWarrior(state, human, 'dead')
}
