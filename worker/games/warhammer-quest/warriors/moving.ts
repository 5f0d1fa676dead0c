import { pathTo, type Reach, reach, stepsTo } from '../../../engine/geometry/paths.ts'
import { removeFrom } from '../../../engine/piles.ts'
import { bestBy } from '../../../engine/preference.ts'
import { D6 } from '../dice.ts'
import { planOf } from '../dungeon/floor-plan.ts'
import { occupiedSquares } from '../dungeon/occupancy.ts'
import {
  entrySquares,
  isRoom,
  landingOf,
  obstacleAt,
  sectionAt,
  terrainAt,
  theSection,
} from '../dungeon/sections.ts'
import { type Square, sectionId, sectionOf, squareId } from '../dungeon/squares.ts'
import { shuffleIfGathered } from '../dungeon/stair.ts'
import type { QuestTurn } from '../kit.ts'
import { adjacentMonsters } from '../monsters/horde.ts'
import type { Quest, Warrior } from '../state.ts'
import { inDungeon, isFree, isUnder, nameOf, putUnder } from './party.ts'
import { WARRIOR_MOVE } from './profiles.ts'
import { harmWarrior } from './wounds.ts'

export function isPinned(state: Quest, warrior: Warrior): boolean {
  return (
    isUnder(warrior, 'pinned') &&
    !obstacleAt(state, sectionOf(warrior.at), 'cave-in') &&
    adjacentMonsters(state, warrior.at).length > 0
  )
}

export function canWalk(warrior: Warrior): boolean {
  return isFree(warrior) && !isUnder(warrior, 'levitate')
}

/** Where a warrior can walk this turn, his own square included. */
export function walksOf(state: Quest, warrior: Warrior): Reach<Square> {
  const plan = planOf(state)
  const occupied = occupiedSquares(state)
  const hasPit = state.sections.some(({ card }) => card === 'fighting-pit')
  const isSunken = (square: Square): boolean => hasPit && terrainAt(state, square) === 'pit'
  const startsSunken = isSunken(warrior.at)
  return reach(
    [warrior.at],
    (at, steps) => {
      // Climbing out of the Fighting Pit is a whole move.
      if (startsSunken && !isSunken(at)) return []
      const staysDown = steps > 0 && isSunken(at)
      return plan.neighbours(at).filter((to) => !occupied.has(to) && (!staysDown || isSunken(to)))
    },
    WARRIOR_MOVE,
  )
}

/** The square from which he could step off the lower level, with a step to spare. */
export function wayUp(state: Quest, walks: Reach<Square>): Square | undefined {
  const landing = landingOf(state)
  if (landing === null) return undefined
  const near = entrySquares(landing).filter((square) => stepsTo(walks, square) < WARRIOR_MOVE)
  return bestBy(near, (square) => -stepsTo(walks, square))
}

/** The index in the path of the step that risks the bridge, or -1. */
export function bridgeStep(state: Quest, warrior: Warrior, path: readonly Square[]): number {
  if (isUnder(warrior, 'crossed')) return -1
  return path.findIndex(
    (square, index) =>
      terrainAt(state, square) === 'bridge' &&
      terrainAt(state, path[index - 1] ?? warrior.at) !== 'bridge',
  )
}

export function dropPortcullis(turn: QuestTurn): void {
  const { state } = turn
  const site = state.poised.find((section) =>
    inDungeon(state).every(({ at }) => sectionOf(at) === section),
  )
  if (site === undefined) return
  removeFrom(state.poised, site)
  const { cameFrom } = sectionAt(state, site)
  if (cameFrom === null) return
  const section = Math.max(site, cameFrom)
  if (obstacleAt(state, section, 'portcullis')) return
  state.obstacles.push({ kind: 'portcullis', section, dug: 0, diggers: [] })
  state.march = null
  turn.log('A portcullis crashes down behind the party.', {
    place: sectionId(site),
    topic: 'event/portcullis',
  })
}

function stepOnto(state: Quest, warrior: Warrior, square: Square): void {
  const [from, to] = [sectionOf(warrior.at), sectionOf(square)]
  warrior.at = square
  if (from === to) return
  const section = sectionAt(state, to)
  section.cameFrom = from
  if (!section.entered && isRoom(section)) state.disturbed.push(to)
  section.entered = true
}

export function walk(turn: QuestTurn, warrior: Warrior, walks: Reach<Square>, to: Square): void {
  const { state } = turn
  const intended = pathTo(walks, to) ?? []
  const risky = bridgeStep(state, warrior, intended)
  const die = risky < 0 ? null : turn.die()
  const path = die === 1 ? intended.slice(0, risky) : intended
  const start = sectionOf(warrior.at)
  for (const square of path) stepOnto(state, warrior, square)
  if (path.length > 0) {
    const end = sectionOf(warrior.at)
    const where = end === start ? '' : ` to ${theSection(state, end)}`
    turn.log(`${nameOf(warrior)} moves${where}.`, { piece: warrior.id, path: path.map(squareId) })
  }
  if (die !== null) {
    putUnder(warrior, 'crossed')
    const detail = { dice: [die], topic: 'section/firechasm' }
    if (die > 1) turn.log(`${nameOf(warrior)} keeps his footing on the bridge.`, detail)
    else harmWarrior(turn, warrior, { ...D6, direct: true }, 'Fire at the bridge burns', detail)
  }
  dropPortcullis(turn)
  shuffleIfGathered(turn)
}
