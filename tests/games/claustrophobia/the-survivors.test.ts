import { expect, test } from 'vitest'
import { started } from './staging.ts'

function oneSaved() {
  const game = started('the-survivors')
  Object.assign(game.state.trail ?? {}, { value: 10 })
  return game.begin('human-action').play('blade1-explore-n')
}

test('it uses the base box alone', () => {
  const { state } = started('the-survivors')
  expect(state.piles.main).toHaveLength(34)
  expect(state.events.deck).toHaveLength(16)
  expect(state.reserve).toEqual(['underground-hunter', 'underground-hunter'])
})

test('the tenth tile of the trail is the Exit, and two saved win', () => {
  const game = oneSaved()
  expect([game.has('blade1'), game.winner()]).toEqual([false, null])
  expect(game.play('brute-to-2').winner()).toBe('human')
})

test('one survivor is a draw', () => {
  const game = oneSaved()
  game.state.round = 30
  expect(game.begin('demon-action').play('end').winner()).toBe('draw')
})
