import { present, type Seat } from '../../../engine/state.ts'
import { HEROES, type HeroKind, type HeroSheet } from '../data/heroes.ts'
import { ITEMS, type ItemId } from '../data/items.ts'
import { DICE_BY_CUBES, SKILLS, type Skill } from '../data/skills.ts'
import type { Hero, Track, Underworld } from '../state.ts'

export function newHero(seat: Seat, kind: HeroKind): Hero {
  const { skills, life, gold } = HEROES[kind]
  const track = (skill: Skill): Track => ({ number: skills[skill], coloured: 0, black: 0 })
  return {
    seat,
    kind,
    at: 'styx',
    skills: { melee: track('melee'), ranged: track('ranged'), magic: track('magic') },
    life,
    gold,
    items: [],
    tasks: [],
    slowed: 0,
    held: 0,
    raises: 0,
    lowerings: 0,
  }
}

export function heroAt(state: Underworld, seat: Seat): Hero | undefined {
  return state.heroes.find((hero) => hero.seat === seat)
}

export function heroOf(state: Underworld, seat: Seat): Hero {
  return present(heroAt(state, seat), 'hero')
}

export function activeHero(state: Underworld): Hero {
  return heroOf(state, state.active)
}

export function activeSeat(state: Underworld): Seat {
  return state.active
}

export function sheetOf(hero: Hero): HeroSheet {
  return HEROES[hero.kind]
}

export function nameOf(hero: Hero): string {
  return sheetOf(hero).name
}

export function cubesIn(hero: Hero, skill: Skill): number {
  return hero.skills[skill].coloured + hero.skills[skill].black
}

export function diceIn(hero: Hero, skill: Skill): number {
  return present(DICE_BY_CUBES[cubesIn(hero, skill)], 'dice for a track')
}

export function blackCubes({ skills }: Hero): number {
  return skills.melee.black + skills.ranged.black + skills.magic.black
}

export function colouredCubes({ skills }: Hero): number {
  return skills.melee.coloured + skills.ranged.coloured + skills.magic.coloured
}

export function taintedSkills(hero: Hero): Skill[] {
  return SKILLS.filter((skill) => hero.skills[skill].black > 0)
}

export function leastPractised(hero: Hero): Skill[] {
  const fewest = Math.min(...SKILLS.map((skill) => cubesIn(hero, skill)))
  return SKILLS.filter((skill) => cubesIn(hero, skill) === fewest)
}

export function movementOf(hero: Hero): number {
  const footwear = hero.items.reduce((steps, item) => steps + (ITEMS[item].movement ?? 0), 0)
  return sheetOf(hero).movement - hero.slowed + footwear
}

export function woundsOf(hero: Hero): number {
  return sheetOf(hero).life - hero.life
}

export function lifeLeftIn(state: Underworld, item: ItemId): number {
  return (ITEMS[item].artificialLife ?? 0) - (state.dents[item] ?? 0)
}

export function totalLife(state: Underworld, hero: Hero): number {
  return hero.items.reduce((life, item) => life + lifeLeftIn(state, item), hero.life)
}

/** The last natural life can be lost, but never paid. */
export function canSpareLife(state: Underworld, hero: Hero): boolean {
  return totalLife(state, hero) > 1
}

export function specialWeaponOf(hero: Hero): ItemId | undefined {
  return hero.items.find((item) => ITEMS[item].special && ITEMS[item].skills)
}

export function hasBlackCubeFor(hero: Hero, weapon: ItemId): boolean {
  return ITEMS[weapon].skills?.some((skill) => hero.skills[skill].black > 0) ?? false
}
