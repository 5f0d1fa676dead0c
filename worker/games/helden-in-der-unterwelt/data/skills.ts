export const SKILLS = ['melee', 'ranged', 'magic'] as const
export type Skill = (typeof SKILLS)[number]

export const GERMAN_SKILLS: Record<Skill, string> = {
  melee: 'Nahkampf',
  ranged: 'Fernkampf',
  magic: 'Magie',
}

export const LOWEST_SKILL = 2
export const HIGHEST_SKILL = 11

/** The dice that a skill rolls, by the number of cubes on its track. */
export const DICE_BY_CUBES: readonly number[] = [2, 3, 3, 4, 4, 4, 5]
export const TRACK_LENGTH = DICE_BY_CUBES.length - 1
