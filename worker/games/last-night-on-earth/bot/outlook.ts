import { type HeroCardId, isWeapon } from '../components/hero-deck.ts'
import { buildingsUnder, effectsOn } from '../effects.ts'
import { chancesOf, heroDiceCount, winsTies } from '../fights/dice.ts'
import {
  canFire,
  holdsAny,
  inPeril,
  rangeToNearest,
  weaponRange,
  zombiesWithin,
} from '../figures.ts'
import { hasRoomFor } from '../heroes/items.ts'
import { activationOf, activeHero } from '../heroes/movement.ts'
import { rulesOf, sunOf } from '../scenario.ts'
import type { Hero, Night } from '../state.ts'
import { canTarget } from '../town/sight.ts'
import type { Space } from '../town/spaces.ts'
import { townOf } from '../town/town.ts'

/** How the active Hero values the ways to spend a move, in steps towards the goal. */
export interface Outlook {
  standing(space: Space): number
  searching(finds: HeroCardId | 'card' | 'quest'): number
}

/** What a fight is expected to cost a Hero. It is negative for one who should look for trouble. */
function priceOfFight(state: Night, hero: Hero, hunting: boolean): number {
  const armed = holdsAny(hero, ({ kind }) => kind === 'Hand Weapon')
  const { win, wound } = chancesOf(
    heroDiceCount(state, hero) + Number(armed),
    1,
    winsTies(state, hero),
  )
  const hurt = inPeril(state, hero) ? 22 : 8
  return (1.1 - win) * hurt - wound * (hunting ? 9 : 1)
}

/** A hunter who is behind the clock, and can take a wound, minds a fight this much less. */
function boldnessOf(state: Night, hero: Hero): number {
  if (inPeril(state, hero)) return 0
  const lateness = rulesOf(state).workLeft(state, { draws: 0, kills: 0 }) / sunOf(state)
  return 2 * Math.min(2, lateness)
}

/** The Heroes lose if their deck runs out, so they leave this much of it. */
const LAST_CARDS = { searching: 2, otherwise: 12 }

export function outlookOf(state: Night): Outlook {
  const town = townOf(state)
  const hero = activeHero(state)
  const errand = effectsOn(state, 'errand', hero.id)[0]?.building
  const orders = rulesOf(state).mission(state, hero)
  const mission =
    errand && typeof orders === 'string' && orders !== 'hunt' && orders !== 'hide' ? errand : orders
  // A Hero with somewhere to be takes more risks as the night wears on.
  const roams = mission === 'search' || mission === 'hunt' || mission === 'hide'
  const caution = roams ? 1 : (0.7 * sunOf(state)) / rulesOf(state).rounds
  const hunting = mission === 'hunt'
  const price =
    caution * priceOfFight(state, hero, hunting) - (hunting ? boldnessOf(state, hero) : 0)
  const range = weaponRange(hero)
  const horizon = activationOf(state).steps + Math.max(3, range)
  const nearby = zombiesWithin(state, hero.at, horizon)
  const taken = buildingsUnder(state, 'taken')
  const open = town.buildings.filter(({ id }) => !taken.includes(id))

  function walkIndoors(space: Space): number {
    let walk = 20
    for (const { id } of open) walk = Math.min(walk, town.walk(id, space))
    return walk
  }

  function progress(space: Space): number {
    if (mission === 'hide') return Math.min(4, rangeToNearest(state, space, state.zombies)) / 2
    if (mission === 'hunt') {
      return -Math.max(0, rangeToNearest(state, space, state.zombies) - (range > 0 ? 2 : 0)) / 2
    }
    const walk = mission === 'search' ? walkIndoors(space) : town.walk(mission, space)
    return walk === 0 ? 3 : -walk
  }

  function standing(space: Space): number {
    let fights = 0
    let shot = false
    for (const { at, was } of nearby) {
      const away = town.range(at, space)
      if (away <= 1) fights += 2 - away
      else if (away <= 3) fights += was ? 0.4 : 0.3 / away
      if (!shot && away <= range) shot = range > 0 && canTarget(town, space, at, range)
    }
    const building = town.buildingAt(space)
    const freebie = building && state.freeSearches.includes(building.id) ? 1.5 : 0
    // Even a well-armed Hero is worn down by a crowd.
    const crowd = caution * Math.max(0, fights - 2)
    return progress(space) - fights * price - crowd + (shot ? (hunting ? 5 : 1.5) : 0) + freebie
  }

  function searching(finds: HeroCardId | 'card' | 'quest'): number {
    const { searchItems } = rulesOf(state)
    const spare = mission === 'search' ? LAST_CARDS.searching : LAST_CARDS.otherwise
    if (finds === 'card' && state.decks.heroes.length <= spare) return standing(hero.at) - 100
    let prize = mission === 'search' ? 4 : hunting ? 3.5 : mission === 'hide' ? 1.5 : 0.5
    if (finds === 'quest') prize = 25
    else if (finds !== 'card') {
      const wanted = isWeapon(finds) && hasRoomFor(hero, finds) && canFire(hero, finds)
      const sought = searchItems.includes(finds) && !state.truck?.fuelled
      prize += sought ? 5 : wanted && searchItems.length === 0 ? 1 : -1
    }
    return activationOf(state).stage === 'move' ? standing(hero.at) + prize : 50 + prize
  }

  return { standing, searching }
}
