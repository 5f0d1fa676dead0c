import { present } from '../../../engine/state.ts'
import { isAwaited, mayDoTask, taskOf } from '../adventures/tasks.ts'
import { diggableBy, unlock, unlockableBy } from '../dungeon/digging.ts'
import { strandedBy } from '../dungeon/light.ts'
import { isBelow, isOnStair, sectionAt, stairOf } from '../dungeon/sections.ts'
import { sectionOf } from '../dungeon/squares.ts'
import { footOfStair, goDown, goUp } from '../dungeon/stair.ts'
import { type QuestTurn, step } from '../kit.ts'
import type { Errand, March, Quest, Warrior } from '../state.ts'
import { activate, mayAct } from '../warriors/activation.ts'
import { canWalk, walk, walksOf, wayUp } from '../warriors/moving.ts'
import { inDungeon, isStanding, leaderOf, missingWounds, onBoard } from '../warriors/party.ts'
import { climbOut, haulOut, mustClimb, ropeReaches } from '../warriors/pits.ts'
import { obstacleOf } from './errands.ts'
import {
  distanceLeft,
  isGathered,
  marchSquare,
  mustYield,
  type Route,
  routeOf,
  rushSquare,
} from './routes.ts'

export const LONGEST_WAIT = 10

/** Any other march is over long before this, unless it is going round in circles. */
const LONGEST_MARCH = 30

function takeStair(turn: QuestTurn, warrior: Warrior): boolean {
  const { state } = turn
  const foot = isOnStair(state, warrior.at) ? footOfStair(state) : undefined
  if (foot !== undefined && strandedBy(state, warrior, sectionOf(foot)).length === 0) {
    goDown(turn, warrior, foot)
    return true
  }
  const walks = walksOf(state, warrior)
  const edge = wayUp(state, walks)
  if (edge === undefined || strandedBy(state, warrior, stairOf(state) ?? 0).length > 0) return false
  walk(turn, warrior, walks, edge)
  if (warrior.at === edge && isStanding(warrior)) goUp(turn, warrior)
  return true
}

function freeFromPit(turn: QuestTurn, warrior: Warrior): boolean {
  const [trapped] = ropeReaches(turn.state, warrior)
  if (trapped) haulOut(turn, warrior, trapped)
  else if (mustClimb(turn.state, warrior)) climbOut(turn, warrior)
  else return false
  return true
}

function startDigging(state: Quest, errand: Errand, warrior: Warrior): boolean {
  const obstacle = obstacleOf(state, errand)
  if (errand.kind !== 'dig' || !errand.diggers.includes(warrior.id)) return false
  if (!obstacle || !diggableBy(state, warrior).includes(obstacle)) return false
  obstacle.diggers.push(warrior.id)
  return true
}

function workAtJourneysEnd(turn: QuestTurn, errand: Errand, warrior: Warrior): boolean {
  const { state } = turn
  const portcullis = errand.kind === 'unlock' ? unlockableBy(state, warrior) : undefined
  const task = errand.kind === 'task' && mayDoTask(state, warrior) ? taskOf(state) : undefined
  if (portcullis) {
    unlock(turn, warrior, portcullis)
  } else if (task?.risk) {
    state.march = null
    turn.next(activate({ warrior: warrior.id, moved: true }))
  } else if (task) {
    task.perform(turn, warrior)
  } else {
    return freeFromPit(turn, warrior)
  }
  return true
}

/** One warrior's activation under the order. Returns whether he did anything. */
function advance(turn: QuestTurn, errand: Errand, warrior: Warrior, rushing: boolean): boolean {
  const { state } = turn
  if (!canWalk(warrior)) return warrior.inPit && freeFromPit(turn, warrior)
  if (startDigging(state, errand, warrior)) return true
  const route = routeOf(state, errand, warrior)
  if (route.byStair && takeStair(turn, warrior)) return true
  const from = warrior.at
  const walks = walksOf(state, warrior)
  const room = rushing && 'section' in errand ? errand.section : null
  const mayRush = room !== null && strandedBy(state, warrior, room).length === 0
  const inside = mayRush ? rushSquare(room, warrior, walks) : undefined
  walk(turn, warrior, walks, inside ?? marchSquare(state, route, warrior, walks))
  return (isStanding(warrior) && workAtJourneysEnd(turn, errand, warrior)) || warrior.at !== from
}

