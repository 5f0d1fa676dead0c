import { expect, test } from 'vitest'
import { started } from './staging.ts'

function atTheExit() {
  const game = started('the-survivors')
  Object.assign(game.state.trail ?? {}, { value: 10 })
  return game.begin('human-action').play('blade1-explore-n')
}

function oneSaved() {
  return atTheExit().begin('human-action').play('blade1-leave')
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
  expect(game.put('brute', 2).play('brute-leave').winner()).toBe('human')
})

test('the step off the Exit needs 1 MVT, and can be blocked', () => {
  expect(atTheExit().ids()).not.toContain('blade1-leave')
  const game = atTheExit().put('brute', 2).add('trog', 2, 2).begin('human-action')
  expect(game.ids()).toContain('brute-leave')
  expect(game.add('trog', 2).begin('human-action').ids()).not.toContain('brute-leave')
})

test('one survivor is a draw', () => {
  const game = oneSaved()
  game.state.round = 30
  expect(game.begin('demon-action').play('end').winner()).toBe('draw')
})
