import { placeOf } from '../board/map.ts'
import { removeToken } from '../board/tokens.ts'
import type { Warrior } from '../state.ts'
import type { GameTurn } from '../steps.ts'
import { nameOf, removeWarrior } from './roster.ts'

/** The warrior leaves the board alive and for good. Returns how many tokens went with it. */
export function leaveBoard(turn: GameTurn, warrior: Warrior, how: string, topic: string): number {
  const load = removeWarrior(turn.state, warrior, 'escaped')
  for (const token of load) removeToken(turn.state, token)
  turn.log(`${nameOf(warrior)} ${how}.`, { piece: warrior.id, place: placeOf(warrior.tile), topic })
  return load.length
}
