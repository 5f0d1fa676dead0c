import { expect, test } from 'vitest'
import { started } from './staging.ts'

const stage = () => started<{ prayed: number }>('the-ritual')

test('nobody explores, and Humans pass the seals', () => {
  const game = stage().put('blade1', 3).put('blade2', 2).begin('human-action')
  expect(game.ids().join()).not.toContain('explore')
  expect(game.ids()).toEqual(expect.arrayContaining(['blade2-to-1', 'brute1-to-2']))
  expect(game.ids().join()).not.toContain('break-seal')
})

test('demonic warriors appear only on the outer tiles, whatever brings them', () => {
  const game = stage().eventCards('tough-trog').willRoll(4, 4, 5).begin('threat')
  game.state.threat = 5
  const ids = game.play('burrowing-4-5', 'done').ids()
  for (const way of ['spawn-trog', 'spawn-demon-of-cruelty', 'play-tough-trog']) {
    expect(ids.filter((id) => id.startsWith(way))).toEqual([3, 5, 7].map((at) => `${way}-${at}`))
  }
})

test('a seal bars the way until it is broken, and then an enemy who enters wins', () => {
  const game = stage().add('trog', 2).add('trog', 4).begin('demon-action')
  expect(game.ids()).not.toContain('trog1-to-1')
  game.play('trog1-break-seal')
  expect(game.tokens('seal').map(({ tile }) => tile)).toEqual([4, 6])
  expect(game.ids()).not.toContain('trog2-to-1')
  expect(game.play('trog1-to-1').winner()).toBe('demon')
})

test('a seal cannot be broken beside a Human, or with CBT 0', () => {
  const game = stage().put('blade1', 2).add('trog', 2).add('demon-of-cruelty', 4)
  expect(game.begin('demon-action').ids().join()).not.toContain('break-seal')
})

test('only a round that the Redeemer ends in the Pentacle Room counts, and the fifth wins', () => {
  const game = stage()
  game.own.prayed = 4
  expect(game.put('redeemer', 2).begin('demon-action').play('end').winner()).toBeNull()
  expect(game.put('redeemer', 1).begin('demon-action').play('end').winner()).toBe('human')
})

test('the death of the Redeemer loses', () => {
  const game = stage().put('redeemer', 2).wound('redeemer', 2, 3, 4, 5, 6).add('trog', 2)
  expect(game.begin('demon-action').willRoll(6).play('trog1-attack-redeemer').winner()).toBe(
    'demon',
  )
})

test('the game is lost once too few rounds are left for the prayer', () => {
  const game = stage()
  game.state.round = 26
  expect(game.put('redeemer', 2).begin('demon-action').winner()).toBeNull()
  expect(game.play('end').winner()).toBe('demon')
})
