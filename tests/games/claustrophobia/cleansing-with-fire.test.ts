import { expect, test } from 'vitest'
import { Stage, started } from './staging.ts'

const stage = () => started<{ burnt: number }>('cleansing-with-fire')

test.each([1, 2, 3, 4])(
  'the Exit and a Stash are among the last five of ten tiles (seed %i)',
  (seed) => {
    const { state } = new Stage('cleansing-with-fire', { seed })
    expect(state.piles.main).toHaveLength(10)
    expect(state.piles.main.slice(5)).toEqual(expect.arrayContaining(['exit-X', 'stash-D']))
    expect(
      [...state.advantages.deck, ...state.advantages.hand, ...state.events.deck].join(),
    ).not.toMatch(/map|lost/)
    expect(state).toMatchObject({ threat: 6, reserve: ['hellhound', 'hellhound'] })
  },
)

test('only a Brute burns an egg-layer, and he may move on', () => {
  const game = stage()
    .stack('stash-D')
    .die('brute1', 6)
    .begin('human-action')
    .play('blade-explore-n')
  expect(game.own.burnt).toBe(0)
  expect(game.play('brute1-to-2').own.burnt).toBe(1)
  expect(game.ids()).toContain('brute1-to-1')
})

test('the Exit wins only once the third has burnt', () => {
  const game = stage().stack('exit-X', 'stash-D').begin('human-action')
  game.own.burnt = 2
  expect(game.play('blade-explore-n').winner()).toBeNull()
  expect(game.play('brute1-explore-s').winner()).toBe('human')
})

test('the Demon player wins when the last Brute dies', () => {
  const game = stage()
    .wound('brute1', 1, 2, 3, 4, 5)
    .wound('brute2', 1, 2, 3, 4, 5)
    .add('trog', 1, 2)
  game.begin('demon-action').willRoll(6, 6).play('trog1-attack-brute1')
  expect(game.winner()).toBeNull()
  expect(game.play('trog2-attack-brute2').winner()).toBe('demon')
})

test('Swiss Cheese: a tile that would close the board goes under the pile, for a crossing', () => {
  const game = stage().stack('stash-D')
  game.state.tiles[0].openings = 'N'
  game.begin('human-action').play('blade-explore-n')
  expect(game.state.tiles[1]).toMatchObject({ kind: 'plain', openings: 'NESW' })
  expect(game.state.piles.main).toHaveLength(11)
  expect(game.state.piles.main.at(-1)).toBe('stash-D')
})

test('Swiss Cheese: the last tile of the pile is laid even if it closes the board', () => {
  const game = stage()
  game.state.piles.main = ['stash-D']
  game.state.tiles[0].openings = 'N'
  game.begin('human-action').play('blade-explore-n')
  expect(game.state.tiles[1].kind).toBe('stash')
})
