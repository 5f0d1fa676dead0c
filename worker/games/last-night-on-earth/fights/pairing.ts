import { distinct } from '../../../engine/piles.ts'
import { present, type Seat } from '../../../engine/state.ts'
import { type HeroId, heroName } from '../components/heroes.ts'
import {
  healthLeft,
  heroesAt,
  heroOf,
  livingHero,
  zombieName,
  zombieOf,
  zombiesAt,
} from '../figures.ts'
import { decision, type Intent, merits, type NightTurn, step } from '../kit.ts'
import { byMerit, ORDERS } from '../orders.ts'
import { captainOf } from '../seats.ts'
import type { Hero, Night } from '../state.ts'
import { heroDiceCount } from './dice.ts'
import { type Bout, beginFight } from './fight.ts'

interface Pairing {
  waiting: number[]
  bouts: Bout[]
}

/** How readily a Hero steps into harm's way, under each policy. */
export function readiness(state: Night, hero: Hero): Intent {
  const health = healthLeft(hero)
  const dice = heroDiceCount(state, hero)
  const spared = hero.rooted ? 100 : 0
  return merits({
    healthiest: health * 10 + dice - spared,
    'best-armed': dice * 10 + health - spared,
  })
}

function leastAttacked(state: Night, zombie: number | undefined): Hero[] {
  const heroes = heroesAt(state, zombieOf(state, zombie).at)
  const loads = heroes.map((hero) => state.attacked.filter((id) => id === hero.id).length)
  return heroes.filter((_, index) => loads[index] === Math.min(...loads))
}

function assign(turn: NightTurn, { waiting, bouts }: Pairing, hero: HeroId): void {
  const [zombie, ...rest] = waiting
  turn.state.attacked.push(hero)
  turn.next(
    pairOff({ waiting: rest, bouts: [...bouts, { hero, zombie: present(zombie, 'Zombie') }] }),
  )
}

export const zombiesAttack = step<{ seat: Seat }>('zombies-attack', (turn, { seat }) => {
  const { state } = turn
  const attackers = distinct(state.heroes.map(({ at }) => at))
    .flatMap((space) => zombiesAt(state, space))
    .filter((zombie) => zombie.seat === seat)
    .sort((a, b) => Number(!a.was) - Number(!b.was))
  turn.next(pairOff({ waiting: attackers.map(({ id }) => id), bouts: [] }))
})

const pairOff = step<Pairing>('pair-off', (turn, pairing) => {
  const { state } = turn
  const { waiting, bouts } = pairing
  if (waiting.length === 0) return turn.next(nextBout({ bouts }))
  const { at, was } = zombieOf(state, waiting[0])
  const heroes = leastAttacked(state, waiting[0])
  const enoughForAll = waiting.filter((id) => zombieOf(state, id).at === at).length >= heroes.length
  if (heroes.length === 1 || (enoughForAll && !was))
    assign(turn, pairing, present(heroes[0], 'Hero').id)
  else turn.next(faceZombie(pairing))
})

const faceZombie = decision<Pairing>('face-zombie', {
  seat: (state) => captainOf(state, 'heroes'),
  ask: (state, { waiting }) => `Who faces ${zombieName(zombieOf(state, waiting[0]))}?`,
  topic: 'rule/zombie-attacks',
  final: true,
  order: byMerit(ORDERS.volunteer),
  choices: (state, pairing) =>
    leastAttacked(state, pairing.waiting[0]).map((hero) => ({
      id: hero.id,
      label: `${heroName(hero.id)} steps forward`,
      target: hero.id,
      intent: readiness(state, hero),
      run: (turn) => assign(turn, pairing, hero.id),
    })),
})

const nextBout = step<{ bouts: Bout[] }>('next-bout', (turn, data) => {
  const bouts = data.bouts.filter(({ hero }) => livingHero(turn.state, hero))
  if (bouts.length > 0) turn.next(orderBouts({ bouts }))
})

const orderBouts = decision<{ bouts: Bout[] }>('order-bouts', {
  seat: (state) => captainOf(state, 'heroes'),
  ask: () => 'Who fights next?',
  topic: 'rule/zombie-attacks',
  final: true,
  order: byMerit(ORDERS.volunteer),
  choices: (state, { bouts }) =>
    distinct(bouts.map(({ hero }) => hero)).map((hero) => ({
      id: hero,
      label: `${heroName(hero)} fights next`,
      target: hero,
      pass: true,
      intent: readiness(state, heroOf(state, hero)),
      run(turn) {
        const bout = present(
          bouts.find((pair) => pair.hero === hero),
          'fight',
        )
        turn.next(beginFight(bout), nextBout({ bouts: bouts.filter((other) => other !== bout) }))
      },
    })),
})
