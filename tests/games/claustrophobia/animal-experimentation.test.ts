import { expect, test } from 'vitest'
import { Stage } from './staging.ts'

function stage() {
  return new Stage<{ caged: boolean }>('animal-experimentation')
    .play('blade-potion', 'redeemer-scepter', 'blade-take-cage')
    .withoutCards()
}

/** The Blade has found the Lair, tile 2, and caged the baby. Tile 3 lies east of tile 1. */
function captured() {
  const game = stage().die('blade', 2).begin('human-action')
  Object.assign(game.state.trail ?? {}, { value: 4 })
  return game.play('blade-explore-n').lay(['plain', 1, 0, 'EW'])
}

/** He stands on tile 3 with one Brute. */
const onTheWay = () => captured().put('blade', 3).put('brute1', 3)

function loose() {
  const game = onTheWay()
  game.own.caged = false
  delete game.tokens('baby')[0].carrier
  return game
}

test('the pile has no Lair, and an empty cage hinders nobody', () => {
  const game = stage().die('blade', 2)
  expect(game.state.piles.main.join()).not.toMatch(/lair|exit|pentacle/)
  expect(game.state.reserve.filter((kind) => kind === 'demon-of-destruction')).toHaveLength(2)
  expect(game.stats('blade')).toBe('2/2/3')
})

test('Nothing Lost: a Stash gives an Advantage', () => {
  const game = stage().stack('stash-D').begin('human-action').play('brute1-explore-e')
  expect(game.state.advantages.hand).toHaveLength(1)
})

test('the Lair is tile 4 of the trail, which goes on from 5 to the Exit at 8', () => {
  const { state } = captured()
  expect(state.tiles[1]).toMatchObject({ kind: 'lair', openings: 'NESW' })
  expect(state.trail).toMatchObject({ at: { tile: 2 }, value: 5, last: 8, goal: 'exit-X' })
})

test('Capturing a Baby: it ends the move, and no bonus lifts the bearer above 1 MVT', () => {
  const game = captured()
  expect(game.tokens('baby')).toMatchObject([{ carrier: 'blade' }])
  expect(game.ids()).not.toContain('blade-to-1')
  game.warrior('blade').marks.push('run')
  expect(game.stats('blade')).toBe('1/2/3')
})

test('a Human without the cage captures nothing', () => {
  const game = stage().begin('human-action')
  Object.assign(game.state.trail ?? {}, { value: 4 })
  expect(game.play('brute1-explore-n').own.caged).toBe(false)
  expect(game.play('blade-to-2').own.caged).toBe(true)
})

test('the cage is handed on, and its new bearer may move one tile', () => {
  const game = captured().die('brute1', 6).begin('human-action')
  game.play('blade-to-1', 'blade-hand-brute1', 'brute1-to-3')
  expect(game.tokens('baby')).toMatchObject([{ carrier: 'brute1', tile: 3 }])
  expect(game.ids()).not.toContain('brute1-to-1')
})

test.each([
  ['fastest', 'brute1'],
  ['nobody', undefined],
])('a dead bearer’s cage keeps its baby, and the order "%s" says who takes it', (policy, heir) => {
  const game = onTheWay().wound('blade', 1, 3, 4, 5, 6).add('trog', 3)
  game.order(0, 'take-cage', policy).order(0, 'human-bodyguard', 'never')
  game.begin('demon-action').willRoll(6).play('trog1-attack-blade')
  expect(game.tokens('cage')[0].carrier).toBe(heir)
  expect(game.own.caged).toBe(true)
  expect(game.begin('human-action').ids().includes('brute1-take-cage')).toBe(!heir)
})

test('troglodytes are Frantic only while the baby is caged outside the Lair', () => {
  const frantic = (game: Stage) => game.add('trog', 1).hasTalent('trog1', 'frantic')
  expect([captured(), onTheWay(), loose()].map(frantic)).toEqual([false, true, false])
})

test.each([
  [2, true],
  [3, false],
])('Break-out: a troglodyte, a hound and a Demon against two Humans, on a %i', (die, caged) => {
  const game = onTheWay().add('trog', 3).add('demon-of-destruction', 3).beginSpawning()
  game.add('hellhound', 3).willRoll(die).play('done')
  expect(game.own.caged).toBe(caged)
  expect(game.tokens('baby')[0].tile).toBe(caged ? 3 : 1)
})

test('no break-out is tried in the Lair, or with no demonic warrior near', () => {
  for (const game of [captured().add('trog', 2, 3), onTheWay()]) {
    expect(game.beginSpawning().willRoll(6).play('done').diceLeft).toEqual([6])
  }
})

test('a free baby crawls one tile a turn, and stays in the Lair', () => {
  const game = loose()
  const tiles = [1, 2, 3].map(() => game.begin('demon-action').tokens('baby')[0].tile)
  expect(tiles).toEqual([1, 2, 2])
})

test('Recovery is certain with no demonic warrior there, but needs the cage on the tile', () => {
  expect(loose().begin('human-action').play('end').own.caged).toBe(true)
  expect(loose().put('blade', 1).begin('human-action').play('end').own.caged).toBe(false)
})

test.each([
  [5, false],
  [6, true],
])('Recovery: two Humans against a troglodyte and a Demon, on a %i', (die, caged) => {
  const game = loose().add('trog', 3).add('demon-of-destruction', 3).begin('human-action')
  expect(game.willRoll(die).play('end').own.caged).toBe(caged)
})

test('the Humans win when the full cage reaches the Exit', () => {
  const atExit = (game: Stage) => game.lay(['exit', 2, 0, 'NESW']).begin('human-action')
  expect(atExit(loose()).play('blade-to-4').winner()).toBeNull()
  const game = atExit(onTheWay())
  expect(game.play('brute1-to-4').winner()).toBeNull()
  expect(game.play('blade-to-4').winner()).toBe('human')
})
