import { planOf } from '../dungeon/floor-plan.ts'
import { isOnStair, sectionAt, stairOf } from '../dungeon/sections.ts'
import { type Square, sectionOf } from '../dungeon/squares.ts'
import type { QuestTurn } from '../kit.ts'
import type { Monster, Quest, Warrior } from '../state.ts'
import { isStanding, isUnder } from '../warriors/party.ts'

export function isMissileTarget(warrior: Warrior): boolean {
  return isStanding(warrior) && !warrior.inPit && !isUnder(warrior, 'invisibility-ring')
}

export function isMeleeTarget(warrior: Warrior): boolean {
  return isMissileTarget(warrior) && !isUnder(warrior, 'levitate')
}

export function attackersOf(state: Quest, warrior: Warrior, besides: Monster): Monster[] {
  return state.monsters.filter((monster) => monster !== besides && monster.target === warrior.id)
}

/** The warrior who measures least. Later measures break ties, and then a die does. */
export function leastBy(
  turn: QuestTurn,
  warriors: readonly Warrior[],
  ...measures: ((warrior: Warrior) => number)[]
): Warrior {
  let tied = warriors
  for (const measure of measures) {
    const scores = tied.map(measure)
    const least = Math.min(...scores)
    tied = tied.filter((_, index) => scores[index] === least)
  }
  return turn.pick(tied)
}

function isBeyondStair(state: Quest, square: Square, stair: number): boolean {
  let section: number | null = sectionOf(square)
  while (section !== null && section > stair) section = sectionAt(state, section).parent
  return section === stair
}

/** Whether a monster could walk up to the warrior if no model were in the way. */
export function hasRoute(state: Quest, from: Square, { at }: Warrior): boolean {
  if (!Number.isFinite(planOf(state).distance(at, from))) return false
  const stair = stairOf(state)
  if (stair === null || isOnStair(state, at)) return true
  return isBeyondStair(state, from, stair) === isBeyondStair(state, at, stair)
}
