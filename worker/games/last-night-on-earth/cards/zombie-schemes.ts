import { listed } from '../../../engine/phrases.ts'
import { distinct, removeFrom } from '../../../engine/piles.ts'
import { present } from '../../../engine/state.ts'
import { cardName } from '../components/cards.ts'
import { heroName, type Keyword } from '../components/heroes.ts'
import type { ZombieCardId } from '../components/zombie-deck.ts'
import { addEffect, buildingsUnder } from '../effects.ts'
import {
  addZombie,
  allure,
  companionsOf,
  hasKeyword,
  heroesAt,
  heroOf,
  livingHero,
  poolOf,
  rangeToNearest,
  unlike,
  zombieOf,
  zombieWhere,
} from '../figures.ts'
import { cardWorth, heroDiscards } from '../heroes/drawing.ts'
import type { NightTurn } from '../kit.ts'
import { handOf, seatsOf } from '../seats.ts'
import type { Aim, Hero, Night } from '../state.ts'
import { BUILDINGS } from '../town/boards.ts'
import { randomBuilding } from '../town/random-building.ts'
import { townOf } from '../town/town.ts'
import { atHeroes, CALLED_FOR, defineUse, HELPFUL, provided, urgency } from '../uses.ts'
import { lurch, surge, yetToMove } from '../zombies/movement.ts'
import { placeZombies } from '../zombies/spawning.ts'
import { targetName } from './hero-events.ts'

defineUse('shamble', {
  source: 'shamble',
  when: ['march'],
  aims: (state, _, { seat }) => unlike(yetToMove(state, seat)).map(({ id }) => ({ zombie: id })),
  says: (state, { zombie }) => `${zombieWhere(state, zombieOf(state, zombie))} moves by a die`,
  resolve: (turn, { zombie }) =>
    turn.next(lurch({ zombie: present(zombie, 'Zombie'), shambles: true })),
  advice(state, { zombie }) {
    const range = rangeToNearest(state, zombieOf(state, zombie).at, state.heroes)
    return range >= 2 ? CALLED_FOR + 1 / range : 0
  },
})

defineUse('lights-out', {
  source: 'lights-out',
  when: ['start'],
  aims: (state) => townOf(state).buildings.map(({ id }) => ({ building: id })),
  says: (_, { building }) => `the ${BUILDINGS[present(building, 'building')].name} goes dark`,
  resolve: ({ state }, { building }) => addEffect(state, 'lights-out', 'cancelled', { building }),
  advice(state, { building }) {
    if (!building || buildingsUnder(state, 'lights-out').includes(building)) return 0
    const inside = state.heroes.filter(({ at }) => townOf(state).buildingAt(at)?.id === building)
    return urgency(inside.length > 0 || state.tokens.includes(building), inside.length)
  },
})

function rollCount(turn: NightTurn, text: string): number {
  const die = turn.die()
  turn.log(`Up to ${die} ${text}.`, { dice: [die] })
  return die
}

defineUse('relentless', {
  source: 'relentless',
  when: ['start'],
  aims: () => provided(true),
  says: () => 'some Zombies take an extra step',
  resolve: (turn) => turn.next(surge({ left: rollCount(turn, 'may move'), moved: [] })),
  advice: () => CALLED_FOR,
})

defineUse('too-many', {
  source: 'too-many',
  when: ['closing'],
  aims: () => provided(true),
  says: () => 'more Zombies rise',
  resolve: (turn, { seat }) =>
    turn.next(
      placeZombies({
        seat,
        left: rollCount(turn, 'may spawn'),
        used: [],
        optional: true,
        lifts: true,
      }),
    ),
  advice: (state, { seat }) => urgency(poolOf(state, seat) >= 2),
})

defineUse('cornered', {
  source: 'cornered',
  when: ['start'],
  aims: () => provided(true),
  says: () => 'Zombies roll 2 more dice, and Heroes win ties',
  resolve: ({ state }) => addEffect(state, 'cornered', 'zombie-turn'),
  advice: (state) =>
    urgency(
      state.zombies.filter(({ at }) => rangeToNearest(state, at, state.heroes) <= 1).length >= 2,
    ),
})

function adviceOnVictim(state: Night, { hero }: Aim): number {
  const victim = heroOf(state, hero)
  return (
    CALLED_FOR +
    5 +
    allure(state, victim) -
    Math.min(4, rangeToNearest(state, victim.at, state.zombies))
  )
}

function defineCurse(
  card: ZombieCardId,
  effect: string,
  fits: (state: Night, hero: Hero) => boolean,
): void {
  defineUse(card, {
    source: card,
    when: ['start'],
    aims: (state) => atHeroes(state.heroes.filter((hero) => fits(state, hero))),
    says: (_, play) => `${targetName(play)} ${effect}`,
    resolve: ({ state }, { hero }) => addEffect(state, card, 'cancelled', { hero }),
    advice: (state, play) =>
      card === 'overconfidence' && heroOf(state, play.hero).rooted
        ? 0
        : adviceOnVictim(state, play),
  })
}

