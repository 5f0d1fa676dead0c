import type { Frame } from '../../../engine/state.ts'
import { discardEvent, isOverHandLimit } from '../cards/hands.ts'
import { callTime, lastRoundOf } from '../ending.ts'
import { type Moment, rulesOf } from '../scenario.ts'
import type { GameState } from '../state.ts'
import { type GameChoice, type GameTurn, step } from '../steps.ts'
import type { Phase } from '../view.ts'
import { expireMarks } from '../warriors/roster.ts'
import { beginActions } from './action.ts'
import { beginThreat } from './destiny.ts'
import { beginInitiative } from './initiative.ts'

export const PHASE_NAMES: Record<Phase, string> = {
  'set-up': 'Set-up',
  initiative: 'Initiative',
  'human-action': 'Human Action',
  threat: 'Threat',
  'demon-action': 'Demon Action',
}

type PlayPhase = Exclude<Phase, 'set-up'>

/** Clears away what the phase ends, before the scenario has its say. */
function tidyFor(state: GameState, phase: PlayPhase): void {
  for (const warrior of state.warriors) {
    expireMarks(state, warrior, phase)
    warrior.done = false
    if (phase === 'threat' && warrior.kind === 'hellhound') warrior.die = 0
  }
  if (phase === 'initiative') {
    state.effects = state.effects.filter((effect) => effect === 'gather' || effect === 'map')
    state.tokens = state.tokens.filter(({ kind }) => kind !== 'teleport')
  }
  if (phase === 'threat') state.squares = {}
}

export const startPhase = step<{ phase: PlayPhase }>('start-phase', (turn, { phase }) => {
  const { state } = turn
  state.phase = phase
  if (phase === 'initiative') state.round++
  tidyFor(state, phase)
  turn.log(phase === 'initiative' ? `Round ${state.round}` : `${PHASE_NAMES[phase]} Phase`, {
    heading: true,
  })
  rulesOf(state).onPhaseStart?.(turn, phase)
  if (phase === 'initiative') turn.next(beginInitiative())
  else turn.next(phase === 'threat' ? beginThreat() : beginActions())
})

const endRound = step('end-round', (turn) => {
  if (turn.state.round >= lastRoundOf(turn.state)) callTime(turn)
  else turn.next(startPhase({ phase: 'initiative' }))
})

export const endPhase = step('end-phase', (turn) => {
  const { phase } = turn.state
  rulesOf(turn.state).onPhaseEnd?.(turn, phase)
  if (phase === 'initiative') turn.next(startPhase({ phase: 'human-action' }))
  else if (phase === 'human-action') turn.next(startPhase({ phase: 'threat' }))
  else if (phase === 'threat') turn.next(startPhase({ phase: 'demon-action' }))
  else turn.next(endRound())
})

/** Goes on to one of the Demon player's decisions, once his hand is within its limit. */
export const withinHandLimit = step<{ next: Frame }>('within-hand-limit', (turn, { next }) => {
  if (isOverHandLimit(turn.state)) turn.next(discardEvent(), withinHandLimit({ next }))
  else turn.next(next)
})

/** Makes each choice come back to the decision that offered it, unless it is the one that `ends`. */
export function repeating(choices: GameChoice[], again: () => Frame, ends?: string): GameChoice[] {
  // The choices are made afresh for each listing, and copying them all would slow every move.
  for (const choice of choices) {
    if (choice.id === ends) continue
    const { run } = choice
    choice.run = (turn: GameTurn) => {
      run(turn)
      turn.next(again())
    }
  }
  return choices
}

export function amended(state: GameState, moment: Moment, choices: GameChoice[]): GameChoice[] {
  return rulesOf(state).amend?.(state, moment, choices) ?? choices
}
