import type { Quest, Warrior } from '../state.ts'
import { inDungeon, leaderOf } from '../warriors/party.ts'
import { planOf } from './floor-plan.ts'
import { joinedTo, stairOf } from './sections.ts'
import { type Square, sectionOf } from './squares.ts'

/** For light alone, a warrior who is climbing counts as on the stair. */
export function sectionForLight(state: Quest, warrior: Warrior): number {
  return warrior.fate === 'climbing' ? (stairOf(state) ?? -1) : sectionOf(warrior.at)
}

function litFrom(state: Quest, section: number): number[] {
  return section < 0 ? [] : [section, ...joinedTo(state, section)]
}

export function litSections(state: Quest): number[] {
  return litFrom(state, sectionForLight(state, leaderOf(state)))
}

/** Who would be in the dark with this warrior on that section and the others where they are. */
export function strandedBy(state: Quest, mover: Warrior, section: number): Warrior[] {
  if (mover !== leaderOf(state)) return litSections(state).includes(section) ? [] : [mover]
  const lit = litFrom(state, section)
  return inDungeon(state).filter(
    (other) => other !== mover && !lit.includes(sectionForLight(state, other)),
  )
}

export type Sight = (from: Square, to: Square) => boolean

/** Line of sight, which needs both ends lit. It holds until the leader moves. */
export function sightIn(state: Quest): Sight {
  const lit = litSections(state)
  const plan = planOf(state)
  return (from, to) =>
    lit.includes(sectionOf(from)) && lit.includes(sectionOf(to)) && plan.sees(from, to)
}