const having =
  (keyword: Keyword) =>
  (state: Night, hero: Hero): boolean =>
    hasKeyword(state, hero, keyword)

defineCurse('denial', 'rolls one fight die fewer', () => true)
defineCurse('overconfidence', 'will not run from Zombies', () => true)
defineCurse(
  'haunted',
  'gets no help from Townsfolk',
  (state, hero) => !hasKeyword(state, hero, 'Student'),
)
defineCurse('angst', 'fights worse in company', having('Student'))
defineCurse('distrust', 'cannot exchange', having('Strange'))

defineUse('distrust-all', {
  source: 'distrust',
  when: ['start'],
  aims: () => provided(true),
  says: () => 'nobody exchanges this round',
  resolve: ({ state }) => addEffect(state, 'distrust', 'zombie-turn'),
  advice: () => CALLED_FOR,
})

const sendOnErrand = randomBuilding('errand', {
  text: 'that the Hero must get to',
  eligible: (state, { id, squares }, { hero }) =>
    !squares.includes(heroOf(state, hero).at) && !buildingsUnder(state, 'taken').includes(id),
  appeal: (state, { id }, side, { hero }) =>
    townOf(state).walk(id, heroOf(state, hero).at) * (side === 'heroes' ? -1 : 1),
  settle: ({ state }, { id }, { hero }) =>
    addEffect(state, 'errand', 'cancelled', { hero, building: id }),
})

defineUse('errand', {
  source: 'errand',
  when: ['start'],
  aims: (state) => atHeroes(state.heroes),
  says: (_, play) => `${targetName(play)} cannot search until reaching a Random Building`,
  resolve: (turn, { hero }) => turn.next(sendOnErrand({ hero })),
  advice: (state, { hero }) => (heroOf(state, hero).rooted ? 0 : CALLED_FOR),
})

defineUse('hes-a-zombie', {
  source: 'hes-a-zombie',
  when: ['start'],
  aims: (state, _, { seat }) =>
    poolOf(state, seat) > 0
      ? distinct(state.heroes.flatMap(({ at }) => townOf(state).adjacent(at))).map((space) => ({
          space,
        }))
      : [],
  says: (state, { space }) =>
    `a Zombie appears at ${townOf(state).nameOf(present(space, 'space'))}`,
  resolve: ({ state }, { seat, space }) => addZombie(state, seat, present(space, 'space')),
  advice(state, { space }) {
    const near = state.heroes.filter(
      (hero) => rangeToNearest(state, present(space, 'space'), [hero]) <= 1,
    )
    const lure = Math.max(...near.map((hero) => allure(state, hero)))
    // Short of a tempting victim, it is better kept for a Townsfolk that the Heroes may hold.
    const events = seatsOf(state, 'heroes').flatMap((seat) => handOf(state, seat))
    return lure < 0 && events.length >= 2 ? HELPFUL : CALLED_FOR + 1 + lure
  },
})

defineUse('no-time', {
  source: 'no-time',
  when: ['start', 'closing'],
  aims: (state) => distinct(heroDiscards(state)).map((item) => ({ item })),
  says: (_, { item }) => `the discarded ${cardName(present(item, 'card'))} is gone for good`,
  resolve: ({ state }, { item }) => removeFrom(state.discards.heroes, present(item, 'card')),
  advice: (state, { item }) => CALLED_FOR + cardWorth(state, present(item, 'card')),
})

function bench(turn: NightTurn, heroes: readonly Hero[]): void {
  if (heroes.length < 2) return
  turn.state.benched.push(...heroes.map(({ id }) => id))
  turn.log(`${listed(heroes.map(({ id }) => heroName(id)))} miss this turn.`)
}

defineUse('last-night', {
  source: 'last-night',
  when: ['closing'],
  waitsForHeroTurn: true,
  aims: (state) =>
    state.heroes
      .filter((hero) => hasKeyword(state, hero, 'Male'))
      .flatMap((him) =>
        companionsOf(state, him)
          .filter((her) => hasKeyword(state, her, 'Female'))
          .map((her) => ({ hero: him.id, partner: her.id })),
      ),
  says: (_, play) =>
    `${targetName(play)} and ${targetName({ hero: play.partner })} are to miss their turn`,
  resolve: (turn, { hero, partner }) =>
    bench(
      turn,
      [hero, partner].flatMap((id) => livingHero(turn.state, id) ?? []),
    ),
  advice: () => CALLED_FOR,
})

defineUse('bickering', {
  source: 'bickering',
  when: ['closing'],
  waitsForHeroTurn: true,
  aims: (state) =>
    distinct(state.heroes.map(({ at }) => at))
      .filter((space) => heroesAt(state, space).length >= 2)
      .map((space) => ({ space })),
  says: (state, { space }) =>
    `the Heroes at ${townOf(state).nameOf(present(space, 'space'))} are to miss their turn`,
  resolve: (turn, { space }) => bench(turn, heroesAt(turn.state, present(space, 'space'))),
  advice: (state, { space }) => CALLED_FOR + heroesAt(state, present(space, 'space')).length,
})
