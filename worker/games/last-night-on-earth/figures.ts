import { present, type Seat } from '../../engine/state.ts'
import { HERO_CARDS, type HeroCard, type HeroCardId, isArtifact } from './components/hero-deck.ts'
import { HEROES, type HeroId, heroName, type Keyword } from './components/heroes.ts'
import { isUnder } from './effects.ts'
import { rulesOf } from './scenario.ts'
import type { Hero, Item, Night, Zombie } from './state.ts'
import type { Space } from './town/spaces.ts'
import { townOf } from './town/town.ts'

export function livingHero(state: Night, id: HeroId | undefined): Hero | undefined {
  return state.heroes.find((hero) => hero.id === id)
}

export function heroOf(state: Night, id: HeroId | undefined): Hero {
  return present(livingHero(state, id), 'Hero')
}

export function standingZombie(state: Night, id: number | undefined): Zombie | undefined {
  return state.zombies.find((zombie) => zombie.id === id)
}

export function zombieOf(state: Night, id: number | undefined): Zombie {
  return present(standingZombie(state, id), 'Zombie')
}

export function heroesAt(state: Night, space: Space): Hero[] {
  return state.heroes.filter((hero) => hero.at === space)
}

export function companionsOf(state: Night, hero: Hero): Hero[] {
  return state.heroes.filter((other) => other.at === hero.at && other !== hero)
}

export function zombiesAt(state: Night, space: Space): Zombie[] {
  return state.zombies.filter((zombie) => zombie.at === space)
}

export function zombiesWithin(state: Night, space: Space, range: number): Zombie[] {
  const town = townOf(state)
  return state.zombies.filter((zombie) => town.range(space, zombie.at) <= range)
}

/** One of each lot of Zombies that are alike and share a space: the rest would be the same choice. */
export function unlike(zombies: readonly Zombie[]): Zombie[] {
  const kinds: Zombie[] = []
  for (const zombie of zombies) {
    const { at, was, seat } = zombie
    if (!kinds.some((kind) => kind.at === at && kind.was === was && kind.seat === seat))
      kinds.push(zombie)
  }
  return kinds
}

/** Steps from a space to the nearest of these figures, ignoring walls. */
export function rangeToNearest(
  state: Night,
  space: Space,
  figures: readonly { at: Space }[],
): number {
  const town = townOf(state)
  let nearest = 30
  for (const { at } of figures) nearest = Math.min(nearest, town.range(at, space))
  return nearest
}

export function pieceOf(zombie: number): string {
  return `z${zombie}`
}

export function zombieName({ was }: Zombie): string {
  return was ? `Zombie ${heroName(was)}` : 'a Zombie'
}

/** "the Zombie at Church g2" */
export function zombieWhere(state: Night, zombie: Zombie): string {
  return `${zombie.was ? zombieName(zombie) : 'the Zombie'} at ${townOf(state).nameOf(zombie.at)}`
}

export function zombieHealth({ was, wounds = 0 }: Zombie): number {
  return (was ? HEROES[was].health : 1) - wounds
}

/** The figures that a seat has left to place. The first of two seats gets an odd one. */
export function poolOf(state: Night, seat: Seat): number {
  const share = Math.ceil((rulesOf(state).pool - seat) / state.zombieSeats)
  return share - state.zombies.filter((zombie) => zombie.seat === seat && !zombie.was).length
}

export function addZombie(state: Night, seat: Seat, at: Space): Zombie {
  const zombie = { id: ++state.serial, seat, at }
  state.zombies.push(zombie)
  return zombie
}

export function holds(hero: Hero, card: HeroCardId): boolean {
  return hero.items.some((item) => item.card === card)
}

export function holdsAny(hero: Hero, fits: (card: HeroCard) => unknown): boolean {
  return hero.items.some((item) => fits(HERO_CARDS[item.card]))
}

export function mayUse(hero: Hero, item: Item): boolean {
  return item.usedBy === undefined || item.usedBy === hero.id
}

export function usable(hero: Hero, card: HeroCardId): Item | undefined {
  return hero.items.find((item) => item.card === card && mayUse(hero, item))
}

export function holdsArtifact(hero: Hero): boolean {
  return hero.items.some((item) => isArtifact(item.card))
}

export function healthOf(hero: Hero): number {
  return HEROES[hero.id].health + (holds(hero, 'amulet') ? 1 : 0)
}

export function healthLeft(hero: Hero): number {
  return healthOf(hero) - hero.wounds
}

/** The next wound is the last. */
export function inPeril(state: Night, hero: Hero): boolean {
  return healthLeft(hero) <= 1 || isUnder(state, 'strange', hero.id)
}

export function hasKeyword(state: Night, hero: Hero, keyword: Keyword): boolean {
  if (HEROES[hero.id].keywords.includes(keyword)) return true
  if (keyword === 'Holy') return holdsArtifact(hero)
  return keyword === 'Strange' && isUnder(state, 'haunted', hero.id)
}

/** How much the Zombies would like to get at a Hero. */
export function allure(state: Night, hero: Hero): number {
  return (
    (hero.rooted ? 2 : 0) +
    (inPeril(state, hero) ? 1.5 : 0) +
    (holdsArtifact(hero) ? 1 : 0) -
    healthLeft(hero) / 4
  )
}

export function canFire(hero: Hero, card: HeroCardId): boolean {
  return HERO_CARDS[card].trait !== 'Gun' || !HEROES[hero.id].shunsGuns
}

/** How far the Hero's best Ranged Weapon reaches. It is 0 without one. */
export function weaponRange(hero: Hero): number {
  const ranges = hero.items.map(({ card }) =>
    HERO_CARDS[card].kind === 'Ranged Weapon' && canFire(hero, card)
      ? (HERO_CARDS[card].range ?? 0)
      : 0,
  )
  return Math.max(0, ...ranges)
}
