import { expect, test } from 'vitest'
import { Stage, started } from './staging.ts'

/** The first of the tokens is the treasure. */
const searched = (token: number) =>
  started<{ finds: string[] }>('who-dares-wins')
    .stack('stash-T')
    .begin('human-action')
    .willRoll(token)
    .play('blade1-explore-n')

function fallen(game: Stage) {
  game.wound('blade1', 2, 3, 4, 5, 6).add('trog', 2).begin('demon-action')
  return game.willRoll(6).play('trog1-attack-blade1')
}

test('the four Stashes lie among the last ten of 16 tiles', () => {
  const { main } = new Stage('who-dares-wins').state.piles
  expect(main).toHaveLength(16)
  expect(main.slice(6).filter((card) => card.startsWith('stash'))).toHaveLength(4)
})

test('three of the tokens give an Advantage, and a Stash is searched once', () => {
  const game = searched(4).play('blade2-to-2')
  expect(game.state.advantages.hand).toHaveLength(1)
  expect(game.own.finds).toEqual(['treasure', 'advantage', 'advantage'])
})

test('the finder takes the treasure, and wins by bringing it to the Exit', () => {
  const game = searched(1)
  expect([game.tokens('treasure')[0].carrier, game.winner()]).toEqual(['blade1', null])
  expect(game.begin('human-action').play('blade1-to-1').winner()).toBe('human')
})

test('it falls where its bearer dies, and the next Human to enter takes it', () => {
  const game = fallen(searched(1))
  expect(game.begin('demon-action').ids().join()).not.toContain('treasure')
  expect(game.view().tokens.at(-1)).toMatchObject({ kind: 'treasure', tile: 't2', carrier: null })
  game.begin('human-action').play('brute-to-2')
  expect(game.tokens('treasure')[0].carrier).toBe('brute')
})

test('a Human who is there already picks it up for nothing', () => {
  const game = fallen(searched(1).put('blade2', 2)).begin('human-action')
  expect(game.play('blade2-take-treasure').ids()).toContain('blade2-attack-trogs2')
  expect(game.play('blade2-to-1').winner()).toBe('human')
})
