import { expect, test } from 'vitest'
import { facing, position } from './position.ts'

test('failing at the Well, with two dice, raises a skill', () => {
  const { game, hero } = facing('well')
  hero.skills.magic.coloured = 3
  game.willRoll(2, 2, 6).play('stay', 'learn-magic')
  expect([hero.gold, hero.skills.magic.number, game.diceLeft]).toEqual([0, 4, [6]])
})

test('the Lesser Demon teaches for a life, and leaves with the fourth', () => {
  const { game, hero, here } = facing('demon')
  here.marker.uses = 3
  game.willRoll(6, 6).play('stay', 'learn-ranged')
  expect([hero.life, hero.skills.ranged.number, here.marker]).toEqual([4, 8, undefined])
})

test.each([
  ['hecate', 'staff'],
  ['orion', 'bow'],
  ['thanatos', 'scythe'],
])('%s gives the %s for a test', (marker, gift) => {
  const { game, state, hero, restart } = facing(marker)
  game.willRoll(6, 6, 1, 1).play('stay', `earn-${gift}`)
  expect([hero.items, game.ids()]).toEqual([[], ['end']])
  restart().play('stay', `earn-${gift}`)
  expect(hero.items).toEqual([gift])
  expect(state.specialsOnBoard).not.toContain(gift)
})

test('Hypnos colours a black cube for a test', () => {
  const { game, hero } = facing('hypnos')
  hero.skills.melee.black = 2
  game.willRoll(2, 3, 6).play('stay', 'cleanse-melee')
  expect(hero.skills.melee).toMatchObject({ coloured: 1, black: 1 })
})

test('Hermes teleports to the Styx, and an action gives up the earlier ones', () => {
  const { game, hero } = position({ marker: 'hermes', tile: 'arena' })
  expect(game.play('stay').ids()).toEqual(['buy', 'fly', 'end'])
  expect(game.play('fly').ids()).toEqual(['end'])
  expect(hero.at).toBe('styx')
})

test.each([
  ['arena', { gold: 2, skills: { melee: { coloured: 1 } } }],
  ['hunting-ground', { skills: { ranged: { coloured: 1 } } }],
  ['oracle', { skills: { magic: { coloured: 1 } } }],
  ['ferry', { gold: 3, at: 'styx' }],
  ['spring', { gold: 3, life: 2 }],
  ['treasury', { gold: 2 }],
])('the %s can be used once a turn', (tile, after) => {
  const { game, hero } = position({ tile })
  Object.assign(hero, { gold: 4, life: 1 })
  expect(game.play('stay', 'buy').ids()).not.toContain('buy')
  expect(hero).toMatchObject(after)
})

test('Lethe trades a coloured cube for a black one, from the board or the sheet', () => {
  const { game, state, hero, restart } = position({ tile: 'lethe' })
  state.doom = 3
  hero.skills.melee.coloured = 2
  hero.skills.magic.black = 1
  game.play('stay', 'forget-melee-board')
  restart().play('stay', 'forget-melee-magic')
  expect([state.doom, hero.skills.melee.coloured, hero.skills.magic.black]).toEqual([2, 0, 0])
})

test('a task needs a free slot, and a god a hero without black cubes', () => {
  const { game, hero } = facing('hades', 'shaman')
  expect(game.play('stay').ids()).toContain('accept-hades')
  hero.tasks = ['oar', 'scales']
  expect(game.ids()).toEqual(['end'])
  hero.tasks = []
  hero.skills.melee.black = 1
  expect(game.ids()).toEqual(['end'])
})

test('a god steps off when the hero takes a black cube', () => {
  const { game, state, hero } = facing('cyclops')
  hero.tasks = ['persephone', 'oar']
  game.willRoll(6, 6).play('stay', 'fight-melee', 'cube-magic')
  expect([hero.tasks, state.droppedTasks[0].id]).toEqual([['oar'], 'persephone'])
})

test('Hades and Persephone remove three cubes, and their gifts need no second task', () => {
  const { game, state, hero, restart } = position({ tile: 'house-of-hades' })
  state.doom = 5
  hero.tasks = ['persephone', 'hades']
  game.play('stay', 'deliver-hades', 'take-trident', 'deliver-persephone', 'refuse')
  restart().play('stay', 'ask-persephone')
  expect([state.doom, hero.items]).toEqual([2, ['trident', 'mail']])
})

test('a beaten Fugitive is a task worth a cube off the board, a cube and a treasure', () => {
  const { game, state, hero } = position({ marker: 'tantalus', tile: 'tartarus' })
  game.willRoll(1, 1).play('stay', 'fight-magic', 'accept-tantalus')
  expect(state.doom).toBe(1)
  game.play('deliver-tantalus', 'cube-melee')
  expect([state.doom, hero.skills.melee.coloured, state.treasuresOwed]).toEqual([0, 1, 1])
})

function finding(pile, items = [], kind = 'shaman') {
  const set = facing('', kind)
  Object.assign(set.state, { treasurePile: pile, treasuresOwed: 1 })
  set.hero.items = items
  set.game.play('stay')
  return set
}

