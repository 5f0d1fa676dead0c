import { isActive } from '../effects.ts'
import { allure, livingHero, zombieHealth } from '../figures.ts'
import type { Hero, Night, Zombie } from '../state.ts'
import { townOf } from '../town/town.ts'
import { bestVolley, type Mettle, mettleOf } from './fighting.ts'

/** What a Hero is up against once the Zombies have next moved. All of it is expected values. */
export interface Threat {
  hero: Hero
  mettle: Mettle
  /** The fights before the Hero can next act. */
  fights: number
  /** The Zombies that will be near, each counting for less the farther off it is. */
  crowd: number
  /** The steps to the nearest of them. */
  elbowRoom: number
}

export interface Forecast {
  threats: Threat[]
  /** The Zombies that will die before the next Hero Turn. */
  kills: number
}

/** The chance that a Shamble is played at a given Hero, and that a Zombie bursts in on one. */
const SHAMBLE = 0.15
const SURPRISE = 0.03
/** How much of a threat is left for a Hero who can still run from it this turn. */
const UNESCAPED = 0.35
const ROOMIEST = 8

/** The chance that each Zombie outlives the activation under way, and the fights left in it. */
function restOfActivation(state: Night, threats: Threat[]): number[] {
  const alive = state.zombies.map(() => 1)
  const { activation } = state
  const threat = threats.find(({ hero }) => hero === livingHero(state, activation?.hero))
  if (!activation || !threat) return alive
  const volley = activation.stage === 'fight' ? null : bestVolley(state, threat.hero)
  const mortal = Number(!isActive(state, 'rotten'))
  for (const [index, zombie] of state.zombies.entries()) {
    const frailty = mortal / zombieHealth(zombie)
    let chance = volley?.targets.includes(zombie) ? 1 - volley.hits * frailty : 1
    if (zombie.at === threat.hero.at && !activation.fought.includes(zombie.id)) {
      threat.fights += chance
      chance *= 1 - threat.mettle.kills * frailty
    }
    alive[index] = chance
  }
  return alive
}

/** The most steps that a Zombie takes before the next Hero Turn. */
function paceOf(state: Night, { id, was }: Zombie): number {
  const spent = state.attacked.length > 0 || state.moved.includes(id) || state.held.includes(id)
  if (spent) return 0
  return was ? 3 : 1
}

function canStillRun(state: Night, { id, rooted }: Hero): boolean {
  return state.side === 'heroes' && !rooted && !state.activated.includes(id)
}

/** Zombies are spread evenly over the Heroes in a space, and the rooted one gets the odd one last. */
function shareOut(state: Night, threats: Threat[], attackers: number[]): void {
  for (const threat of threats) {
    const { hero } = threat
    let lot = 0
    let defenders = 0
    let guarding = false
    for (const [index, { hero: other }] of threats.entries()) {
      if (other.at !== hero.at) continue
      lot += attackers[index] ?? 0
      defenders++
      guarding ||= other.rooted === true
    }
    const rootedShare = Math.max(0, lot - 0.7 * (defenders - 1)) / defenders
    let share = lot / defenders
    if (guarding) share = hero.rooted ? rootedShare : (lot - rootedShare) / (defenders - 1)
    threat.fights += canStillRun(state, hero) ? share * UNESCAPED : share
    threat.crowd /= Math.sqrt(defenders)
  }
}

/** It supposes that each Zombie goes for the Hero that "Advance the rest" would pick. */
export function forecastOf(state: Night): Forecast {
  const town = townOf(state)
  const { heroes, zombies } = state
  const threats = heroes.map(
    (hero): Threat => ({
      hero,
      mettle: mettleOf(state, hero),
      fights: 0,
      crowd: 0,
      elbowRoom: ROOMIEST,
    }),
  )
  const alive = restOfActivation(state, threats)
  const lures = heroes.map((hero) => allure(state, hero))
  const attackers = heroes.map(() => 0)
  const leaps = heroes.map(() => 0)
  const ranges = heroes.map(() => 0)
  let kills = 0

  for (let which = 0; which < zombies.length; which++) {
    const zombie = zombies[which] as Zombie
    const chance = alive[which] ?? 1
    kills += 1 - chance
    let quarry = 0
    let keenest = Number.NEGATIVE_INFINITY
    for (let index = 0; index < heroes.length; index++) {
      const range = town.range(zombie.at, (heroes[index] as Hero).at)
      const hunger = range <= 1 ? 20 - 10 * range : 0
      const keenness = (lures[index] ?? 0) - range + hunger
      ranges[index] = range
      if (keenness <= keenest) continue
      keenest = keenness
      quarry = index
    }
    const pace = paceOf(state, zombie)
    const gap = ranges[quarry] ?? 0
    const stride = Math.min(gap, pace > 1 ? 2 : pace)
    const arrives = gap === 0 ? 1 : Math.max(0, pace + 1 - gap) / Math.max(1, pace)
    if (state.attacked.length === 0) attackers[quarry] = (attackers[quarry] ?? 0) + chance * arrives

    for (let index = 0; index < heroes.length; index++) {
      const threat = threats[index] as Threat
      const range = ranges[index] ?? 0
      if (range > ROOMIEST) continue
      const left = Math.max(0, range - (range === gap ? stride : stride / 2))
      threat.crowd += (chance * (zombie.was ? 2 : 1)) / (1 + (left * left) / 3)
      threat.elbowRoom = Math.min(threat.elbowRoom, left + 2 * (1 - chance))
      if (gap > 1) leaps[index] = Math.max(leaps[index] ?? 0, (chance * (7 - range)) / 6)
    }
  }

  if (state.side === 'heroes') {
    for (const [index, { at }] of heroes.entries()) {
      const sudden = SHAMBLE * (leaps[index] ?? 0) + (town.buildingAt(at) ? SURPRISE : 0)
      attackers[index] = (attackers[index] ?? 0) + sudden
    }
  }
  const duels = threats.map(({ fights }) => fights)
  shareOut(state, threats, attackers)
  for (const [index, { fights, mettle }] of threats.entries()) {
    kills += (fights - (duels[index] ?? 0)) * mettle.kills
  }
  return { threats, kills }
}
