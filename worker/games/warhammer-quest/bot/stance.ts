import { chanceToReach } from '../../../engine/odds.ts'
import { sum } from '../../../engine/piles.ts'
import { planOf } from '../dungeon/floor-plan.ts'
import { sightIn, strandedBy } from '../dungeon/light.ts'
import { isOpenToMonsters } from '../dungeon/occupancy.ts'
import {
  doorSquares,
  exitSquares,
  isOnStair,
  sectionAt,
  terrainAt,
  unexploredDoors,
} from '../dungeon/sections.ts'
import { type Square, sectionOf } from '../dungeon/squares.ts'
import { isUnbroachedRoom } from '../march/errands.ts'
import { BESTIARY, hasSpecial } from '../monsters/bestiary.ts'
import { isPlaced } from '../monsters/horde.ts'
import { isMeleeTarget } from '../monsters/targets.ts'
import type { Monster, Quest, Warrior } from '../state.ts'
import { bowHarm, rowFrom } from '../warriors/attacks.ts'
import { meleeOdds } from '../warriors/odds.ts'
import { attacksOf, leaderOf, warriorOf } from '../warriors/party.ts'
import { PROFILES } from '../warriors/profiles.ts'
import { meleeThreat, preciousness, worthOfHarm } from './threats.ts'
import { worthOfBlow } from './worth.ts'

/** What one more chance of an Unexpected Event costs on average. */
const A_TURN = 3

/** A kill also shortens the fight, and with it the time in which more monsters may come. */
const HASTE = 2.8

/** One warrior on the spiral stair stops everyone's spells and potions. */
const NO_MAGIC = 10

/** Rates one attack from a square, with the death-blow that may follow. */
export function meleeRater(state: Quest, warrior: Warrior): (from: Square, foe: Monster) => number {
  const blows = new Map<Monster, { worth: number; carries: number }>()
  function blowAt(monster: Monster): { worth: number; carries: number } {
    let blow = blows.get(monster)
    if (!blow) {
      const isWhole = monster.wounds === BESTIARY[monster.kind].wounds
      const prey = monster.target && warriorOf(state, monster.target)
      const urgency = prey ? 0.9 + 0.1 * preciousness(prey) : 1
      const carries = isWhole ? meleeOdds(warrior, monster).kill : 0
      blow = { worth: urgency * worthOfBlow(warrior, monster), carries }
      blows.set(monster, blow)
    }
    return blow
  }
  const worthOfRow = (row: Monster[]): number =>
    row.reduceRight((beyond, next) => blowAt(next).worth + blowAt(next).carries * beyond, 0)

  return (from, foe) => {
    const { worth, carries } = blowAt(foe)
    if (carries === 0) return worth
    const clockwise = worthOfRow(rowFrom(state, from, foe.at, 1))
    return worth + carries * Math.max(clockwise, worthOfRow(rowFrom(state, from, foe.at, -1)))
  }
}

export function worthOfShot(warrior: Warrior, monster: Monster, enchanted?: boolean): number {
  const hit = chanceToReach(PROFILES[warrior.id].ballisticSkill)
  return hit * worthOfHarm(monster, bowHarm(enchanted))
}

/** Under a falling roof, the deeper in the worse. Just outside, one would bar the others' way. */
function caveInHazard(state: Quest, square: Square): number {
  const { section, wayOut } = state.obstacles.find(({ kind }) => kind === 'cave-in') ?? {}
  if (section === undefined || wayOut === undefined) return 0
  const field = planOf(state).field(doorSquares(state, wayOut, section))
  const steps = Math.min(20, field.stepsTo(square))
  return sectionOf(square) === section ? 300 + 10 * steps : 8 * Math.max(0, 3 - steps)
}

/** What it costs to stand somewhere, whatever the monsters do. */
export function hazardAt(state: Quest, warrior: Warrior, square: Square): number {
  const section = sectionOf(square)
  return (
    caveInHazard(state, square) +
    strandedBy(state, warrior, section).length * 60 +
    (isUnbroachedRoom(state, section) ? 30 : 0) +
    (sectionAt(state, section).card === 'dead-end' ? A_TURN : 0) +
    (terrainAt(state, square) === 'pit' ? 1 : 0)
  )
}

