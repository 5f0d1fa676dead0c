import { around } from '../../../engine/geometry/grid.ts'
import { distinct } from '../../../engine/piles.ts'
import { objectiveOf, sectionAt } from '../dungeon/sections.ts'
import { terrainOf } from '../dungeon/shapes.ts'
import { type Square, squareAt } from '../dungeon/squares.ts'
import { inCombat } from '../monsters/horde.ts'
import type { Quest, Warrior } from '../state.ts'
import { canWalk } from '../warriors/moving.ts'
import { isInDungeon } from '../warriors/party.ts'
import type { Task } from './adventure.ts'
import { adventureOf } from './index.ts'

/** The task, while it can be worked at. */
export function taskOf(state: Quest): Task | undefined {
  if (!state.guardsMet || state.complete || inCombat(state)) return undefined
  return adventureOf(state).task
}

export function taskSquares(state: Quest): Square[] {
  const room = objectiveOf(state)
  if (room === null) return []
  const { shape } = sectionAt(state, room)
  const { columns = [], rows = [] } = adventureOf(state).task?.feature ?? {}
  const beside = rows.flatMap((y) => columns.flatMap((x) => around({ x, y })))
  return distinct(
    beside.filter((cell) => terrainOf(shape, cell) === 'floor').map((cell) => squareAt(room, cell)),
  )
}

export function isAwaited(state: Quest, warrior: Warrior): boolean {
  return isInDungeon(warrior) && (taskOf(state)?.awaits(state, warrior) ?? false)
}

export function mayDoTask(state: Quest, warrior: Warrior): boolean {
  return isAwaited(state, warrior) && canWalk(warrior) && taskSquares(state).includes(warrior.at)
}
