import { expect, test } from 'vitest'
import { addToken } from '../../../worker/games/claustrophobia/board/tokens.ts'
import { Stage } from './staging.ts'

/** The Pentacle Room is tile 2. */
function stage() {
  return new Stage<{ def: number }>('the-forge')
    .play('redeemer-slay-healing', 'sicaria-brutal-weapon-master')
    .withoutCards()
}

function atTheDoor() {
  const game = stage().begin('human-action')
  Object.assign(game.state.trail ?? {}, { value: 8 })
  return game
}

/** The Blade is in the Hungry Tunnel, tile 3, and the Condenser has DEF 4 and Health 5. */
function besieged() {
  const game = atTheDoor().play('blade-explore-n')
  game.own.def = 4
  game.warrior('condenser').health = 5
  return game
}

const pain = (game: Stage) => game.tokens('pain')[0]?.count ?? 0
const charged = (game: Stage) =>
  game.state.warriors.filter(({ marks }) => marks.includes('ray')).map(({ id }) => id)

test('the Demon player starts with 2 TP and an Event, and the Condenser with DEF 1', () => {
  const game = new Stage('the-forge')
  expect(game.state.events.hand).toHaveLength(1)
  expect(game.state.threat).toBe(2)
  expect(game.state.piles.main.join()).not.toMatch(/hungry-T|exit|pentacle/)
  expect(game.stats('condenser')).toBe('0/0/1')
  expect(game.ids()).toHaveLength(3)
})

test('Deafening Noises: tile 8 is the Hungry fork, with the Pentacle Room straight beyond', () => {
  const game = atTheDoor().askEverything([1]).play('blade-explore-n')
  expect(game.ids().sort()).toEqual(['lay-nes', 'lay-nsw'])
  const [, pentacle, tunnel] = game.play('lay-nes').state.tiles
  expect(tunnel.kind).toBe('hungry')
  expect(pentacle).toMatchObject({ x: 0, y: 2 })
  expect(pentacle.offMap).toBeUndefined()
})

test('the room joins another opening if the cell beyond is taken, and waits if all are', () => {
  const game = atTheDoor().lay(['plain', 0, 2, 'N'], ['plain', 1, 1, 'N']).play('blade-explore-n')
  expect(game.state.tiles[1]).toMatchObject({ x: -1, y: 1 })
  const shut = atTheDoor().lay(['plain', 0, 2, 'N'], ['plain', 1, 1, 'N'], ['plain', -1, 1, 'N'])
  expect(shut.play('blade-explore-n').state.trail).toMatchObject({ value: 8 })
  expect(shut.state.tiles[1]).toMatchObject({ offMap: true, x: -3 })
})

test('They Will Need It No More: a Stash gives an Advantage', () => {
  const game = stage().stack('stash-D').begin('human-action').play('blade-explore-e')
  expect(game.state.advantages.hand).toHaveLength(1)
})

test('warriors can be bought in the room from the start, but cannot leave it', () => {
  const game = stage().begin('threat').play('boost-0', 'done', 'spawn-trog-2', 'done')
  expect(game.ids()).toEqual(['end'])
})

test('each lost line gives 1 TP for each troglodyte in the room that has not moved or fought', () => {
  const game = besieged().add('trog', 2, 2).add('trog', 3).add('trog', 1).put('blade', 1)
  game.begin('demon-action').play('trog3-to-2').willRoll(6).play('trog4-attack-blade')
  expect(pain(game)).toBe(2)
  game.put('blade', 2).willRoll(6).play('trog1-attack-blade')
  expect(pain(game)).toBe(3)
  expect(game.state.threat).toBe(2)
})

test('Construction: the Sorcerer spends up to 6 TP in place of fighting', () => {
  const game = stage().add('sorcerer', 2).put('blade', 2)
  addToken(game.state, 'pain', 2, { count: 10 })
  game.begin('demon-action').play('build-def-1-health-1')
  expect([game.own.def, game.warrior('condenser').health, pain(game)]).toEqual([2, 2, 4])
  expect(game.ids()).toEqual(['end'])
  const builds = game.begin('demon-action').ids()
  expect(builds.filter((id) => id.startsWith('build'))).toHaveLength(2)
})

test('Construction stops at DEF 4 and Health 5, and needs an activation begun in the room', () => {
  const game = besieged().put('blade', 1).add('sorcerer', 2)
  addToken(game.state, 'pain', 2, { count: 6 })
  expect(game.begin('demon-action').ids().join()).not.toContain('build')
  game.own.def = 3
  expect(game.ids()).toContain('build-def-1-health-0')
  expect(game.put('demon1', 3).play('demon1-to-2').ids().join()).not.toContain('build')
})

test('Destruction: the Hammer deals 2 wounds a hit, and a Grenade 1', () => {
  const game = besieged().put('brute2', 2).advantages('grenade')
  game.willRoll(4, 3, 1, 1).play('brute2-attack-condenser')
  expect(game.warrior('condenser').health).toBe(3)
  game.put('redeemer', 3).willRoll(1, 3).play('play-grenade-redeemer-2')
  expect(game.warrior('condenser').health).toBe(2)
})

test('Destruction: the Belt rolls three Frantic dice, and hits the warriors as usual', () => {
  const game = besieged().put('brute1', 2).add('trog', 2)
  game.willRoll(4, 1, 1, 6, 3).play('brute1-belt')
  expect(game.warrior('condenser').health).toBe(3)
  expect(game.has('trog1')).toBe(false)
})

test('the Humans win by destroying the Condenser', () => {
  const game = atTheDoor().play('blade-explore-n')
  expect(game.play('blade-attack-condenser').winner()).toBe('human')
})

test('Activation: the ray strikes a random Human on a 2, and leaves him for its next target', () => {
  const game = stage().add('trog', 1, 2).begin('threat').willRoll(2, 3).play('boost-0')
  expect(game.stats('blade')).toBe('1/5/4')
  game.begin('threat').willRoll(2, 2).play('boost-1')
  expect([charged(game), game.stats('trog2'), game.state.threat]).toEqual([['trog2'], '1/3/4', 1])
  expect(game.begin('human-action').ids()).toContain('blade-attack-trogs1-ray')
})

test('Activation: on 7 or more the Demon player picks the warrior', () => {
  const game = stage().add('trog', 2, 2).begin('threat').willRoll(5).play('boost-2')
  expect(game.ids()).toEqual(['ray-trog1', 'ray-trog2'])
  expect(charged(game.play('ray-trog1'))).toEqual(['trog1'])
})

test('a ray with nobody to strike ends the old bonus', () => {
  const game = stage().begin('threat').willRoll(1, 1).play('boost-0')
  expect(charged(game.begin('threat').willRoll(3).play('boost-0'))).toEqual([])
})