test('an unwanted treasure is worth a gold, and a bag its amount', () => {
  expect(finding(['ring']).game.play('draw', 'sell').view().heroes[0].gold).toBe(3)
  expect(finding(['large-bag']).game.play('draw').view().heroes[0].gold).toBe(5)
})

test('a gold buys a private pick of three, with discards shuffled in as the pile runs out', () => {
  const { game, state, hero } = finding(['ring', 'wand'])
  state.discards = ['sling']
  expect(game.play('draw-three').view([1]).treasures).toEqual([])
  game.play('pick-sling', 'take-sling')
  expect([hero.gold, state.treasurePile.toSorted()]).toEqual([1, ['ring', 'wand']])
  expect(game.log([1])).not.toContain('Wand')
})

test.each([
  ['sword', 'wand', ['wand']],
  ['sword', 'dagger', ['sword', 'dagger']],
  ['shield', 'shield', ['shield']],
  ['helmet', 'helmet', ['helmet']],
  ['mail', 'linen-armour', ['linen-armour']],
  ['mail', 'greaves', ['mail', 'greaves']],
])('a hero with the %s who takes the %s carries %j', (held, found, after) => {
  const { game, state, hero } = finding([found], [held])
  game.play('draw', `take-${found}`)
  expect(hero.items).toEqual(after)
  expect(state.droppedItems).toHaveLength(2 - after.length)
})

test.each(['linen-armour', 'sandals'])('the Centaur cannot carry the %s', (item) => {
  expect(finding([item], [], 'centaur').game.play('draw').ids()).toEqual(['sell', 'leave'])
})

test('a black weapon cannot be sold, and clings to a black cube in its skill', () => {
  expect(finding(['black-axe']).game.play('draw').ids()).toEqual(['take-black-axe', 'leave'])
  const { game, state, hero } = finding(['black-axe'])
  hero.skills.melee.black = 1
  expect(game.play('draw').ids()).toEqual(['end'])
  expect([hero.items, state.doom]).toEqual([['black-axe'], 1])
})

test('a black weapon blackens the cube that it wins', () => {
  const { game, hero } = facing('fury')
  hero.items = ['black-axe']
  game.willRoll(4, 4).play('stay', 'fight-melee-black')
  expect(hero.skills.melee).toMatchObject({ coloured: 0, black: 1 })
})

test('armour takes wounds, is never healed, and is discarded when spent', () => {
  const { game, state, hero, restart } = facing('fury', 'shaman')
  Object.assign(hero, { life: 1, items: ['bronze-cuirass', 'ambrosia'] })
  game.willRoll(6, 6, 6, 6).play('stay', 'fight-melee', 'dent-bronze-cuirass')
  restart().play('use-ambrosia', 'stay', 'fight-melee', 'dent-bronze-cuirass')
  expect([hero.life, hero.items, state.discards]).toEqual([4, [], ['ambrosia', 'bronze-cuirass']])
})

test('a hero with full slots picks what to drop, and it stays on the tile', () => {
  const { game, state, hero } = finding(['ring'], ['sword', 'shield', 'helmet', 'sandals'])
  expect(game.play('draw', 'take-ring').step()).toBe('make-room')
  game.play('drop-shield')
  expect(hero.items).toEqual(['sword', 'helmet', 'sandals', 'ring'])
  expect([state.droppedItems, state.found]).toEqual([[{ id: 'shield', at: hero.at }], null])
})

test('a black weapon on the tile must be lifted by a hero with a black cube in its skill', () => {
  const { game, state, hero } = position()
  state.droppedItems = [{ id: 'black-orb', at: hero.at }]
  expect(game.play('stay').ids()).toEqual(['take-black-orb', 'end'])
  hero.skills.magic.black = 1
  expect(game.ids()).toEqual(['take-black-orb'])
})

test('a black weapon cannot be lifted again in the turn in which it was dropped', () => {
  const { game, state, hero } = position()
  hero.items = ['black-orb']
  expect(game.play('stay', 'drop-black-orb').ids()).toEqual(['end'])
  state.round++
  expect(game.ids()).toContain('take-black-orb')
})

test('Nectar heals two lives, once', () => {
  const { game, hero } = position()
  Object.assign(hero, { life: 1, items: ['nectar'] })
  game.play('use-nectar')
  expect(hero).toMatchObject({ life: 3, items: [] })
})

test('Persephone alone removes one cube, and earns the Mail', () => {
  const { game, state, hero } = position({ tile: 'house-of-hades' })
  state.doom = 5
  hero.tasks = ['persephone']
  game.play('stay', 'deliver-persephone', 'take-mail')
  expect([state.doom, hero.items]).toEqual([4, ['mail']])
})

test.each([
  ['eurydice', 'elysium', 2, 1],
  ['lost-soul', 'asphodel-meadows', 4, 0],
  ['scales', 'hall-of-judges', 4, 0],
  ['oar', 'acheron', 2, 1],
])('%s must be delivered at %s, for a cube and its pay', (task, tile, gold, treasures) => {
  const { game, state, hero } = position({ tile })
  hero.tasks = [task]
  expect(game.play('stay').ids()).toEqual([`deliver-${task}`])
  game.play(`deliver-${task}`, 'cube-magic')
  expect([hero.skills.magic.coloured, hero.gold, state.treasuresOwed]).toEqual([1, gold, treasures])
})
