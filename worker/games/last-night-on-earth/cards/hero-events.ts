import { present } from '../../../engine/state.ts'
import type { HeroCardId } from '../components/hero-deck.ts'
import { heroName } from '../components/heroes.ts'
import { addEffect, effectsOn, isActive, isUnder } from '../effects.ts'
import { heal } from '../fights/damage.ts'
import { fightOf } from '../fights/dice.ts'
import { hasKeyword, heroOf, inPeril, rangeToNearest, zombiesAt } from '../figures.ts'
import type { Aim, Hero, Night, Play } from '../state.ts'
import { townOf } from '../town/town.ts'
import {
  atHeroes,
  CALLED_FOR,
  defineUse,
  type Moment,
  OUTSIDE_FIGHTS,
  provided,
  UNTIMED,
  urgency,
} from '../uses.ts'
import { cancel, saysCancel, zombieCardsToCancel } from './cancelling.ts'
import { aDieCouldWin, sparingly } from './fight-advice.ts'
import { cardOf, cardToAnswer } from './playing.ts'

export function targetName({ hero }: Aim): string {
  return heroName(present(hero, 'Hero'))
}

export function wounded(state: Night): Hero[] {
  return state.heroes.filter(({ wounds }) => wounds > 0)
}

/** Around a fight, a bonus is for the fighter. At other times it is for anyone. */
export function boostable(state: Night): Hero[] {
  return state.heroes.filter(({ id }) => id === (state.fight?.hero ?? id))
}

export function adviceToHeal(state: Night, play: Play, moment: Moment, rank: number): number {
  const hero = heroOf(state, play.hero)
  if (moment.when === 'before-move') return 0
  if (moment.when === 'before-fight' && moment.hero !== hero.id) return 0
  const threatened =
    moment.when === 'before-fight' || rangeToNearest(state, hero.at, state.zombies) <= 1
  return urgency(inPeril(state, hero) && threatened, rank)
}

export function adviceToHoldOff(state: Night, space: number): number {
  const near = state.heroes.filter((hero) => rangeToNearest(state, space, [hero]) === 1)
  return near.length === 0 ? 0 : urgency(near.some((hero) => inPeril(state, hero)))
}

defineUse('recovery', {
  source: 'recovery',
  when: OUTSIDE_FIGHTS,
  aims: (state) => atHeroes(wounded(state)),
  says: (_, play) => `heal ${targetName(play)}`,
  resolve: (turn, { hero }) => heal(turn, heroOf(turn.state, hero), 1),
  advice: (state, play, moment) => adviceToHeal(state, play, moment, 3),
})

defineUse('get-back', {
  source: 'get-back',
  when: ['beaten'],
  needsFight: true,
  aims: (state) => provided(!fightOf(state).used.includes('get-back')),
  says: () => 'kill the beaten Zombie',
  resolve: (turn) => fightOf(turn.state).used.push('get-back'),
  advice: (state) => (isActive(state, 'rotten') ? 0 : CALLED_FOR),
})

function keepsFaith(state: Night, hero: Hero): boolean {
  return (
    hasKeyword(state, hero, 'Holy') &&
    effectsOn(state, 'faith', hero.id).every(({ until }) => until !== 'cancelled')
  )
}

defineUse('faith', {
  source: 'faith',
  when: UNTIMED,
  aims: (state) => atHeroes(boostable(state)),
  says: (_, play) => `one more fight die for ${targetName(play)}`,
  resolve({ state }, { hero }) {
    addEffect(state, 'faith', keepsFaith(state, heroOf(state, hero)) ? 'cancelled' : 'turn-ends', {
      hero,
    })
  },
  advice(state, { hero }, { when }) {
    if (when === 'fight') return sparingly(state, 'faith', aDieCouldWin(state))
    return when === 'between' && keepsFaith(state, heroOf(state, hero))
      ? CALLED_FOR + Number(heroOf(state, hero).rooted ?? 0)
      : 0
  },
})

defineUse('at-last', {
  source: 'at-last',
  when: ['between'],
  aims: (state, moment) => (state.opening ? zombieCardsToCancel(state, moment) : []),
  says: saysCancel,
  resolve: cancel,
  advice: () => CALLED_FOR,
})

defineUse('scratch', {
  source: 'scratch',
  when: ['wound'],
  aims: (state) => (state.bleeding ? [{ hero: state.bleeding }] : []),
  says: (_, play) => `${targetName(play)} is not wounded`,
  resolve({ state }) {
    state.bleeding = null
  },
  advice: (state, { hero }) =>
    urgency(inPeril(state, heroOf(state, hero)) || heroOf(state, hero).rooted),
})

function defineHeroic(card: HeroCardId, until: 'cancelled' | 'hero-turn'): void {
  const qualifies = (state: Night, { id, at }: Hero): boolean =>
    zombiesAt(state, at).length >= 2 &&
    !isUnder(state, 'resolve', id) &&
    !isUnder(state, 'rage', id)
  defineUse(card, {
    source: card,
    when: UNTIMED,
    aims: (state) => atHeroes(state.heroes.filter((hero) => qualifies(state, hero))),
    says: (_, play) => `${targetName(play)} makes a stand`,
    resolve: ({ state }, { hero }) => addEffect(state, card, until, { hero }),
    advice: (_state, _play, { when }) => (when === 'before-move' ? 0 : CALLED_FOR),
  })
}

defineHeroic('resolve', 'cancelled')
defineHeroic('rage', 'hero-turn')

defineUse('blocked-windows', {
  source: 'blocked-windows',
  when: ['before-move'],
  aims: () => provided(true),
  says: () => 'no Zombie passes a wall or a door',
  resolve: ({ state }) => addEffect(state, 'blocked-windows', 'turn-ends'),
  advice(state) {
    const town = townOf(state)
    const walledOff = state.zombies.filter(
      ({ at }) => !state.heroes.some((hero) => town.unwalled(at).includes(hero.at)),
    )
    return Math.max(0, ...walledOff.map(({ at }) => adviceToHoldOff(state, at)))
  },
})

function answersLockedDoor(state: Night): boolean {
  const play = cardToAnswer(state)
  return play !== undefined && cardOf(play) === 'locked-door'
}

defineUse('escape', {
  source: 'escape',
  when: ['between', 'move', 'answer'],
  aims: (state, { when }) => provided(when !== 'answer' || answersLockedDoor(state)),
  says: () => 'Heroes may climb out through walls',
  resolve(turn, play) {
    addEffect(turn.state, 'escape', 'turn-ends')
    if (answersLockedDoor(turn.state)) cancel(turn, play)
  },
  advice: (_state, _play, { when }) => urgency(when === 'answer'),
})
