import { expect, test } from 'vitest'
import { started } from './staging.ts'

const stage = () => started<{ soulDestroyed: boolean }>('the-demons-soul')

function atTheDoor() {
  const game = stage().begin('human-action')
  Object.assign(game.state.trail ?? {}, { value: 6 })
  return game
}

/** The Sorcerer and the Brute are on tile 2, north of the Exit. The soul is on tile 3, east of it. */
function found() {
  return atTheDoor().askEverything([1]).play('brute-explore-n', 'stash-t1e')
}

test('the trail runs to 6, and the pile has no Stash', () => {
  const { state } = stage()
  expect(state.trail).toMatchObject({ last: 6, goal: 'pentacle-X' })
  expect(state.piles.main).toHaveLength(40)
  expect(state.piles.main.join()).not.toMatch(/stash|exit|pentacle/)
  expect(state.reserve).toEqual(['hellhound', 'hellhound'])
})

test('A Real Maze: a tile that would leave one unexplored opening is discarded', () => {
  const game = stage().stack('plain-D', 'plain-I')
  game.state.tiles[0].openings = 'NE'
  game.begin('human-action').play('brute-explore-e')
  expect(game.state.discards).toEqual(['plain-D'])
  expect(game.state.tiles[1].openings).toBe('EW')
})

test('The Secret Stash: by default the soul lies as far as can be from the Humans', () => {
  const game = atTheDoor().play('brute-explore-n')
  expect(game.warrior('demon1')).toMatchObject({ kind: 'sorcerer', tile: 2 })
  expect(game.state.tiles[2]).toMatchObject({ kind: 'stash', x: 0, y: 2, openings: 'S' })
  expect(game.tokens('soul')).toMatchObject([{ tile: 3 }])
})

test('The Demon’s Lair: while his soul lasts, the Sorcerer is Elusive and takes no wound', () => {
  const game = found().willRoll(6, 6, 6, 6).play('brute-attack-demon1')
  expect(game.warrior('demon1').health).toBe(4)
  expect(game.hasTalent('demon1', 'elusive')).toBe(true)
  game.own.soulDestroyed = true
  expect(game.hasTalent('demon1', 'elusive')).toBe(false)
})

test('the Sorcerer can shoot into the tile of his soul, but not enter it', () => {
  const game = found().put('demon1', 1).put('redeemer', 3).put('blade1', 2).put('blade2', 2)
  game.begin('demon-action')
  expect(game.ids()).toEqual(expect.arrayContaining(['demon1-to-2', 'demon1-attack-redeemer']))
  expect(game.ids()).not.toContain('demon1-to-3')
})

test('the soul is destroyed as an activation ends on it, but not in passing', () => {
  const game = found().die('blade1', 2).play('blade1-to-3', 'blade1-to-1', 'redeemer-to-3')
  expect(game.own.soulDestroyed).toBe(false)
  expect(game.play('redeemer-destroy-soul').own.soulDestroyed).toBe(true)
  expect(game.tokens('soul')).toEqual([])
})

test('a demonic warrior on the Stash protects the soul, except from the Belt', () => {
  const game = found().add('hellhound', 3).play('blade1-to-3', 'blade2-to-3')
  expect(game.own.soulDestroyed).toBe(false)
  game.play('blade2-belt', 'lose-1', 'lose-2')
  expect(game.has('hound1')).toBe(true)
  expect(game.own.soulDestroyed).toBe(true)
})

test('the Humans win by killing the Sorcerer', () => {
  const game = found().play('blade1-to-3', 'end').begin('human-action').willRoll(6, 6, 6, 6)
  expect(game.play('brute-attack-demon1').winner()).toBe('human')
})
