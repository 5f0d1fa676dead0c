import { chanceToReach } from '../../../engine/odds.ts'
import { HERO_CARDS, type HeroCardId } from '../components/hero-deck.ts'
import { isActive } from '../effects.ts'
import { chancesOf, heroDiceCount, winsTies } from '../fights/dice.ts'
import { canFire, holdsAny, mayUse, zombieHealth } from '../figures.ts'
import type { Hero, Night, Zombie } from '../state.ts'
import { canTarget } from '../town/sight.ts'
import { townOf } from '../town/town.ts'

/** The chances in one fight, with Weapons and the Zombies' cards allowed for. */
export interface Mettle {
  loses: number
  kills: number
}

/** The share of a Hero's wins that a Zombie card turns round. */
const OVERTURNED = 0.18

/** The share of lost fights that each of these saves. */
const SAVES: Partial<Record<HeroCardId, number>> = {
  bat: 0.4,
  pitchfork: 0.35,
  'welding-torch': 0.35,
  crowbar: 0.35,
  chainsaw: 0.25,
  cleaver: 0.15,
  axe: 0.1,
}
const LUCK_SAVES = 0.45

/** The share of won fights in which these kill without a double. */
const FINISHES: Partial<Record<HeroCardId, number>> = { chainsaw: 1, cleaver: 0.5, bat: 0.15 }

export function mettleOf(state: Night, hero: Hero): Mettle {
  const zombieDice = isActive(state, 'cornered') ? 3 : 1
  const { win, wound } = chancesOf(heroDiceCount(state, hero), zombieDice, winsTies(state, hero))
  let loses = (1 - win * (1 - OVERTURNED)) * (hero.id === 'sally' ? 1 - LUCK_SAVES : 1)
  let spares = 1 - wound / win
  for (const { card } of hero.items) {
    loses *= 1 - (SAVES[card] ?? 0)
    spares *= 1 - (FINISHES[card] ?? 0)
  }
  return { loses, kills: (1 - loses) * (1 - spares) }
}

export function rangedReach(hero: Hero, card: HeroCardId): number {
  if (card === 'dynamite' && !holdsAny(hero, ({ trait }) => trait === 'Fire')) return 0
  return canFire(hero, card) ? (HERO_CARDS[card].range ?? 0) : 0
}

export interface Volley {
  targets: Zombie[]
  hits: number
}

/** The ranged attack that should kill most from where the Hero stands, at the nearest Zombies. */
export function bestVolley(state: Night, hero: Hero): Volley | null {
  const town = townOf(state)
  let best: Volley | null = null
  let bestValue = 0
  for (const item of hero.items) {
    const { card } = item
    const range = rangedReach(hero, card)
    if (range === 0 || !mayUse(hero, item)) continue
    const hits = chanceToReach(HERO_CARDS[card].hits ?? 7)
    const inRange = state.zombies.filter(({ at }) => town.range(hero.at, at) <= range)
    for (const zombie of inRange) {
      const { at } = zombie
      if (card === 'dynamite' && state.heroes.some((victim) => victim.at === at)) continue
      const spreads = card === 'shotgun' || card === 'dynamite'
      const lot = spreads ? inRange.filter((other) => other.at === at) : [zombie]
      const targets = card === 'book' ? inRange : lot
      const value = (hits * targets.length) / zombieHealth(zombie) - town.range(hero.at, at) / 100
      if (value <= bestValue) continue
      if (card !== 'book' && !canTarget(town, hero.at, at, range)) continue
      best = { targets, hits }
      bestValue = value
    }
  }
  return best
}
