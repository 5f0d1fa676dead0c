import { counted, listed } from '../../../engine/phrases.ts'
import { distinct, removeFrom } from '../../../engine/piles.ts'
import { bestBy } from '../../../engine/preference.ts'
import { throwDice } from '../dice.ts'
import { planOf } from '../dungeon/floor-plan.ts'
import { sightIn } from '../dungeon/light.ts'
import { emptySquaresOf, isOpenToMonsters } from '../dungeon/occupancy.ts'
import { openNeighboursOf } from '../dungeon/sections.ts'
import { cellOf, NOWHERE, type Square, sectionId, sectionOf } from '../dungeon/squares.ts'
import type { QuestTurn } from '../kit.ts'
import type { Monster, Quest, Warrior } from '../state.ts'
import { onBoard } from '../warriors/party.ts'
import { ambush } from './acting.ts'
import { type Band, BESTIARY, hasSpecial, MONSTER_KINDS } from './bestiary.ts'
import { isPlaced } from './horde.ts'
import { attackersOf, isMeleeTarget, isMissileTarget, leastBy } from './targets.ts'

function usableSquares(state: Quest, site: number): Square[] {
  return emptySquaresOf(state, [site, ...openNeighboursOf(state, site)]).filter((square) =>
    isOpenToMonsters(state, square),
  )
}

/** Steps to the nearest of these warriors. */
export function distanceToAny(state: Quest, warriors: Warrior[]): (square: Square) => number {
  const plan = planOf(state)
  const fields = warriors.map(({ at }) => plan.field(at))
  return (square) => fields.reduce((least, field) => Math.min(least, field.stepsTo(square)), 999)
}

function archerSquare(state: Quest, archer: Monster, usable: Square[]): Square | undefined {
  const onSite = (square: Square): number => Number(sectionOf(square) === archer.site)
  if (archer.guard) return bestBy(usable, onSite, (square) => cellOf(square).y)
  const sees = sightIn(state)
  const targets = state.warriors.filter(isMissileTarget)
  const hasShot = (square: Square): number => Number(targets.some(({ at }) => sees(square, at)))
  return bestBy(usable, hasShot, onSite, distanceToAny(state, onBoard(state)))
}

function fighterSquare(turn: QuestTurn, monster: Monster, usable: Square[]): Square | undefined {
  const { state } = turn
  const plan = planOf(state)
  const onSite = (square: Square): number => Number(sectionOf(square) === monster.site)
  const beside = ({ at }: Warrior): Square[] => {
    const neighbours = plan.neighbours(at)
    return usable.filter((square) => neighbours.includes(square))
  }
  const targets = state.warriors.filter(isMeleeTarget)
  const open = targets.filter((warrior) => beside(warrior).length > 0)
  if (open.length === 0) {
    const distance = distanceToAny(state, targets)
    return bestBy(usable, onSite, (square) => -distance(square))
  }
  const all = (warrior: Warrior): number => attackersOf(state, warrior, monster).length
  const kin = (warrior: Warrior): number =>
    attackersOf(state, warrior, monster).filter(({ kind }) => kind === monster.kind).length
  const target = hasSpecial(monster, 'gang')
    ? leastBy(turn, open, (warrior) => -kin(warrior))
    : leastBy(turn, open, kin, all)
  monster.target = target.id
  return bestBy(beside(target), onSite)
}

/** Those that find no square stay in reserve. */
function place(turn: QuestTurn, monsters: readonly Monster[]): void {
  const usableBySite = new Map<number, Square[]>()
  for (const monster of monsters) {
    const usable = usableBySite.get(monster.site) ?? usableSquares(turn.state, monster.site)
    usableBySite.set(monster.site, usable)
    if (usable.length === 0) continue
    const square = BESTIARY[monster.kind].bow
      ? archerSquare(turn.state, monster, usable)
      : fighterSquare(turn, monster, usable)
    monster.at = square ?? NOWHERE
    for (const squares of usableBySite.values()) removeFrom(squares, monster.at)
  }
}

/** Whether any monster in reserve would find a square. */
export function reservesCanCome(state: Quest): boolean {
  const sites = state.monsters.filter((monster) => !isPlaced(monster)).map(({ site }) => site)
  return distinct(sites).some((site) => usableSquares(state, site).length > 0)
}

export function placeReserves(turn: QuestTurn): void {
  const waiting = turn.state.monsters.filter((monster) => !isPlaced(monster))
  place(turn, waiting)
  const arrived = waiting.filter(isPlaced).length
  if (arrived > 0) {
    turn.log(`From the reserve: ${counted(arrived, 'more monster')}.`, { topic: 'rule/placing' })
  }
}

/** Rolls the bands' numbers and places them all together. */
export function muster(turn: QuestTurn, bands: readonly Band[], site: number, guard = false): void {
  const { state } = turn
  const archers = MONSTER_KINDS.filter((kind) => BESTIARY[kind].bow)
  const newcomers: Monster[] = []
  const names: string[] = []
  const dice: number[] = []
  for (const kind of [...MONSTER_KINDS.filter((other) => !archers.includes(other)), ...archers]) {
    const { name, plural, wounds } = BESTIARY[kind]
    let count = 0
    for (const { [kind]: size } of bands) {
      if (!size) continue
      const thrown = throwDice(turn, size)
      dice.push(...thrown.dice)
      count += thrown.total
    }
    if (count === 0) continue
    names.push(counted(count, name, plural))
    turn.saw(`monster/${kind}`)
    for (; count > 0; count--) {
      const number = ++state.numbered
      const monster: Monster = { kind, number, at: NOWHERE, wounds, target: null, site, idle: 0 }
      if (guard) monster.guard = true
      newcomers.push(monster)
    }
  }
  state.monsters.push(...newcomers)
  state.spoils += state.haul
  state.march = null
  turn.log(`The party faces ${listed(names)}.`, {
    dice,
    place: sectionId(site),
    topic: 'rule/placing',
  })
  place(turn, newcomers)
  ambush(turn, newcomers)
}
