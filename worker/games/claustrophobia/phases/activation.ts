import type { ChoiceFace } from '../../../engine/choice.ts'
import { invokePassiveGift } from '../cards/gifts.ts'
import { rulesOf } from '../scenario.ts'
import type { Activation, GameState, Warrior } from '../state.ts'
import type { GameChoice, GameTurn, Intent } from '../steps.ts'
import { expireMarks, findWarrior } from '../warriors/roster.ts'
import { statsOf } from '../warriors/stats.ts'

/** Something that a scenario lets a warrior do. The core sets `piece` and begins the activation. */
export interface Action<Own = unknown> extends ChoiceFace, Pick<GameChoice, 'quiet'> {
  /**
   * What it uses up. The core offers it only while that is left. A "combat-action" is an attack
   * that needs CBT 1 or more. "activation" ends the activation once the action has run.
   */
  uses?: 'attack' | 'combat-action' | 'step' | 'activation'
  /** How much the bot wants it: see `Intent`. */
  worth: number
  run(turn: GameTurn<Own>): void
}

/** Its activation, if that is under way. */
export function activationOf(state: GameState, warrior: Warrior): Activation | undefined {
  return state.activation?.warrior === warrior.id ? state.activation : undefined
}

/** It has neither moved nor attacked, and still may. */
export function isFresh(state: GameState, warrior: Warrior): boolean {
  const activation = activationOf(state, warrior)
  return !warrior.done && (!activation || (activation.spent === 0 && !activation.attacked))
}

export function hasAttackLeft(state: GameState, warrior: Warrior): boolean {
  return !warrior.done && !activationOf(state, warrior)?.attacked
}

export function mayFight(state: GameState, warrior: Warrior): boolean {
  return hasAttackLeft(state, warrior) && (rulesOf(state).mayFight?.(state, warrior) ?? true)
}

export function stepsLeft(state: GameState, warrior: Warrior): number {
  const activation = activationOf(state, warrior)
  if (warrior.done || activation?.stopped) return 0
  return Math.max(0, statsOf(state, warrior).mvt - (activation?.spent ?? 0))
}

/** A move cannot go on after an attack that interrupted it. */
export function spendAttack(state: GameState, warrior: Warrior): void {
  const activation = activationOf(state, warrior)
  if (!activation) return
  activation.attacked = true
  if (activation.spent > 0) activation.stopped = true
}

export function spendSteps(state: GameState, warrior: Warrior, steps: number): void {
  const activation = activationOf(state, warrior)
  if (activation) activation.spent += steps
}

export function stopMoving(state: GameState, warrior: Warrior): void {
  const activation = activationOf(state, warrior)
  if (activation) activation.stopped = true
}

export function endActivation(turn: GameTurn): void {
  const { state } = turn
  const warrior = findWarrior(state, state.activation?.warrior)
  if (warrior) {
    rulesOf(state).onActivationEnd?.(turn, warrior)
    warrior.done = true
    expireMarks(state, warrior, 'activation')
  }
  state.activation = null
}

/** Makes this the active warrior, which ends the activation of any other. */
export function activate(turn: GameTurn, warrior: Warrior): void {
  const { state } = turn
  if (activationOf(state, warrior)) return
  endActivation(turn)
  state.activation = {
    warrior: warrior.id,
    from: warrior.tile,
    spent: 0,
    attacked: false,
    stopped: false,
    held: false,
  }
  invokePassiveGift(turn, warrior)
  rulesOf(state).onActivationStart?.(turn, warrior)
}

/** Makes `face` into a choice that is part of the warrior's activation. */
export function deed(
  warrior: Warrior,
  face: ChoiceFace & Pick<GameChoice, 'quiet'>,
  intent: Intent,
  run: (turn: GameTurn) => void,
): GameChoice {
  const perform = (turn: GameTurn): void => {
    activate(turn, warrior)
    run(turn)
  }
  return Object.assign(face, { piece: warrior.id, intent, run: perform })
}

function canAfford(state: GameState, warrior: Warrior, { uses }: Action): boolean {
  if (uses === 'step') return stepsLeft(state, warrior) > 0
  if (uses === 'attack') return hasAttackLeft(state, warrior)
  if (uses === 'combat-action') return mayFight(state, warrior) && statsOf(state, warrior).cbt > 0
  return true
}

export function actionChoices(
  state: GameState,
  warrior: Warrior,
  actions: readonly Action[],
): GameChoice[] {
  return actions
    .filter((action) => canAfford(state, warrior, action))
    .map(({ uses, worth, run, ...face }) =>
      deed(warrior, face, { type: 'rated', worth, warrior }, (turn) => {
        if (uses === 'step') spendSteps(state, warrior, 1)
        if (uses === 'attack' || uses === 'combat-action') spendAttack(state, warrior)
        run(turn)
        if (uses === 'activation') endActivation(turn)
      }),
    )
}
