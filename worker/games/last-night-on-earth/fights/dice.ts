import { percent } from '../../../engine/phrases.ts'
import { present } from '../../../engine/state.ts'
import { HEROES, heroName } from '../components/heroes.ts'
import { effectsOn, isActive, isUnder } from '../effects.ts'
import { companionsOf, heroOf, holds, zombieName, zombieOf } from '../figures.ts'
import { rulesOf } from '../scenario.ts'
import type { Aim, Fight, Hero, Night, Zombie } from '../state.ts'
import { townOf } from '../town/town.ts'

/** How a fight stands, for the Hero. */
export type Outcome = 'lost' | 'fended-off' | 'wounds' | 'kills'

export function fightOf(state: Night): Fight {
  return present(state.fight, 'fight')
}

export function fighterOf(state: Night): Hero {
  return heroOf(state, state.fight?.hero)
}

function onHomeGround(state: Night, hero: Hero): boolean {
  const { homeGround } = HEROES[hero.id]
  if (!homeGround) return false
  const town = townOf(state)
  return town.corn.includes(hero.at) || homeGround.some((id) => town.buildingAt(hero.at)?.id === id)
}

export function heroDiceCount(state: Night, hero: Hero): number {
  const companions = companionsOf(state, hero)
  let dice = 2
  if (holds(hero, 'cross')) dice++
  if (onHomeGround(state, hero)) dice++
  if (companions.some(({ id }) => HEROES[id].inspires)) dice++
  for (const { card, hero: bearer } of state.effects) {
    if (bearer !== hero.id) continue
    if (card === 'faith' || card === 'jeb' || card === 'resolve' || card === 'rage') dice++
    if (card === 'denial' || (card === 'angst' && companions.length > 0)) dice--
  }
  return Math.max(1, dice)
}

export function zombieDiceCount(state: Night, zombie: Zombie): number {
  const frenzies = state.effects.filter(
    ({ card }) => card === 'cornered' || (card === 'nightmare' && zombie.was),
  )
  return 1 + 2 * frenzies.length
}

export function winsTies(state: Night, hero: Hero): boolean {
  return Boolean(
    HEROES[hero.id].winsTies ||
      holds(hero, 'book') ||
      effectsOn(state, 'resolve', hero.id).length > 0 ||
      isActive(state, 'cornered') ||
      rulesOf(state).winsTies?.(state, hero),
  )
}

/** What the Hero's best die must show to win. */
export function neededToWin(state: Night): number {
  const { dice, used } = fightOf(state)
  const ties = used.includes('crowbar') || winsTies(state, fighterOf(state))
  return Math.max(...dice.zombies) + (ties ? 0 : 1)
}

/** How far the Hero's best die is above what it needs. It is negative while the Hero is losing. */
export function leadOf(state: Night): number {
  return Math.max(...fightOf(state).dice.heroes) - neededToWin(state)
}

export function outcomeOf(state: Night): Outcome {
  if (leadOf(state) < 0) return 'lost'
  const { dice, used, hero } = fightOf(state)
  if (used.includes('chainsaw') || used.includes('get-back') || isUnder(state, 'rage', hero))
    return 'kills'
  return new Set(dice.heroes).size < dice.heroes.length ? 'wounds' : 'fended-off'
}

const PROSPECTS: Record<Outcome, string> = {
  lost: 'the Hero is wounded',
  'fended-off': 'the Zombie is only fended off',
  wounds: 'the Zombie is wounded',
  kills: 'the Zombie is killed',
}

export function describeFight(state: Night): string {
  const { hero, zombie, dice } = fightOf(state)
  const foe = zombieName(zombieOf(state, zombie))
  return `${heroName(hero)} has ${dice.heroes.join(', ')} and ${foe} has ${dice.zombies.join(', ')}. As it stands, ${PROSPECTS[outcomeOf(state)]}.`
}

const MOST_DICE_TO_PICK_FREELY = 6

/** The different sets of dice to pick. Of very many, only the highest few or the lowest few. */
export function selectionsOf(dice: readonly number[]): Aim[] {
  const sorted = dice.toSorted((a, b) => b - a)
  let sets: number[][] = [[]]
  if (dice.length > MOST_DICE_TO_PICK_FREELY) {
    sets = sorted.flatMap((_, index) => [sorted.slice(0, index + 1), sorted.slice(index)])
  } else {
    for (const face of sorted) sets = sets.flatMap((set) => [[...set, face], set])
  }
  const unique = new Map(sets.map((faces) => [faces.join(), faces]))
  unique.delete('')
  return [...unique.values()].map((faces) => ({ faces }))
}

/** The chances of a Hero's win, and of a win with doubles, before any card or Weapon. */
export function chancesOf(
  heroDice: number,
  zombieDice: number,
  ties: boolean,
): { win: number; wound: number } {
  let win = 0
  let wound = 0
  for (let best = 1; best <= 6; best++) {
    const isBest = (best / 6) ** heroDice - ((best - 1) / 6) ** heroDice
    let allDiffer = heroDice / 6 ** heroDice
    for (let other = 1; other < heroDice; other++) allDiffer *= Math.max(0, best - other)
    const beats = ((ties ? best : best - 1) / 6) ** zombieDice
    win += isBest * beats
    wound += (isBest - allDiffer) * beats
  }
  return { win, wound }
}

export function fightOdds(state: Night, hero: Hero, zombie: Zombie): string {
  const { win, wound } = chancesOf(
    heroDiceCount(state, hero),
    zombieDiceCount(state, zombie),
    winsTies(state, hero),
  )
  return `${percent(wound)} to wound it and ${percent(1 - win)} to be wounded, before Weapons and cards`
}
