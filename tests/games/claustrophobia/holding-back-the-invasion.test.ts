import { expect, test } from 'vitest'
import { Stage, started } from './staging.ts'

const ID = 'holding-back-the-invasion'
const atGate = () => started(ID).stack('pentacle-X').begin('human-action').play('blade1-explore-n')

test.each([1, 2, 3])('the Pentacle Room is among the last four of 16 tiles (seed %i)', (seed) => {
  const { state } = new Stage(ID, { seed })
  expect(state.piles.main).toHaveLength(16)
  expect(state.piles.main.slice(12)).toContain('pentacle-X')
  expect([...state.piles.main, ...state.piles.spare]).toHaveLength(35)
  expect(state.reserve).toEqual(['demon-of-combat', 'demon-of-combat'])
})

test('a blow to the gate takes the attack of a Human in the room, enemies or not', () => {
  const game = atGate().add('trog', 2)
  expect(game.ids()).not.toContain('brute1-strike-gate')
  game.play('blade1-strike-gate')
  expect(game.view().tokens).toMatchObject([{ name: 'Gate of Hell', count: 2 }])
  expect(game.ids().join()).not.toContain('blade1-')
  expect(game.begin('demon-action').ids()).not.toContain('trog1-strike-gate')
})

test('an Exhausted Human cannot strike the gate', () => {
  const game = atGate().wound('blade1', 1).begin('human-action')
  expect(game.ids()).not.toContain('blade1-strike-gate')
})

test('the third blow wins, in whatever round it falls', () => {
  const game = atGate().play('blade1-strike-gate', 'brute1-to-2', 'brute1-strike-gate')
  expect(game.winner()).toBeNull()
  expect(game.begin('human-action').play('brute1-strike-gate').winner()).toBe('human')
})

test('the Demon player wins if the gate can no longer be found', () => {
  const game = started(ID)
  game.state.piles.main = []
  expect(game.begin('human-action').winner()).toBe('demon')
})
