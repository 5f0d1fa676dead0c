import { percent } from '../../../engine/phrases.ts'
import { present } from '../../../engine/state.ts'
import { ITEMS } from '../data/items.ts'
import { DICE_BY_CUBES, SKILLS, type Skill } from '../data/skills.ts'
import { diceIn, sheetOf } from '../hero/sheet.ts'
import type { Hero } from '../state.ts'

/** A roll with everything declared. It passes if two of the dice add up to `target` or less. */
export interface Test {
  skill: Skill
  dice: number
  target: number
  keep: 'lowest' | 'highest'
  /** The Gnome's second skill. */
  second?: Skill
  /** A black weapon is used, so the cubes that it wins are black. */
  black?: true
  counsel?: true
}

export function keptSum(faces: readonly number[], keep: Test['keep']): number {
  const sign = keep === 'lowest' ? 1 : -1
  let best = Number.POSITIVE_INFINITY
  let next = Number.POSITIVE_INFINITY
  for (const face of faces) {
    next = Math.min(next, Math.max(best, sign * face))
    best = Math.min(best, sign * face)
  }
  return sign * (best + next)
}

/** How many throws of so many dice have two lowest that add up to `target` or less. */
function lowThrows(dice: number, target: number): number {
  let throws = 0
  for (let low = 1; low <= 6 && 2 * low <= target; low++) {
    const higher = 6 - low
    const withThatLowest = (higher + 1) ** dice - higher ** dice
    // Such a throw fails only if one die is that low and all the others are too high for it.
    const tooHigh = Math.max(0, 6 - (target - low))
    throws += withThatLowest - dice * tooHigh ** (dice - 1)
  }
  return throws
}

/** By dice, then by target. */
const LOW_CHANCES = Array.from({ length: Math.max(...DICE_BY_CUBES) + 1 }, (_, dice) =>
  Array.from({ length: 12 }, (_, target) => lowThrows(dice, target) / 6 ** dice),
)

export function chanceOf({ dice, target, keep }: Pick<Test, 'dice' | 'target' | 'keep'>): number {
  if (target < 2) return 0
  if (target >= 12) return 1
  const chances = present(LOW_CHANCES[dice], 'number of dice')
  // Turned upside down, the highest two dice are the lowest two, and a sum of s becomes 14 - s.
  return keep === 'lowest' ? (chances[target] ?? 0) : 1 - (chances[13 - target] ?? 0)
}

export function oddsOf(test: Test): string {
  const dice = test.dice > 2 ? `${test.keep} 2 of ${test.dice} dice` : '2 dice'
  return `${percent(chanceOf(test))} to pass: ${test.target} or less on ${dice}`
}

export function skillsNamed({ skill, second }: Pick<Test, 'skill' | 'second'>): string {
  return second ? `${skill} and ${second}` : skill
}

/** The best try in a skill. A Gnome adds whichever of `seconds` helps him most. */
export function earnestTest(
  hero: Hero,
  skill: Skill,
  modifier: number,
  seconds: readonly Skill[] = SKILLS,
): Test {
  const dice = diceIn(hero, skill)
  const target = hero.skills[skill].number + modifier
  let best: Test = { skill, dice, target, keep: 'lowest' }
  if (!sheetOf(hero).addsSecondSkill) return best
  for (const second of seconds) {
    if (second === skill) continue
    const joint: Test = {
      skill,
      second,
      dice: Math.max(dice, diceIn(hero, second)),
      target: target + hero.skills[second].number,
      keep: 'lowest',
    }
    if (!best.second || chanceOf(joint) > chanceOf(best)) best = joint
  }
  return best
}

/** The best way to fail: no bonus, and the two highest dice. */
export function thrownTest(hero: Hero, skill: Skill, modifier: number): Test {
  const target = hero.skills[skill].number + modifier
  return { skill, dice: diceIn(hero, skill), target, keep: 'highest' }
}

/** With two dice and no bonus there is nothing to hold back, so trying to lose is not offered. */
export function isSameRoll(a: Test, b: Test): boolean {
  return a.skill === b.skill && a.target === b.target && a.dice === 2 && b.dice === 2
}

/** The best try outside combat, where weapons do not count. */
export function peacefulTest(hero: Hero, skill: Skill, modifier: number): Test {
  const bonus = skill === 'magic' ? (sheetOf(hero).bonusToPeacefulMagic ?? 0) : 0
  return earnestTest(hero, skill, modifier + bonus)
}

/** What his black weapon adds to a skill, or what all his other weapons do. */
export function weaponBonus(hero: Hero, skill: Skill, black: boolean): number {
  let total = 0
  for (const item of hero.items) {
    const face = ITEMS[item]
    if (Boolean(face.black) === black && face.skills?.includes(skill)) total += face.bonus ?? 0
  }
  return total
}
