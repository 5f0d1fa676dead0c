import type { Decision } from '../../../engine/steps.ts'
import { exploreChoices } from '../board/exploring.ts'
import { moveChoices } from '../board/movement.ts'
import { advantageChoices } from '../cards/advantages.ts'
import { eventChoices, rubbleActions } from '../cards/events.ts'
import { blessingChoices, giftChoices } from '../cards/gifts.ts'
import { attackChoices } from '../combat/attacks.ts'
import { rulesOf } from '../scenario.ts'
import { type GameState, SEATS, type Warrior } from '../state.ts'
import { decision, type GameChoice, type GameTurn, type Intent, step } from '../steps.ts'
import type { Team } from '../view.ts'
import { findWarrior, nameOf, warriorsOf } from '../warriors/roster.ts'
import { actionChoices, activate, endActivation, hasAttackLeft, stepsLeft } from './activation.ts'
import { amended, endPhase, repeating, withinHandLimit } from './round.ts'

function actingTeam(state: GameState): Team {
  return state.phase === 'human-action' ? 'human' : 'demon'
}

function specialChoices(state: GameState, warrior: Warrior): GameChoice[] {
  const actions = [
    ...rubbleActions(state, warrior),
    ...(rulesOf(state).actions?.(state, warrior) ?? []),
  ]
  return actionChoices(state, warrior, actions)
}

function warriorChoices(state: GameState, warrior: Warrior): GameChoice[] {
  return [
    ...giftChoices(state, warrior),
    ...attackChoices(state, warrior),
    ...moveChoices(state, warrior),
    ...exploreChoices(state, warrior),
    ...specialChoices(state, warrior),
  ]
}

function stillToAct(state: GameState): Warrior[] {
  return warriorsOf(state, actingTeam(state)).filter((warrior) => !warrior.done)
}

/** Those who never acted get an empty activation, for the rules that begin or end one. */
const finishActivations = step('finish-activations', (turn) => {
  endActivation(turn)
  const [idle] = stillToAct(turn.state)
  if (idle) activate(turn, idle)
  turn.next(idle ? finishActivations() : endPhase())
})

function acting(team: Team): Decision<GameState, Intent, void> {
  const phase = team === 'human' ? 'human-action' : 'demon-action'
  return {
    seat: () => SEATS[team],
    ask: (state) => {
      const active = findWarrior(state, state.activation?.warrior)
      if (active)
        return `Go on with ${nameOf(active)}, switch to another warrior for good, or end your turn.`
      return stillToAct(state).length > 0
        ? 'Move and attack with your warriors, one at a time.'
        : 'All your warriors have acted. End your turn.'
    },
    topic: 'rule/activation',
    secret: true,
    deliberate: true,
    choices: (state) => {
      const end: GameChoice = {
        id: 'end',
        label: 'End the turn',
        pass: true,
        final: true,
        run: (turn: GameTurn) => turn.next(finishActivations()),
      }
      const choices: GameChoice[] = []
      for (const warrior of stillToAct(state)) choices.push(...warriorChoices(state, warrior))
      choices.push(
        ...(team === 'human'
          ? [...blessingChoices(state), ...advantageChoices(state, phase)]
          : eventChoices(state, phase)),
        end,
      )
      return repeating(amended(state, phase, choices), beginActions, end.id)
    },
  }
}

const humansAct = decision('humans-act', {
  ...acting('human'),
  lesson:
    'Each Human may move and then attack, or attack and then move; stepping through an open ' +
    'doorway explores a new tile. Nobody can leave a tile on which the enemy outnumbers them.',
})

const demonsAct = decision('demons-act', {
  ...acting('demon'),
  lesson:
    'Each of your warriors may move and then attack, or attack and then move. Six hits kill a ' +
    'Human, and Humans who are outnumbered on a tile cannot leave it.',
})

function isSpent(state: GameState, warrior: Warrior): boolean {
  return (
    !hasAttackLeft(state, warrior) &&
    stepsLeft(state, warrior) === 0 &&
    specialChoices(state, warrior).length === 0
  )
}

export const beginActions = step('begin-actions', (turn) => {
  const { state } = turn
  const active = findWarrior(state, state.activation?.warrior)
  if (active && isSpent(state, active)) endActivation(turn)
  turn.next(actingTeam(state) === 'human' ? humansAct() : withinHandLimit({ next: demonsAct() }))
})
