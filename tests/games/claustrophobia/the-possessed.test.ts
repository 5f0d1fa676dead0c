import { expect, test } from 'vitest'
import { Stage, started } from './staging.ts'

const inCell = () =>
  started('the-possessed')
    .stack('stash-D', 'stash-D')
    .begin('human-action')
    .play('redeemer-explore-n')

test.each([1, 2, 3, 4])('one Stash is among tiles 4-6, and one among 7-10 (seed %i)', (seed) => {
  const { main, spare } = new Stage('the-possessed', { seed }).state.piles
  const layers = [main.slice(0, 3), main.slice(3, 6), main.slice(6), spare]
  expect(layers.map((layer) => layer.filter((card) => card.startsWith('stash')))).toEqual([
    [],
    ['stash-D'],
    ['stash-D'],
    [],
  ])
})

test('each Stash brings a free Possessed One, and none can be bought', () => {
  const game = inCell().play('brute-explore-s')
  expect([game.warrior('demon1').tile, game.warrior('demon2').tile]).toEqual([2, 3])
  expect(game.state).toMatchObject({ threat: 4, reserve: [] })
})

test('the first becomes a wounded Blade, Exhausted for the round, even on a full tile', () => {
  const game = inCell().put('blade1', 2).put('blade2', 2)
  game.willRoll(6, 6, 6).play('redeemer-attack-demon1')
  expect(game.warrior('blade3')).toMatchObject({ tile: 2, lost: [1, 2], health: 4 })
  expect([game.stats('blade3'), game.winner()]).toEqual(['0/0/3', null])
  game.willRoll(3, 3, 3, 3, 3).begin('initiative').play('suggested')
  expect(game.stats('blade3')).toBe('2/1/4')
})

test('the second becomes a Brute, and that wins', () => {
  const game = inCell().willRoll(6, 6, 6, 6, 6, 6, 6).play('redeemer-attack-demon1')
  game.play('brute-explore-s', 'brute-attack-demon1')
  expect([game.warrior('brute1').tile, game.winner()]).toEqual([3, 'human'])
})
