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
