import type { Quest } from '../state.ts'
import { planOf } from './floor-plan.ts'
import { isOnStair, sectionAt, squaresOf } from './sections.ts'
import { inSquareOrder, type Square, sectionOf } from './squares.ts'

export function occupiedSquares({ warriors, monsters }: Quest): Set<Square> {
  const occupied = new Set<Square>()
  for (const { at } of warriors) occupied.add(at)
  for (const { at } of monsters) occupied.add(at)
  return occupied
}

export function emptySquaresOf(state: Quest, sections: readonly number[]): Square[] {
  const plan = planOf(state)
  const occupied = occupiedSquares(state)
  const squares: Square[] = []
  for (const section of sections) squares.push(...squaresOf(state, section))
  return inSquareOrder(squares.filter((square) => !occupied.has(square) && plan.isFloor(square)))
}

/** Monsters keep off the spiral stair, and out of sections that no warrior has entered. */
export function isOpenToMonsters(state: Quest, square: Square): boolean {
  return sectionAt(state, sectionOf(square)).entered && !isOnStair(state, square)
}
