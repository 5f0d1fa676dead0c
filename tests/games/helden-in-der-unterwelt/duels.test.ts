import { expect, test } from 'vitest'
import { duelTarget } from '../../../worker/games/helden-in-der-unterwelt/actions/duels.ts'
import { chanceOf } from '../../../worker/games/helden-in-der-unterwelt/rolls/tests.ts'
import { position } from './position.ts'

function meeting(heroes = ['shaman', 'centaur']) {
  const set = position({ heroes })
  set.rival.at = set.hero.at
  set.rival.skills.melee.black = 1
  set.game.play('stay')
  return set
}

test.each([
  [6, 6, 6, 15],
  [7, 6, 8, 26],
  [7, 4, 9, 30],
  [5, 6, 4, 6],
  [4, 7, 2, 1],
  [11, 3, 14, 36],
  [3, 10, 0, 0],
])('%i against %i has a target of %i, and wins %i times in 36', (attack, guard, target, wins) => {
  expect(duelTarget(attack, guard)).toBe(target)
  expect(chanceOf({ dice: 2, target, keep: 'lowest' })).toBeCloseTo(wins / 36)
})

test('a duel needs a black cube, and the Mail forbids it', () => {
  const { game, rival } = meeting()
  rival.items = ['mail']
  expect(game.ids()).toEqual(['end'])
  rival.items = []
  rival.skills.melee.black = 0
  expect(game.ids()).toEqual(['end'])
})

test.each([
  ['take-gold', { gold: 0 }],
  ['take-bow', { items: [] }],
  ['take-life', { life: 4 }],
  ['take-black-cube', { skills: { melee: { black: 0 } } }],
])('the winner may %s, once a turn', (spoil, after) => {
  const { game, state, rival } = meeting()
  rival.items = ['bow']
  game.willRoll(3, 4).play('duel-centaur-magic', spoil)
  expect(rival).toMatchObject(after)
  expect([state.doom, game.ids().join()]).toEqual([0, expect.not.stringContaining('duel')])
})

test('a duel never takes the last life, and a dark winner feeds the Damned One', () => {
  const { game, state, hero, rival } = meeting()
  rival.life = 1
  hero.skills.ranged.black = 1
  expect(game.willRoll(1, 1).play('duel-centaur-magic').ids()).not.toContain('take-life')
  game.play('take-black-cube')
  expect(state.doom).toBe(1)
})

test("by default orders a defender pays, wins and takes within the attacker's move", () => {
  const { game, hero, rival } = meeting(['shaman', 'gladiator'])
  hero.items = ['staff']
  rival.items = ['ring', 'shield', 'bow', 'mirror']
  game.willRoll(1, 1, 6, 6).play('duel-gladiator-magic')
  expect([game.waitingOn(), rival.items, hero.gold]).toEqual([[0], ['ring', 'bow', 'mirror'], 1])
})

test('a defender who resigns while asked ends the duel, and ranks last', () => {
  const { game, state } = meeting(['shaman', 'centaur', 'bard'])
  expect(game.askEverything().play('duel-centaur-magic').waitingOn()).toEqual([1])
  expect(game.resign(1).play('end').waitingOn()).toEqual([2])
  game.resign(2)
  expect(state.result).toMatchObject({ winners: [0], ranks: [1, 3, 2] })
})

test.each([
  ['highest', 7],
  ['lowest', 9],
])('a defence with the %s number gives the attacker a target of %i', (policy, target) => {
  const { game } = meeting()
  game.order(1, 'defence', policy).willRoll(1, 1).play('duel-centaur-magic')
  expect(game.log()).toContain(`2 against ${target}.`)
})

test.each([
  ['guard', ['bow'], 4],
  ['guard', [], 5],
  ['stubborn', [], 2],
  ['never', ['bow'], 5],
])('a losing Gladiator whose order is %s, with %j, pays down to %i life', (policy, items, life) => {
  const { game, rival } = meeting(['shaman', 'gladiator'])
  rival.items = items
  game.order(1, 'second-chance', policy).willRoll(...Array(8).fill(1))
  game.play('duel-gladiator-magic')
  expect([rival.life, game.step()]).toEqual([life, 'claim-spoils'])
})

test.each([
  ['wealth', [1, 4, 1]],
  ['blood', [2, 3, 1]],
  ['cube', [2, 4, 0]],
])('a defender who wants %s leaves gold, life and black cubes at %j', (policy, left) => {
  const { game, hero } = meeting()
  hero.skills.ranged.black = 1
  game.order(1, 'spoils', policy).willRoll(6, 6).play('duel-centaur-magic')
  expect([hero.gold, hero.life, hero.skills.ranged.black]).toEqual(left)
})

test.each([
  ['plainest', 'mirror'],
  ['oldest', 'ring'],
])('a winning defender who drops the %s item makes room with the %s', (policy, dropped) => {
  const { game, state, hero, rival } = meeting()
  hero.items = ['staff']
  rival.items = ['ring', 'mirror', 'shield', 'nectar']
  game.order(1, 'room', policy).willRoll(6, 6).play('duel-centaur-magic')
  expect(state.droppedItems).toEqual([{ id: dropped, at: rival.at }])
  expect([hero.items, rival.items.at(-1), game.waitingOn()]).toEqual([[], 'staff', [0]])
})

test.each([
  ['armour', { life: 5, items: [] }],
  ['natural', { life: 4, items: ['shield'] }],
])('a wounded defender may lose %s life first', (policy, after) => {
  const { game, rival } = meeting()
  rival.items = ['shield']
  game.order(1, 'wounds', policy).willRoll(1, 1).play('duel-centaur-magic', 'take-life')
  expect(rival).toMatchObject(after)
})

test.each([
  ['weapon', ['bow'], 'ranged'],
  ['weapon', [], 'melee'],
  ['weakest', ['bow'], 'magic'],
])('a defender whose order is %s, with %j, loses a black cube in %s', (policy, items, skill) => {
  const { game, rival } = meeting()
  rival.items = items
  rival.skills.ranged.black = 2
  rival.skills.magic.black = 2
  game.order(1, 'cleansing', policy).willRoll(1, 1).play('duel-centaur-magic', 'take-black-cube')
  expect(game.log()).toContain(`gives up a black cube in ${skill}`)
})

test('the Gnome names two skills in a duel', () => {
  const { game } = meeting(['gnome', 'centaur'])
  expect(game.willRoll(1, 1).play('duel-centaur-melee-magic').log()).toContain('2 against 5.')
})
