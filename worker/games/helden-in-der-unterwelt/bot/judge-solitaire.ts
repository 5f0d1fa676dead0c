import { sum } from '../../../engine/piles.ts'
import { LAST_CUBE, lastOrdinaryRound } from '../damned/board.ts'
import { chanceToPrevail, worthyWeapon } from '../damned/finale.ts'
import { ITEMS, type ItemId } from '../data/items.ts'
import { blackCubes, colouredCubes, movementOf, totalLife } from '../hero/sheet.ts'
import { DEEDS_TO_SUMMON, deeds } from '../scenarios/solitaire.ts'
import type { Hero, Underworld } from '../state.ts'
import {
  aimWith,
  type Distances,
  distancesOf,
  graysToCome,
  oddsFrom,
  powerToRelieve,
} from './outlook.ts'

// Fitted by logistic regression, with TD(0.88) targets, to the turns of 2,000 simulated games of a
// quick bot that made a few random moves.
const PREPARING = {
  base: -0.05,
  aim: 0.58,
  talent: 1.95,
  prospect: 0.53,
  doom: -1.24,
  brink: -1.39,
  cubes: 0.009,
  raises: 0.015,
  life: 0.015,
  gold: 0.021,
  movement: 0.164,
  taint: -0.129,
  lethe: 0.37,
  relief: 0.88,
  grays: -0.052,
  late: -2.58,
  omens: 0.64,
  unready: -1.03,
  chaos: -0.93,
}

const AGAINST_THE_CLOCK = { base: 0.31, prospect: 0.99, unarmed: -3.58, talent: 1.27, doom: -1.45 }

const WEAPONS_TO_EARN: readonly ItemId[] = ['scythe', 'bow', 'staff']

function talentOf(state: Underworld, hero: Hero): number {
  return Math.max(...WEAPONS_TO_EARN.map((weapon) => aimWith(state, hero, weapon)))
}

/** He may heal between the rounds of the last fight. */
export function lifeWithRemedies(state: Underworld, hero: Hero): number {
  const remedies = hero.items.map((item) => ITEMS[item].heals ?? 0)
  return totalLife(state, hero) + sum(remedies.map((heals) => (heals === 'all' ? 3 : heals)))
}

/** His chance in the last fight, once the board has gained that many more cubes. */
function prospectAfter(state: Underworld, hero: Hero, cubes: number): number {
  const weapon = worthyWeapon(hero)
  const lives = Math.max(1, state.doom + cubes)
  if (!weapon || lives >= LAST_CUBE) return 0
  return chanceToPrevail(state, hero, weapon, lifeWithRemedies(state, hero), lives)
}

function oddsWhilePreparing(state: Underworld, hero: Hero, distances: Distances): number {
  const doom = state.doom / (LAST_CUBE - 1)
  const prospect = prospectAfter(state, hero, 2)
  const omens = Math.min(1, Math.max(state.avatarsRevealed, deeds(state)) / DEEDS_TO_SUMMON)
  return oddsFrom(PREPARING, {
    base: 1,
    aim: aimWith(state, hero, worthyWeapon(hero)),
    talent: talentOf(state, hero),
    prospect,
    doom,
    brink: doom ** 4,
    cubes: colouredCubes(hero),
    raises: hero.raises - hero.lowerings,
    life: Math.min(lifeWithRemedies(state, hero), 10),
    gold: Math.min(hero.gold, 6),
    movement: movementOf(hero),
    taint: Math.min(blackCubes(hero), 6),
    lethe: Number(Number.isFinite(distances.lethe)),
    relief: powerToRelieve(hero, distances) * doom,
    grays: graysToCome(state),
    late: (state.round / lastOrdinaryRound(state)) ** 3,
    omens,
    unready: omens ** 2 * (1 - prospect),
    chaos: Number(Number.isFinite(distances.chaos)),
  })
}

function oddsAgainstTheClock(state: Underworld, hero: Hero, { chaos }: Distances): number {
  const armed = worthyWeapon(hero) !== undefined
  const turnsLost = Number.isFinite(chaos) ? Math.max(0, Math.ceil(chaos - 0.01) - 1) : 2
  const prospect = prospectAfter(state, hero, turnsLost)
  return oddsFrom(AGAINST_THE_CLOCK, {
    base: 1,
    prospect: armed ? Math.log((prospect + 0.01) / (1.01 - prospect)) : 0,
    unarmed: armed ? 0 : 1,
    talent: armed ? 0 : talentOf(state, hero),
    doom: state.doom / (LAST_CUBE - 1),
  })
}

export function chanceAlone(state: Underworld, hero: Hero): number {
  const oddsOf = state.arrivedIn === null ? oddsWhilePreparing : oddsAgainstTheClock
  const odds = oddsOf(state, hero, distancesOf(state, hero))
  return odds / (1 + odds)
}
