import { expect, test } from 'vitest'
import { addToken } from '../../../worker/games/claustrophobia/board/tokens.ts'
import { Stage } from './staging.ts'

/** Tile 1 is the Exit, 4 to 6 are the Mechanisms, 2 is next to 4, and 7 to 10 are the nest. */
function stage() {
  return new Stage<{ gathered: number; portals: number }>('the-hunt-begins')
    .play('blade1-blunderbuss', 'blade2-belt')
    .withoutCards()
}

const corpses = (game: Stage) => game.tokens('corpse').map(({ tile, count }) => [tile, count])
const newest = (game: Stage) => game.state.tiles[game.state.tiles.length - 1]

test('set-up: two Objects but no Necklace, 18 tiles, three portals and a full nest', () => {
  expect(new Stage('the-hunt-begins').ids().join()).not.toContain('necklace')
  const game = stage()
  expect(game.state.piles.main).toHaveLength(18)
  expect(game.tokens('portal').map(({ tile }) => tile)).toEqual([4, 5, 6])
  expect(game.state.warriors.filter(({ tile }) => tile >= 7)).toHaveLength(12)
  expect(game.warrior('nurse').tile).toBe(7)
})

test('a troglodyte killed hand to hand leaves a corpse', () => {
  const game = stage().put('brute1', 10).begin('human-action')
  expect(corpses(game.willRoll(6, 6, 1, 1).play('brute1-attack-trogs10'))).toEqual([[10, 2]])
})

test('so does one that dies in a Suicide Attack, or in a Sanctified Zone', () => {
  const game = stage().put('trog1', 1).eventCards('suicide')
  game.put('trog3', 9).state.tiles[7].kind = 'sanctified'
  game.begin('demon-action').willRoll(1, 1, 1, 5).play('play-suicide-trog1-blade1', 'trog2-to-8')
  expect(corpses(game).flat()).toEqual([1, 1, 8, 1])
})

test.each([
  ['a shot', 7, 'blade1-attack-trogs10'],
  ['a Grenade', 7, 'play-grenade-blade1-10'],
  ['a Gift', 1, 'gift-anger'],
])('%s leaves no corpse', (_, tile, choice) => {
  const game = stage().advantages('grenade').die('redeemer', 2)
  game.put('blade1', tile).put('redeemer', 10).begin('human-action')
  game.willRoll(1, 1, 6, 1).play(choice)
  expect(game.state.warriors.filter(({ kind }) => kind === 'trog')).toHaveLength(10)
  expect(corpses(game)).toEqual([])
})

test('corpses are gathered as an activation begins on a tile free of demonic warriors', () => {
  const game = stage().put('trog1', 3).put('brute1', 3).put('brute2', 3)
  addToken(game.state, 'corpse', 3, { count: 2 })
  game.begin('human-action').willRoll(6, 1, 1, 1).play('brute1-attack-trogs3')
  expect(game.own.gathered).toBe(0)
  expect(game.play('brute2-gather').own.gathered).toBe(3)
})

test('the Humans win with the sixth corpse', () => {
  const game = stage()
  game.own.gathered = 5
  addToken(game.state, 'corpse', 1)
  expect(game.begin('human-action').play('end').winner()).toBe('human')
})

test('the Nurse returns for free in place of a troglodyte, which becomes a corpse', () => {
  expect(stage().beginSpawning().ids().join()).not.toContain('nurse')
  const game = stage()
  game.state.warriors = game.state.warriors.filter(({ id }) => id !== 'nurse')
  game.beginSpawning().play('nurse-trog3')
  expect([game.warrior('nurse').tile, game.has('trog3'), game.state.threat]).toEqual([8, false, 4])
  expect(corpses(game)).toEqual([[8, 1]])
})

test('We Must Escape: a fork opens towards the enemy, and the Human player turns a Demon’s', () => {
  const game = stage().stack('plain-T', 'plain-T').askEverything().begin('demon-action')
  expect(game.play('trog9-explore-e').waitingOn()).toEqual([0])
  expect(game.ids().sort()).toEqual(['lay-esw', 'lay-nsw'])
  game.play('lay-esw').put('brute1', 10).put('brute2', 10).put('blade1', 10).begin('human-action')
  expect(game.play('brute1-explore-w').ids().sort()).toEqual(['lay-nes', 'lay-new'])
})

test('a dead end that would isolate a side is discarded', () => {
  const game = stage().stack('stash-D', 'plain-X')
  for (const gate of game.state.tiles.slice(3, 6)) gate.openings = ''
  game.begin('human-action').play('brute1-explore-n')
  expect(game.state.discards).toEqual(['stash-D'])
  expect(newest(game).openings).toBe('NESW')
})

test('In Limited Numbers: no troglodyte is bought, dropped by a trap or brought by a card', () => {
  const game = stage().stack('trapped-T').eventCards('tough-trog')
  game.state.warriors.splice(-2)
  game.begin('human-action').willRoll(5).play('brute1-explore-n').beginSpawning()
  expect(game.ids().join()).not.toContain('spawn-trog')
  expect(game.play('play-tough-trog-trog1').warrior('trog1').kind).toBe('tough-trog')
  expect(game.state.warriors).toHaveLength(15)
})

test('Another Dimension: entering a Mechanism gives the Demon player its portal, and no die', () => {
  const game = stage().put('brute1', 2).begin('human-action').play('brute1-to-4')
  expect([game.own.portals, game.state.extraDice]).toEqual([1, 0])
  expect(game.beginSpawning().ids()).not.toContain('portal-4')
  expect(game.play('portal-7').state.threat).toBe(0)
})

test('any warrior goes from portal to portal, and only one on a Mechanism is taken', () => {
  const game = stage()
  for (const tile of [1, 7]) addToken(game.state, 'portal', tile)
  game.begin('human-action').play('blade1-to-7').begin('demon-action').play('trog1-to-5')
  expect(game.tokens('portal').map(({ tile }) => tile)).toEqual([4, 6, 1, 7])
})

test('They’re Escaping!: Impressive does not hold a troglodyte, and the sixth wins', () => {
  const game = stage().put('trog1', 4).put('trog2', 4).put('nurse', 4).put('brute1', 4)
  game.state.warriors.splice(-4)
  expect(game.begin('demon-action').ids()).not.toContain('nurse-escape')
  expect(game.play('trog1-escape').winner()).toBeNull()
  expect(game.play('trog2-escape').winner()).toBe('demon')
})

test('an outnumbered troglodyte escapes only if Elusive, even from an Impressive Brute', () => {
  const game = stage().put('trog1', 4).put('brute1', 4).put('brute2', 4).begin('demon-action')
  expect(game.ids()).not.toContain('trog1-escape')
  game.state.squares.futile = [5, 6]
  expect(game.ids()).toContain('trog1-escape')
})

test('no Teleport mark goes on a Mechanism', () => {
  const marks = stage().eventCards('teleport').beginSpawning().play('play-teleport').ids()
  expect(marks).toContain('mark-1')
  expect(marks.filter((id) => /-[456]$/.test(id))).toEqual([])
})
