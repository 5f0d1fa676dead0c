import { sum } from '../../../engine/piles.ts'
import { LAST_CUBE, lastOrdinaryRound } from '../damned/board.ts'
import { chanceToPrevail, worthyWeapon } from '../damned/finale.ts'
import { AVATARS } from '../data/markers.ts'
import { blackCubes, colouredCubes, movementOf, totalLife } from '../hero/sheet.ts'
import type { Hero, Underworld } from '../state.ts'
import {
  aimWith,
  type Distances,
  distancesOf,
  graysToCome,
  nearness,
  oddsFrom,
  powerToRelieve,
} from './outlook.ts'

// Each hero can win in two ways, and each way gets odds from these weights. They were fitted by
// multinomial logistic regression, with TD(0.88) targets, to the turns of 2,500 simulated
// two-player games of quick bots that made a few random moves and lost some fights on purpose.
const SLAYING = {
  aim: 0.8,
  poised: 2.31,
  closing: 5.63,
  strikesNow: 1.99,
  strikesNext: 0.31,
  cubes: 0.017,
  raises: 0.02,
  gold: 0.023,
  movement: 0.176,
  taint: -0.076,
  relief: 0.44,
}

const DARKNESS = {
  base: -3,
  doom: 1.83,
  brink: 2.12,
  lead: 0.3,
  leadAtBrink: 0.29,
  wideLead: 0.56,
  gap: 1.29,
  black: 0.135,
  contest: 0.48,
  grays: 0.163,
  surplus: 0.53,
  late: 6.64,
  avatars: -0.27,
  lethe: -1.11,
  letheAtDoom: -0.75,
}

function within(limit: number, value: number): number {
  return Math.max(-1, Math.min(1, value / limit))
}

function oddsToSlay(state: Underworld, hero: Hero, distances: Distances): number {
  const weapon = worthyWeapon(hero)
  const arrived = state.arrivedIn !== null
  const lives = Math.max(1, state.doom + (arrived ? 0 : 1))
  const prospect = weapon ? chanceToPrevail(state, hero, weapon, totalLife(state, hero), lives) : 0
  const threat = prospect * nearness(distances.chaos)
  const inReach = arrived && distances.chaos < 1.01 ? prospect : 0
  return oddsFrom(SLAYING, {
    aim: aimWith(state, hero, weapon),
    poised: arrived ? 0 : threat * (state.avatarsDefeated / AVATARS) ** 2,
    closing: arrived ? threat : 0,
    strikesNow: hero.seat === state.active ? inReach : 0,
    strikesNext: hero.seat === state.active ? 0 : inReach,
    cubes: colouredCubes(hero),
    raises: hero.raises - hero.lowerings,
    gold: Math.min(hero.gold, 6),
    movement: movementOf(hero),
    taint: Math.min(blackCubes(hero), 6),
    relief: (powerToRelieve(hero, distances) * state.doom) / (LAST_CUBE - 1),
  })
}

function oddsToBeDarkest(state: Underworld, hero: Hero, distances: Distances): number {
  const doom = state.doom / (LAST_CUBE - 1)
  const rivals = state.heroes.filter((other) => other.seat !== hero.seat)
  const cubesAhead = blackCubes(hero) - Math.max(0, ...rivals.map(blackCubes))
  const lead = Math.tanh(cubesAhead / 2)
  const grays = graysToCome(state)
  const cubesInStore = grays + (state.arrivedIn === null ? 1 : 0)
  const lethe = Number(Number.isFinite(distances.lethe))
  return oddsFrom(DARKNESS, {
    base: 1,
    doom,
    brink: doom ** 4,
    lead,
    leadAtBrink: lead * doom ** 4,
    wideLead: within(8, cubesAhead) * doom ** 2,
    gap: Math.abs(lead) * doom ** 2,
    black: Math.min(blackCubes(hero), 12),
    contest: nearness(distances.taint) * doom ** 2 * (1 - lead ** 2),
    grays,
    surplus: within(4, state.doom + cubesInStore - LAST_CUBE),
    late: (state.round / lastOrdinaryRound(state)) ** 3,
    avatars: state.avatarsDefeated,
    lethe,
    letheAtDoom: lethe * doom ** 2,
  })
}

/** The hero's share of all the ways in which the game can be won. */
export function chanceAmongRivals(state: Underworld, hero: Hero): number {
  const odds = state.heroes.map((each) => {
    const distances = distancesOf(state, each)
    return oddsToSlay(state, each, distances) + oddsToBeDarkest(state, each, distances)
  })
  return (odds[state.heroes.indexOf(hero)] ?? 0) / sum(odds)
}
