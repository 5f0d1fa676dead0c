import { capitalised, counted } from '../../../engine/phrases.ts'
import { removeFrom } from '../../../engine/piles.ts'
import type { Seat } from '../../../engine/state.ts'
import { windowsFor } from '../cards/windows.ts'
import { cardName, cardTopic } from '../components/cards.ts'
import { isArtifact } from '../components/hero-deck.ts'
import { type HeroId, heroName } from '../components/heroes.ts'
import { discard, endEffects, isActive, isUnder } from '../effects.ts'
import {
  addZombie,
  healthLeft,
  heroesAt,
  livingHero,
  pieceOf,
  zombieHealth,
  zombieName,
} from '../figures.ts'
import { replaceHero } from '../heroes/arrival.ts'
import { pickUpDropped } from '../heroes/items.ts'
import { type NightTurn, step } from '../kit.ts'
import { rulesOf, sunOf } from '../scenario.ts'
import type { Hero, Night, Zombie } from '../state.ts'
import { placeId } from '../town/spaces.ts'

/** A Hero who dies while the sun marker is this high rises again, and is replaced. */
export const EARLY_DEATH = 14

export function removeZombie(state: Night, zombie: Zombie): void {
  removeFrom(state.zombies, zombie)
  if (state.fight?.zombie === zombie.id) state.fight = null
}

export function damageZombie(turn: NightTurn, zombie: Zombie, damage: 'hit' | 'killed'): void {
  const { state } = turn
  const name = zombie.was ? zombieName(zombie) : 'The Zombie'
  const detail = { piece: pieceOf(zombie.id), place: placeId(zombie.at) }
  if (damage === 'hit' && zombieHealth(zombie) > 1) {
    zombie.wounds = (zombie.wounds ?? 0) + 1
    turn.log(`${name} is wounded.`, { ...detail, wounds: 1 })
  } else if (isActive(state, 'rotten')) {
    turn.log(`${name} is too rotten to die.`, { ...detail, topic: cardTopic('rotten') })
  } else {
    turn.log(`${name} is killed.`, { ...detail, wounds: zombieHealth(zombie) })
    removeZombie(state, zombie)
    state.kills++
  }
}

export function heal(turn: NightTurn, hero: Hero, most: number): void {
  const healed = Math.min(most, hero.wounds)
  hero.wounds -= healed
  turn.log(`${heroName(hero.id)} heals ${counted(healed, 'wound')}.`, { piece: hero.id })
}

function dropEverything(turn: NightTurn, hero: Hero): void {
  const { state } = turn
  for (const { card } of hero.items) {
    if (isArtifact(card)) {
      state.dropped.push({ card, at: hero.at })
      turn.log(`The ${cardName(card)} falls to the ground.`, { place: placeId(hero.at) })
    } else {
      discard(state, card)
    }
  }
  endEffects(
    turn,
    state.effects.filter((effect) => effect.hero === hero.id),
  )
  for (const keeper of heroesAt(state, hero.at)) {
    if (keeper.rooted) pickUpDropped(turn, keeper)
  }
}

/** `killer` is the Zombie seat that gets the Zombie Hero, if there is to be one. */
export function killHero(turn: NightTurn, hero: Hero, killer: Seat = 0, turned = false): void {
  const { state } = turn
  turn.log(`${heroName(hero.id)} is dead.`, {
    piece: hero.id,
    place: placeId(hero.at),
    topic: 'rule/death',
  })
  removeFrom(state.heroes, hero)
  state.dead.push(hero.id)
  if (state.fight?.hero === hero.id) state.fight = null
  if (state.activation?.hero === hero.id) state.activation = null
  dropEverything(turn, hero)

  const { afterDeath } = rulesOf(state)
  const wasLast = !state.heroes.some(({ seat }) => seat === hero.seat)
  const early = turned || wasLast || sunOf(state) >= EARLY_DEATH
  if (hero.rooted || afterDeath === 'never' || (afterDeath === 'early' && !early)) return
  const risen = addZombie(state, killer, hero.at)
  risen.was = hero.id
  turn.log(`${capitalised(zombieName(risen))} rises.`, {
    piece: pieceOf(risen.id),
    topic: 'rule/zombie-heroes',
  })
  turn.next(replaceHero({ seat: hero.seat }))
}

export function woundHero(turn: NightTurn, hero: Hero, killer: Seat = 0): void {
  if (isUnder(turn.state, 'strange', hero.id)) {
    turn.log(`The infection takes ${heroName(hero.id)}.`, {
      piece: hero.id,
      topic: cardTopic('strange'),
    })
    killHero(turn, hero, killer, true)
    return
  }
  hero.wounds++
  turn.log(`${heroName(hero.id)} is wounded.`, { piece: hero.id, wounds: 1 })
  if (healthLeft(hero) <= 0) killHero(turn, hero, killer)
}

interface Wound {
  hero: HeroId
  seat: Seat
  /** A Zombie deals it, rather than a card. */
  bitten: boolean
}

export const threatenWound = step<Wound>('threaten-wound', (turn, wound) => {
  turn.state.bleeding = wound.hero
  turn.next(
    ...windowsFor(turn.state, 'heroes', { when: 'wound', hero: wound.hero }),
    takeWound(wound),
  )
})

const takeWound = step<Wound>('take-wound', (turn, { seat, bitten }) => {
  const { state } = turn
  const hero = livingHero(state, state.bleeding ?? undefined)
  state.bleeding = null
  if (!hero) return
  woundHero(turn, hero, seat)
  if (bitten) turn.next(...windowsFor(state, 'zombies', { when: 'wounded', hero: hero.id }))
})
