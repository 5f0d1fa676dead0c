import { bestBy } from '../../../engine/preference.ts'
import { clockRuns, LAST_CUBE, lastOrdinaryRound } from '../damned/board.ts'
import { chanceToPrevail, worthyWeapon } from '../damned/finale.ts'
import { ITEMS } from '../data/items.ts'
import { SKILLS, type Skill } from '../data/skills.ts'
import { blackCubes, colouredCubes, sheetOf, specialWeaponOf, totalLife } from '../hero/sheet.ts'
import { laidTile } from '../map/layout.ts'
import { rulesOf } from '../scenarios/index.ts'
import type { Hero, Underworld } from '../state.ts'

/** What a bot makes of its position before it weighs any choice. */
export interface Mind {
  state: Underworld
  hero: Hero
  /** How much each skill will matter in the last fight, from 0 to 1. */
  stakes: Record<Skill, number>
  /** The chance of winning the last fight as he is. It is 0 without a worthy weapon. */
  prospect: number
  /** His black cubes, less those of the darkest rival. */
  darkLead: number
  /** He has given up on the Damned One, and plays to hold the most black cubes. */
  dark: boolean
}

function stakesOf(state: Underworld, hero: Hero): Record<Skill, number> {
  const { skillsToStrike } = rulesOf(state)
  const strikesWithAll = !skillsToStrike('trident', ['magic']).includes('magic')
  if (strikesWithAll) return { melee: 0.8, ranged: 0.8, magic: 1 }
  const weapon = specialWeaponOf(hero)
  const promise = (skill: Skill): number => hero.skills[skill].number - 2 * hero.skills[skill].black
  const aim = bestBy((weapon && ITEMS[weapon].skills) || SKILLS, promise) ?? 'magic'
  const second = bestBy(
    SKILLS.filter((skill) => skill !== aim),
    promise,
  )
  const rest = weapon === 'trident' ? 0.5 : weapon ? 0.15 : 0.45
  const stakes = { melee: rest, ranged: rest, magic: rest }
  stakes[aim] = 1
  if (second && sheetOf(hero).addsSecondSkill) stakes[second] = 0.9
  return stakes
}

function despairs({ state, hero, prospect, darkLead }: Mind): boolean {
  if (state.heroes.length === 1) return false
  if (state.arrivedIn !== null && prospect > 0.3) return false
  if (state.round > lastOrdinaryRound(state) - 10) return true
  if (darkLead <= -3 && LAST_CUBE - state.doom <= 3) return true
  const canHoldBack = colouredCubes(hero) > 0 && laidTile(state, 'lethe') !== undefined
  const cubesLeft = LAST_CUBE - state.doom
  if (darkLead > 0 && cubesLeft <= Math.min(3, darkLead)) return true
  return cubesLeft <= (canHoldBack ? 0 : 1) || (darkLead < 0 && cubesLeft <= (canHoldBack ? 1 : 2))
}

export function mindOf(state: Underworld, hero: Hero): Mind {
  const weapon = worthyWeapon(hero)
  const rivals = state.heroes.filter((other) => other !== hero)
  const mind = {
    state,
    hero,
    stakes: stakesOf(state, hero),
    prospect: weapon ? chanceToPrevail(state, hero, weapon, totalLife(state, hero)) : 0,
    darkLead: blackCubes(hero) - Math.max(0, ...rivals.map(blackCubes)),
    dark: false,
  }
  mind.dark = despairs(mind)
  return mind
}

/** From 0 at the start to 1 at overtime. */
export function lateness({ state }: Mind): number {
  return (state.round / lastOrdinaryRound(state)) ** 2
}

/** The least chance at which the last fight is worth the risk of death. */
export function nerveOf({ state, hero }: Mind): number {
  if (clockRuns(state)) return 0
  const rivalArmed = state.heroes.some((other) => other !== hero && worthyWeapon(other))
  const waited = state.round - (state.arrivedIn ?? state.round)
  return Math.max(0.1, (rivalArmed ? 0.35 : 0.6) - 0.02 * waited)
}
