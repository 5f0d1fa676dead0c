import { expect, test } from 'vitest'
import { FloorPlan, planOf } from '../../../worker/games/warhammer-quest/dungeon/floor-plan.ts'
import { layBeyond } from '../../../worker/games/warhammer-quest/dungeon/laying.ts'
import {
  squaresOf,
  unexploredDoors,
} from '../../../worker/games/warhammer-quest/dungeon/sections.ts'
import { Delve } from './delve.ts'

test('a plan that grows with the dungeon agrees with one made afresh', () => {
  const { state } = new Delve({
    laid: ['passageway'],
    ahead: ['into-the-dark', 'corner', 'guard-room', 't-junction', 'stairway', 'tomb-chamber'],
  })
  while (unexploredDoors(state).length > 0) {
    layBeyond(state, unexploredDoors(state)[0])
    const squares = state.sections.flatMap((_, section) => squaresOf(state, section))
    const adjacency = (plan: FloorPlan) => squares.map((square) => plan.neighbours(square))
    expect(adjacency(planOf(state))).toEqual(adjacency(new FloorPlan(state)))
  }
  expect(state.sections).toHaveLength(7)
})
