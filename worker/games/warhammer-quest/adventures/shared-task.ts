import type { Quest, Warrior } from '../state.ts'
import { inDungeon } from '../warriors/party.ts'

export function hasNotDoneIt(state: Quest, { id }: Warrior): boolean {
  return !state.didTask.includes(id)
}

/** The warriors in the dungeon who have yet to do their part. */
export function laggards(state: Quest): Warrior[] {
  return inDungeon(state).filter((warrior) => hasNotDoneIt(state, warrior))
}