/** A leader who ends a fight at a door looks through it a turn sooner. */
export function doorsToHold(state: Quest, warrior: Warrior): Square[] {
  if (warrior !== leaderOf(state) || state.monsters.length > 4) return []
  return unexploredDoors(state).flatMap(({ section, exit }) => exitSquares(state, section, exit))
}

/** Rates squares for a warrior in combat: what he can deal from there, less what the party takes. */
export function stanceRater(state: Quest, warrior: Warrior): (square: Square) => number {
  const plan = planOf(state)
  const sees = sightIn(state)
  const monsters = state.monsters.filter(isPlaced)
  const bySquare = new Map(monsters.map((monster) => [monster.at, monster]))
  const comrades = state.warriors.filter((other) => other !== warrior && isMeleeTarget(other))
  const taken = new Set(state.warriors.filter((other) => other !== warrior).map(({ at }) => at))
  const covering = new Map<Square, Warrior[]>()
  for (const comrade of comrades) {
    for (const square of plan.neighbours(comrade.at)) {
      covering.set(square, [...(covering.get(square) ?? []), comrade])
    }
  }
  const isGap = (square: Square): boolean =>
    !taken.has(square) && !bySquare.has(square) && isOpenToMonsters(state, square)
  const loose = state.monsters.filter(
    (monster) =>
      hasSpecial(monster, 'fly') || (!covering.has(monster.at) && !BESTIARY[monster.kind].bow),
  )
  const gaps = [...covering.keys()].filter(isGap).length
  const crowding = Math.min(1, loose.length / (gaps + 3))
  const cost = (monster: Monster, prey: Warrior): number =>
    meleeThreat(monster.kind, prey) * preciousness(prey)
  const looseCost = new Map(
    [warrior, ...comrades].map((prey) => [
      prey,
      (crowding * sum(loose.map((monster) => cost(monster, prey)))) / Math.max(1, loose.length),
    ]),
  )
  const meanCost = (preys: Warrior[]): number =>
    sum(preys.map((prey) => looseCost.get(prey) ?? 0)) / Math.max(1, preys.length)
  const { bow } = PROFILES[warrior.id]
  const eagerness = warrior.id === 'wizard' ? 0.15 : 1
  const rateMelee = meleeRater(state, warrior)
  const doors = doorsToHold(state, warrior)

  function exposure(square: Square): number {
    let total = isGap(square) ? -meanCost(covering.get(square) ?? []) : 0
    for (const next of plan.neighbours(square)) {
      const monster = bySquare.get(next)
      const others = covering.get(next) ?? []
      if (monster && !others.some(({ id }) => id === monster.target)) {
        const theirs = sum(others.map((other) => cost(monster, other)))
        const shared = (theirs + cost(monster, warrior)) / (others.length + 1)
        const anyway = others.length > 0 ? theirs / others.length : 0.5 * cost(monster, warrior)
        total += shared - anyway
      } else if (isGap(next)) {
        total += meanCost([warrior, ...others]) - meanCost(others)
      }
    }
    return total
  }

  function offence(square: Square): number {
    const foes = plan
      .neighbours(square)
      .map((next) => bySquare.get(next))
      .filter((foe) => foe !== undefined)
    if (foes.length > 0) {
      const blow = Math.max(...foes.map((foe) => rateMelee(square, foe)))
      return blow * attacksOf(warrior)
    }
    const marks = bow ? monsters.filter(({ at }) => sees(square, at)) : []
    if (marks.length > 0) return Math.max(...marks.map((mark) => worthOfShot(warrior, mark)))
    const nearest = Math.min(30, ...monsters.map(({ at }) => plan.distance(at, square)))
    return -eagerness * nearest
  }

  return (square) =>
    HASTE * offence(square) +
    Number(doors.includes(square)) -
    exposure(square) -
    hazardAt(state, warrior, square) -
    (isOnStair(state, square) ? NO_MAGIC : 0)
}
