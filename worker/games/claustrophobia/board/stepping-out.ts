import type { Frame } from '../../../engine/state.ts'
import { type Action, activationOf, stepsLeft } from '../phases/activation.ts'
import type { GameState, Warrior } from '../state.ts'
import { isHuman, nameOf } from '../warriors/roster.ts'
import { tileOf } from './map.ts'
import { departure, holderWarning, ifAllowed } from './movement.ts'

/** A Human's step off the Exit and out of the game. It is hindered like any other step. */
export function stepsOutside<Own>(
  state: GameState<Own>,
  human: Warrior,
  leaving: Frame,
  wanted: boolean,
): Action<Own>[] {
  const tile = tileOf(state, human)
  if (!isHuman(human) || tile.kind !== 'exit' || stepsLeft(state, human) === 0) return []
  const { blocked, holder } = departure(state, human, tile)
  if (blocked || (holder && activationOf(state, human)?.held)) return []
  return [
    {
      id: `${human.id}-leave`,
      label: `${nameOf(human)} leaves the tunnels for good`,
      final: holder !== undefined,
      quiet: holder === undefined,
      ...holderWarning(holder),
      worth: wanted && !holder ? 60 : -1,
      run: (turn) => turn.next(ifAllowed(human, holder, leaving)),
    },
  ]
}
