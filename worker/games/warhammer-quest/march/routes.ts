import type { Cell } from '../../../engine/geometry/grid.ts'
import { pathTo, type Reach, stepsTo } from '../../../engine/geometry/paths.ts'
import { bestBy } from '../../../engine/preference.ts'
import type { DistanceField } from '../dungeon/distance-field.ts'
import { planOf } from '../dungeon/floor-plan.ts'
import { strandedBy } from '../dungeon/light.ts'
import { isBelow, sectionAt, terrainAt } from '../dungeon/sections.ts'
import { type Square, sectionOf, squareAt } from '../dungeon/squares.ts'
import type { Errand, Quest, Warrior } from '../state.ts'
import { canWalk, walksOf } from '../warriors/moving.ts'
import { leaderOf, onBoard } from '../warriors/party.ts'
import type { WarriorId } from '../warriors/profiles.ts'
import { type Destination, destinationOf, isUnbroachedRoom, stairwayFrom } from './errands.ts'

const FAR = 999

/**
 * Shoulder to shoulder in a room's near corner. Nothing can reach the Wizard, and the first to
 * act is nearest the door, so that all can get out in one turn if the roof gives way.
 */
const FORMATION: Record<WarriorId, Cell> = {
  barbarian: { x: 0, y: 0 },
  elf: { x: -1, y: 1 },
  wizard: { x: -1, y: 0 },
  dwarf: { x: 0, y: 1 },
}

const OVERFLOW: Cell[] = [
  { x: 1, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: 0 },
]

export interface Route extends Destination {
  /** The destination is on the other level, and `squares` are the way there. */
  byStair: boolean
  field: DistanceField
}

export function routeOf(state: Quest, errand: Errand, warrior: Warrior): Route {
  const { squares, workers } = destinationOf(state, errand)
  const lower = isBelow(state, warrior.at)
  const plan = planOf(state)
  const changesLevel = errand.kind === 'descend' || errand.kind === 'climb'
  const goalIsLower = changesLevel
    ? errand.kind === 'descend'
    : isBelow(state, squares[0] ?? leaderOf(state).at)
  if (lower !== goalIsLower) {
    const way = stairwayFrom(state, lower)
    return { squares: way, workers: [], byStair: true, field: plan.field(way) }
  }
  const goal = changesLevel ? [] : squares.filter((square) => plan.isFloor(square))
  return { squares: goal, workers, byStair: false, field: plan.field(goal) }
}

export function distanceLeft({ field }: Route, square: Square): number {
  return Math.min(FAR, field.stepsTo(square))
}

/** Whether all who can walk are close enough to a room's door to rush it together. */
export function isGathered(state: Quest, errand: Errand): boolean {
  return onBoard(state)
    .filter(canWalk)
    .every((warrior) => distanceLeft(routeOf(state, errand, warrior), warrior.at) <= 2)
}

/** The squares that the workers still need, to get there and to work on. */
function lanesOf(route: Route, walker: Warrior): Set<Square> {
  const lanes = new Set<Square>()
  for (const worker of route.workers) {
    if (worker === walker || route.squares.includes(worker.at)) continue
    for (const square of route.field.wayBack(worker.at)) lanes.add(square)
    if (route.workers.length > 1) for (const square of route.squares) lanes.add(square)
  }
  return lanes
}

function allowedSquares(state: Quest, warrior: Warrior, walks: Reach<Square>): Square[] {
  const allowed = new Map<number, boolean>()
  const stranded = strandedBy(state, warrior, sectionOf(warrior.at)).length
  return [...walks.keys()].filter((square) => {
    const section = sectionOf(square)
    if (!allowed.has(section)) {
      const keepsLight = strandedBy(state, warrior, section).length <= stranded
      allowed.set(section, keepsLight && !isUnbroachedRoom(state, section))
    }
    return allowed.get(section)
  })
}

/** A place in the party's formation just inside a room, if he can reach the room at all. */
export function rushSquare(
  room: number,
  warrior: Warrior,
  walks: Reach<Square>,
): Square | undefined {
  const cells = [FORMATION[warrior.id], ...OVERFLOW]
  return cells.map((cell) => squareAt(room, cell)).find((square) => walks.has(square))
}

/** A digger who bottles up a comrade at the face must back off, and let him out. */
export function mustYield(state: Quest, route: Route, worker: Warrior): boolean {
  const { workers, squares } = route
  if (workers.length !== 2 || squares.length !== 2 || !workers.includes(worker)) return false
  if (distanceLeft(route, worker.at) !== 1) return false
  return onBoard(state).some(
    (idler) =>
      !workers.includes(idler) &&
      squares.includes(idler.at) &&
      canWalk(idler) &&
      [...walksOf(state, idler).keys()].every((square) => squares.includes(square)),
  )
}

/** Where a marching warrior ends his move: never in the dark, nor in a room not yet entered. */
export function marchSquare(
  state: Quest,
  route: Route,
  warrior: Warrior,
  walks: Reach<Square>,
): Square {
  const squares = allowedSquares(state, warrior, walks)
  const leader = leaderOf(state)
  const plan = planOf(state)
  const steps = (square: Square): number => -stepsTo(walks, square)
  const isLit = (square: Square): number =>
    Number(strandedBy(state, warrior, sectionOf(square)).length === 0)
  const lit = isLit(warrior.at) ? [] : [isLit]
  const progress = (square: Square): number => -distanceLeft(route, square)
  if (mustYield(state, route, warrior)) return bestBy(squares, (to) => -progress(to)) ?? warrior.at
  if (route.workers.includes(warrior)) return bestBy(squares, ...lit, progress, steps) ?? warrior.at

  const lanes = lanesOf(route, warrior)
  const isClear = (square: Square): number => Number(!lanes.has(square))
  // Nobody risks the bridge, or blocks it, without work to do beyond it.
  const isSafe = (square: Square): number =>
    Number(
      sectionAt(state, sectionOf(square)).card !== 'firechasm' ||
        !pathTo(walks, square)?.some((on) => terrainAt(state, on) === 'bridge'),
    )
  const closeness = (square: Square): number => -Math.max(1, plan.distance(leader.at, square))
  const hasGoal = route.squares.length > 0
  const aim = hasGoal ? progress : warrior === leader ? steps : closeness
  return bestBy(squares, ...lit, isSafe, isClear, aim, steps) ?? warrior.at
}
