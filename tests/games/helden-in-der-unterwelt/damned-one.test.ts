import { expect, test } from 'vitest'
import { alone, facing, position } from './position.ts'

function thirdAvatar() {
  const set = facing('envy')
  set.state.avatarsDefeated = 2
  return { ...set, win: () => set.game.willRoll(1, 1).play('stay', 'fight-ranged') }
}

test('after the third Avatar he waits for Chaos, pushes its marker aside and brings a cube', () => {
  const { game, state, here, win, restart } = thirdAvatar()
  win().play('cube-melee')
  expect([state.arrivedIn, state.doom]).toEqual([null, 1])
  state.tilePile.unshift('chaos')
  restart().play('explore-east')
  expect([state.arrivedIn, state.doom, here.marker.peeked]).toEqual([1, 2, []])
  expect(game.view().tiles[2].faceDown).toBe(false)
})

test('when the neighbours of Chaos are taken, their markers move on first', () => {
  const { here, lay, win } = thirdAvatar()
  const between = lay('crypt', 2, 0, { marker: { id: 'well' } })
  const chaos = lay('chaos', 3, 0, { marker: { id: 'fury' } })
  win()
  expect([here, between, chaos].map((tile) => tile.marker?.id)).toEqual(['well', 'fury', undefined])
})

function atChaos(weapon, doom, set = position({ tile: 'chaos' })) {
  Object.assign(set.state, { arrivedIn: 1, doom })
  set.hero.items = [weapon]
  set.game.play('stay')
  return set
}

test.each([
  ['wand', 'melee', false],
  ['staff', 'melee', true],
  ['staff', 'magic', false],
  ['trident', 'melee', false],
])('whether the %s and a black cube in %s may face him', (weapon, skill, may) => {
  const { game, hero } = atChaos(weapon, 2)
  hero.skills[skill].black = 1
  expect(game.ids().includes('challenge')).toBe(may)
})

test('he has a life for each cube, and whoever takes the last wins', () => {
  const { game, state, hero } = atChaos('staff', 2)
  game.willRoll(2, 3, 3, 3, 1, 1).play('challenge', 'strike-magic', 'strike-magic')
  expect([state.finale.lives, hero.life, state.result]).toEqual([1, 3, null])
  game.play('strike-magic')
  expect(state.result).toMatchObject({ winners: [0], ranks: [1, 2] })
})

test('he recovers when the hero dies', () => {
  const { game, state, hero } = atChaos('staff', 2)
  hero.life = 1
  game.willRoll(1, 1, 6, 6).play('challenge', 'strike-magic', 'strike-magic')
  expect([state.finale, state.doom, hero.at]).toEqual([null, 2, 'styx'])
})

test.each([
  [1, { outcome: 'win', winners: [1] }],
  [0, { outcome: 'draw', ranks: [1, 1] }],
])('the last cube ends the game at once, with a rival on %i black cubes', (black, result) => {
  const { game, state, rival } = facing('cyclops')
  state.doom = 10
  rival.skills.magic.black = black
  game.play('stay')
  expect(state.result).toMatchObject(result)
})

test('in overtime each round adds a cube, and Lethe removes none', () => {
  const { game, state, hero } = position({ tile: 'lethe' })
  Object.assign(state, { round: 71, doom: 3 })
  hero.skills.melee.coloured = 1
  expect(game.play('stay').ids()).toEqual(['end'])
  game.play('end', 'stay', 'end')
  expect(state.doom).toBe(4)
})

test('solitaire: the third Avatar seen summons him, and then each round adds a cube', () => {
  const { game, state, lay } = alone('envy')
  lay('chaos', -1, 0)
  state.avatarsRevealed = 2
  game.willRoll(6, 6).play('stay', 'fight-ranged', 'cube-melee', 'end')
  expect([state.arrivedIn, state.doom]).toEqual([1, 1])
  game.play('go-styx', 'end')
  expect(state.doom).toBe(2)
})

test('solitaire: Avatars defeated and special items taken summon him at three', () => {
  const { game, state, lay } = alone('orion')
  lay('chaos', -1, 0)
  Object.assign(state, { avatarsDefeated: 1, specialsEverTaken: ['mail'] })
  game.willRoll(1, 1).play('stay', 'earn-bow')
  expect([state.arrivedIn, state.doom]).toEqual([1, 0])
})

test('solitaire: magic opens each three rounds, a black skill loses, and Nectar may be used', () => {
  const { game, hero } = atChaos('staff', 5, alone('', 'chaos'))
  hero.items.push('nectar')
  hero.skills.melee.black = 1
  const magic = ['strike-magic', 'fail-magic']
  expect(game.play('challenge').ids()).toEqual(magic)
  game.willRoll(1, 1, 1, 1).play('strike-magic', 'suffer-melee')
  expect(game.ids()).toEqual(['strike-ranged', 'use-nectar'])
  expect(game.play('use-nectar', 'strike-ranged').ids()).toEqual(magic)
})

test('solitaire: the score of (140 - 40) × 2 / 6 is 33', () => {
  const { game, state, hero } = atChaos('staff', 6, alone('', 'chaos'))
  Object.assign(hero, { gold: 3, raises: 4, lowerings: 1, life: 2 })
  Object.assign(hero.skills.melee, { coloured: 4, black: 1 })
  hero.skills.magic.coloured = 3
  game.play('challenge')
  state.finale.lives = 1
  game.willRoll(1, 1, 1, 1).play('strike-magic')
  expect(state.result).toMatchObject({ outcome: 'win', scores: [33] })
})

test('solitaire: the Styx holds four lives, and gives one a turn', () => {
  const { game, state, hero } = alone()
  Object.assign(hero, { at: 'styx', life: 1 })
  game.play('rest', 'rest')
  hero.life -= 2
  expect(game.play('rest', 'rest').ids()).not.toContain('rest')
  expect([hero.life, state.styxStones]).toEqual([3, 0])
})

test.each([
  ['well', 'learn-melee', []],
  ['hypnos', 'cleanse-melee', [6, 6]],
])('solitaire: the %s leaves after four uses, and Hypnos asks no test', (marker, id, unrolled) => {
  const { game, hero, here, restart } = alone(marker)
  hero.gold = 9
  hero.skills.melee.black = 5
  for (let uses = 0; uses < 3; uses++) restart().play('stay', id)
  expect(here.marker.uses).toBe(3)
  restart().willRoll(6, 6).play('stay', id)
  expect([here.marker, game.diceLeft]).toEqual([undefined, unrolled])
})
