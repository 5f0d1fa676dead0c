import { counted } from '../../../../engine/phrases.ts'
import { sum } from '../../../../engine/piles.ts'
import { placeOf, tileName, tileOf } from '../../board/map.ts'
import { addToHeap, removeToken, tokensOfKind, tokensOn } from '../../board/tokens.ts'
import { type Action, activationOf } from '../../phases/activation.ts'
import type { Cause, GameState, Token, Warrior } from '../../state.ts'
import { type GameChoice, type GameTurn, rated } from '../../steps.ts'
import {
  addWarrior,
  headcount,
  isHuman,
  isTrog,
  nameOf,
  removeWarrior,
  warriorsOfKind,
} from '../../warriors/roster.ts'

export const CORPSES = 'the-hunt-begins/corpses'
export const NURSE = 'the-hunt-begins/nurse'
export const TO_GATHER = 6
export const CLEAN_DEATHS: Cause[] = ['melee', 'suicide', 'sanctified']

export interface Own {
  gathered: number
  /** The portal tokens on the Board of Destiny. */
  portals: number
}

export function corpsesLying(state: GameState): number {
  return sum(tokensOfKind(state, 'corpse').map(({ count }) => count))
}

export function livingTrogs(state: GameState): Warrior[] {
  return state.warriors.filter(isTrog)
}

/** How many more troglodytes can vanish before the Humans' goal is out of reach. */
export function earsToSpare(state: GameState<Own>): number {
  return state.own.gathered + corpsesLying(state) + livingTrogs(state).length - TO_GATHER
}

function heapInReach(state: GameState, warrior: Warrior): Token | undefined {
  if (!isHuman(warrior) || headcount(state, warrior.tile, 'demon') > 0) return undefined
  return tokensOn(state, warrior.tile, 'corpse')[0]
}

export function gather(turn: GameTurn<Own>, warrior: Warrior): void {
  const { state } = turn
  const heap = heapInReach(state, warrior)
  if (!heap) return
  removeToken(state, heap)
  state.own.gathered += heap.count
  turn.log(`${nameOf(warrior)} gathers ${counted(heap.count, 'corpse')}.`, {
    piece: warrior.id,
    topic: CORPSES,
  })
}

/** Any activation gathers as it begins. This one begins with nothing else. */
export function gatherActions(state: GameState, warrior: Warrior): Action<Own>[] {
  const heap = heapInReach(state, warrior)
  if (!heap || activationOf(state, warrior)) return []
  return [
    {
      id: `${warrior.id}-gather`,
      label: `${nameOf(warrior)} gathers ${counted(heap.count, 'corpse')}`,
      target: heap.id,
      worth: 25,
      run: () => {},
    },
  ]
}

export function rebirthChoices(state: GameState<Own>): GameChoice<Own>[] {
  if (warriorsOfKind(state, 'nurse').length > 0) return []
  return livingTrogs(state).map((trog) => ({
    id: `nurse-${trog.id}`,
    label: `The Nurse returns in place of ${nameOf(trog)}, on ${tileName(tileOf(state, trog))}`,
    piece: trog.id,
    // It hands the Humans a corpse, so it pays only while they need many more.
    intent: rated(state.own.gathered + corpsesLying(state) < 2 && trog.kind === 'trog' ? 1 : -1),
    run: (turn) => {
      removeWarrior(state, trog, 'dead')
      addToHeap(state, 'corpse', trog.tile, 1)
      const nurse = addWarrior(state, 'nurse', trog.tile, { id: 'nurse' })
      turn.log(`The Nurse is reborn, and ${nameOf(trog)} falls dead.`, {
        piece: nurse.id,
        place: placeOf(trog.tile),
        topic: NURSE,
      })
    },
  }))
}
