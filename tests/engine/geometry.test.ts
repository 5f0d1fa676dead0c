import fc from 'fast-check'
import { expect, test } from 'vitest'
import { turnedCell } from '../../worker/engine/geometry/grid.ts'
import { pathTo, reach, stepsTo } from '../../worker/engine/geometry/paths.ts'
import { inSight, squaresAlong } from '../../worker/engine/geometry/sight.ts'
import { joinedAcross, rotations, unexploredSides } from '../../worker/engine/geometry/tiles.ts'

test('a tile has each of its different rotations once', () => {
  expect(rotations('NS')).toEqual(['NS', 'EW'])
  expect(rotations('ES', 'W')).toEqual(['SW', 'NW'])
  expect(rotations('NESW', 'S')).toEqual(['NESW'])
})

test('tiles join only where two openings face each other', () => {
  const middle = { x: 0, y: 0, openings: 'NES' }
  const tiles = [middle, { x: 0, y: 1, openings: 'S' }, { x: 1, y: 0, openings: 'NS' }]
  expect(joinedAcross(tiles, middle, 'N')).toBe(tiles[1])
  expect(joinedAcross(tiles, middle, 'E')).toBeUndefined()
  expect(unexploredSides(tiles, middle)).toEqual(['S'])
})

test('a quarter turn takes +y to +x', () => {
  expect(turnedCell({ x: 0, y: 2 }, 1)).toEqual({ x: 2, y: 0 })
  expect(turnedCell({ x: 0, y: 2 }, -1)).toEqual({ x: -2, y: 0 })
})

test('a search finds the shortest way within its limit', () => {
  const reached = reach([0], (node) => [node + 1, node * 3], 3)
  expect(pathTo(reached, 9)).toEqual([1, 3, 9])
  expect(pathTo(reached, 10)).toBeNull()
  expect(stepsTo(reached, 4)).toBe(3)
})

test('a line of sight is the same from both ends', () => {
  const cell = fc.record({ x: fc.integer({ min: 1, max: 9 }), y: fc.integer({ min: 1, max: 9 }) })
  const property = fc.property(cell, cell, (from, to) => {
    expect(squaresAlong(to, from).reverse()).toEqual(squaresAlong(from, to))
  })
  fc.assert(property, { seed: 1 })
})

test('sight slips past a corner, but not through a square', () => {
  const clear = (_, square) => !(square.x === 1 && square.y === 0)
  expect(inSight({ x: 0, y: 0 }, { x: 2, y: 2 }, clear)).toBe(true)
  expect(inSight({ x: 0, y: 0 }, { x: 2, y: 1 }, clear)).toBe(false)
})
