import { expect, test } from 'vitest'
import { facing, position } from './position.ts'

test('a new place is turned to fit, gets a face-down marker, and is the only place to go', () => {
  const { game, state } = position()
  state.tilePile.unshift('ledge')
  expect(game.play('explore-east').ids()).toEqual(['lay-sw', 'lay-nw'])
  expect(game.play('lay-nw').ids()).toEqual(['go-ledge', 'stay'])
  expect(game.view([0]).tiles[2]).toMatchObject({ openings: 'NW', faceDown: true, marker: null })
})

test('a passageway gets no marker, and the hero may walk on', () => {
  const { game, state } = position()
  state.tilePile.unshift('crossing-1')
  expect(game.play('explore-east').choice('go-styx').label).toContain('3 steps')
  expect(state.tiles[2].marker).toBeUndefined()
})

test('an arrow can isolate a tile, and the hero then cannot move', () => {
  const { game, state } = position()
  state.tilePile.unshift('cocytus')
  expect(game.play('explore-east').ids()).toEqual(['end'])
  expect(state.tiles[2]).toMatchObject({ openings: 'NES', marker: { peeked: [] } })
})

test('after the last tile, isolated places turn clockwise before the move', () => {
  const { game, state } = position()
  state.tilePile = ['cocytus']
  expect(game.play('explore-east').ids()).toContain('go-cocytus')
  expect(state.tiles[2].openings).toBe('ESW')
})

test('a wall may be broken only when the map is sealed', () => {
  const { game, state, here } = position()
  here.openings = 'W'
  expect(game.ids()).not.toContain('explore-east')
  state.tiles[0].openings = 'E'
  expect(game.play('explore-east').view().tiles[1].openings).toBe('EW')
})

test.each([
  ['centaur', [], { id: 'well', peeked: [] }, false],
  ['centaur', [], { id: 'well' }, true],
  ['centaur', [], { id: 'fury' }, false],
  ['bard', [], { id: 'fury' }, true],
  ['bard', [], { id: 'cyclops' }, false],
  ['centaur', ['shoes'], { id: 'cyclops' }, true],
])('whether a %s with %j walks past %j', (kind, items, marker, passes) => {
  const { game, hero, lay } = facing('', kind)
  hero.items = items
  lay('crypt', 2, 0, { marker })
  lay('ruin', 3, 0)
  expect(game.ids()).toContain('go-crypt')
  expect(game.ids().includes('go-ruin')).toBe(passes)
})

test('movement limits a move, and Sandals add a step', () => {
  const { game, hero, lay } = facing('', 'gnome')
  for (const [index, id] of ['crypt', 'ruin', 'pit', 'vault'].entries()) lay(id, index + 2, 0)
  expect(game.ids()).toContain('go-pit')
  expect(game.ids()).not.toContain('go-vault')
  hero.items = ['sandals']
  expect(game.ids()).toContain('go-vault')
})

test('what a Mirror shows is seen by its holder alone', () => {
  const { game, state, hero, lay, restart } = position()
  hero.items = ['mirror']
  lay('crypt', 2, 0, { marker: { id: 'typhon', peeked: [] } })
  restart()
  const received = (viewer) =>
    JSON.stringify([game.view(viewer), game.log(viewer), game.game.describe(state, viewer)])
  expect(game.view([0]).tiles[2].marker.id).toBe('typhon')
  expect(game.log([0])).toContain('Typhon')
  expect(received([1]) + received([])).not.toMatch(/typhon/i)
  expect(state.doom).toBe(0)
})

test('a turn of rest on the Styx restores all natural life', () => {
  const { game, hero } = position()
  Object.assign(hero, { at: 'styx', life: 1 })
  expect(game.play('rest').waitingOn()).toEqual([1])
  expect(hero.life).toBe(4)
})