/** Whether the lantern would hold the leader back until the others have caught up. */
function mustWait(state: Quest, route: Route, leader: Warrior): boolean {
  if (!canWalk(leader)) return false
  const walks = walksOf(state, leader)
  const allowed = distanceLeft(route, marchSquare(state, route, leader, walks))
  return [...walks.keys()].some(
    (square) =>
      distanceLeft(route, square) < allowed &&
      strandedBy(state, leader, sectionOf(square)).length > 0,
  )
}

/** The nearest go first, and those who are past the stair before those who are not. */
function marchingOrder(state: Quest, { errand, loners }: March, rushing: boolean): Warrior[] {
  const leader = leaderOf(state)
  const rankOf = (warrior: Warrior): number => {
    const route = routeOf(state, errand, warrior)
    // The Barbarian's place in a room is its doorway, which the others must pass first.
    const goesLast = rushing
      ? warrior.id === 'barbarian'
      : warrior === leader && mustWait(state, route, leader)
    if (mustYield(state, route, warrior)) return -1
    if (goesLast) return Number.MAX_SAFE_INTEGER
    const left = route.squares.length > 0 ? distanceLeft(route, warrior.at) : 0
    return route.byStair ? left + 1000 : left
  }
  return onBoard(state)
    .filter((warrior) => mayAct(warrior) && !loners.includes(warrior.id))
    .map((warrior) => ({ warrior, rank: rankOf(warrior) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ warrior }) => warrior)
}

/** The Warriors' Phase of a march. */
export const marchOn = step('march-on', (turn) => {
  const { state } = turn
  const march = present(state.march, 'march')
  const { errand, loners } = march
  const rushing = errand.kind === 'enter' && (isGathered(state, errand) || !march.stirred)
  march.turns++
  march.stirred = false
  for (const warrior of marchingOrder(state, march, rushing)) {
    if (advance(turn, errand, warrior, rushing)) march.stirred = true
  }
  turn.next(...loners.map((warrior) => activate({ warrior })))
})

function isOver(state: Quest, { errand, turns, stirred }: March): boolean {
  const party = inDungeon(state)
  const isStuck = !stirred || turns >= LONGEST_MARCH
  switch (errand.kind) {
    case 'rest':
      return turns >= errand.turns || party.every((warrior) => missingWounds(warrior) === 0)
    case 'rescue':
      return turns >= LONGEST_WAIT || !party.some(({ inPit }) => inPit)
    case 'dig':
    case 'unlock':
      return isStuck || turns >= LONGEST_WAIT || !obstacleOf(state, errand)
    case 'enter':
      // A party that cannot close up any further goes in as it is.
      return sectionAt(state, errand.section).entered || turns >= (stirred ? LONGEST_MARCH : 12)
    case 'go':
      return isStuck || party.every(({ at }) => sectionOf(at) === errand.section)
    case 'descend':
    case 'climb':
      return isStuck || party.every(({ at }) => isBelow(state, at) === (errand.kind === 'descend'))
    case 'task':
      return isStuck || !party.some((warrior) => isAwaited(state, warrior))
    case 'explore':
      return isStuck
  }
}

export function reviewMarch({ state }: QuestTurn): void {
  if (state.march && isOver(state, state.march)) state.march = null
}

export function startMarch(state: Quest, errand: Errand): void {
  state.march = { errand, turns: 0, loners: [], stirred: true }
}

export function isLeading(state: Quest, warrior: Warrior): boolean {
  return warrior.seat === leaderOf(state).seat
}
