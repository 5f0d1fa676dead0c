import { expect, test } from 'vitest'
import { claustrophobia } from '../../../worker/games/claustrophobia/game.ts'
import { Stage } from './staging.ts'

/** Tiles 2, 3 and 4 lie north, west and east. Troglodytes 1, 3 and 5 have the parts. */
function stage() {
  return new Stage<{ lost: number }>('the-hunts-afoot')
    .play('redeemer-smite-courage')
    .withoutCards()
}

const carriers = (game: Stage) => game.tokens('part').map(({ carrier }) => carrier)

function give(game: Stage, ...holders: string[]) {
  for (const [at, id] of holders.entries()) {
    Object.assign(game.tokens('part')[at], { carrier: id, tile: game.warrior(id).tile })
  }
  return game
}

test('the Demon player begins, with no TP, against Humans on line 6', () => {
  expect(new Stage('the-hunts-afoot').ids()).toHaveLength(15)
  const game = stage()
  expect(game.state).toMatchObject({ round: 0, phase: 'threat', threat: 0 })
  expect(game.warrior('brute').die).toBe(6)
  expect(carriers(game)).toEqual(['trog1', 'trog3', 'trog5'])
  expect(game.state.events.deck).not.toContain('cave-in')
})

test.each([1, 2, 3])('the Exit and the Lair are in the last four of 14 tiles (seed %i)', (seed) => {
  const { main, spare } = new Stage('the-hunts-afoot', { seed }).state.piles
  expect(main).toHaveLength(14)
  expect(main.slice(0, 10)).toEqual(expect.arrayContaining(['hole-T', 'pentacle-X']))
  expect(main.slice(10)).toEqual(expect.arrayContaining(['exit-X', 'lair-X']))
  expect(spare.join()).not.toMatch(/hole|lair|tomb|plain-D/)
})

test('Hurried: the Human player turns the tiles that troglodytes explore', () => {
  const game = stage().stack('plain-T').askEverything([0]).begin('demon-action')
  expect(game.play('trog1-explore-n').waitingOn()).toEqual([0])
})

test('Protect or Perish: the bearer dies last, and its killer may take the part or leave it', () => {
  const game = stage().put('brute', 2).put('sicaria', 2).begin('human-action')
  game.willRoll(6, 1).play('brute-attack-trogs2')
  expect([game.has('trog1'), game.has('trog2')]).toEqual([true, false])
  game.willRoll(6, 1).play('sicaria-attack-trogs2')
  expect(game.ids()).toEqual(['take', 'leave'])
  expect(carriers(game.play('take'))[0]).toBe('sicaria')
})

test('Protect or Perish holds across separate targets, and against a Grenade', () => {
  const game = stage().put('brute', 2).advantages('grenade')
  game.warrior('trog2').kind = 'tough-trog'
  expect(game.begin('human-action').ids()).not.toContain('brute-attack-trogs2')
  game.add('trog', 2).willRoll(6, 6).play('brute-attack-trogs2')
  expect(game.has('trog1')).toBe(true)
  game.willRoll(1, 6).play('play-grenade-redeemer-3')
  expect([game.has('trog3'), game.has('trog4')]).toEqual([true, true])
})

test('a shot bearer drops its part, and picking that up replaces an attack', () => {
  const game = stage().begin('human-action').willRoll(6, 6).play('blade1-attack-trogs2')
  expect(carriers(game)[0]).toBeUndefined()
  game.add('hellhound', 2).play('brute-to-2', 'brute-pick-up')
  expect(carriers(game)[0]).toBe('brute')
  expect(game.ids()).not.toContain('brute-attack-hound1')
})

test('a Human with two parts cannot fight, but can pass one on', () => {
  const game = give(stage(), 'brute', 'brute').add('hellhound', 1).begin('human-action')
  expect(game.ids()).not.toContain('brute-attack-hound1')
  expect(carriers(game.play('brute-pass-sicaria'))).toEqual(['sicaria', 'brute', 'trog5'])
})

test('a troglodyte takes one part at most, and a Hellhound none', () => {
  const game = give(stage(), 'blade1', 'blade1').wound('blade1', 1, 2, 3, 4, 5)
  game.put('blade1', 2).add('hellhound', 2).begin('demon-action')
  game.willRoll(6).play('trog1-attack-blade1', 'take')
  expect(carriers(game)).toEqual(['trog1', undefined, 'trog5'])
  expect(game.ids().filter((id) => /pick-up|pass/.test(id))).toEqual(['trog2-pick-up'])
})

test('a troglodyte with a part cannot use a hole', () => {
  const game = stage()
  game.state.tiles[1].kind = 'hole'
  game.state.tiles[2].kind = 'hole'
  expect(game.begin('demon-action').ids()).toContain('trog2-to-3')
  expect(game.ids()).not.toContain('trog1-to-3')
})

test('the Demon player wins when two parts have gone down the Lair', () => {
  const game = stage().lay(['lair', 0, 2, 'NESW']).begin('demon-action').play('trog1-to-5')
  expect(game.own.lost).toBe(0)
  expect(game.begin('demon-action').has('trog1')).toBe(false)
  expect(game.winner()).toBeNull()
  expect(game.put('trog3', 5).begin('demon-action').winner()).toBe('demon')
})

test('the Humans win with two parts on the Exit, whoever holds them, and The Forge follows', () => {
  const game = give(stage().lay(['exit', 0, 2, 'NESW']), 'brute')
    .put('brute', 2)
    .put('trog3', 5)
  game.put('trog1', 3).put('trog2', 4).begin('human-action')
  expect(game.play('brute-to-5').winner()).toBe('human')
  expect(claustrophobia.sequel?.(game.state)?.scenario).toBe('the-forge')
})

test('a second part cannot be carried across the Exit without ending the game', () => {
  const game = stage().lay(['exit', 0, 2, 'NESW'], ['plain', 0, 3, 'NS']).begin('demon-action')
  game.state.squares.speed = [1, 3]
  expect(game.ids()).toContain('trog1-to-6')
  expect(game.put('trog3', 5).ids()).not.toContain('trog1-to-6')
  expect(game.play('trog1-to-5').winner()).toBe('human')
})

test('Protect or Perish: a bearer makes no Suicide Attack while its escort lives', () => {
  const game = stage().put('blade1', 2).eventCards('suicide').begin('demon-action')
  expect(game.ids().filter((id) => id.includes('suicide'))).toEqual(['play-suicide-trog2-blade1'])
})

test('Many Shades of Gray: a Stash gives one card, to the side that enters first', () => {
  const game = stage().stack('stash-D', 'stash-D').begin('demon-action')
  game.play('trog1-explore-n', 'trog2-to-5').put('brute', 2).begin('human-action')
  game.play('brute-to-5')
  expect([game.state.events.hand.length, game.state.advantages.hand.length]).toEqual([1, 0])
  game.put('sicaria', 2).play('sicaria-explore-e')
  expect(game.state.advantages.hand).toHaveLength(1)
})

test('Winds of Hell: a Human gains MVT and loses DEF, down to 3, until his next turn', () => {
  const game = stage()
  game.state.tiles[0].kind = 'pentacle'
  game.begin('human-action')
  expect([game.stats('brute'), game.stats('blade1')]).toEqual(['3/2/3', '3/2/3'])
  expect(game.put('brute', 2).begin('demon-action').stats('brute')).toBe('3/2/3')
  expect(game.begin('human-action').stats('brute')).toBe('2/2/4')
})

test('Winds of Hell: a troglodyte gains MVT and DEF and stands apart, a Demon only MVT', () => {
  const game = stage().lay(['pentacle', 0, 2, 'NESW']).put('trog4', 5).add('demon-of-combat', 5)
  game.begin('demon-action').play('trog2-to-5').put('brute', 5).begin('human-action')
  expect(['trog4', 'trog2', 'demon1'].map((id) => game.stats(id))).toEqual([
    '2/1/4',
    '1/1/3',
    '2/4/4',
  ])
  expect(game.ids()).toEqual(
    expect.arrayContaining(['brute-attack-trogs5', 'brute-attack-trogs5-gale']),
  )
  expect(game.view().tokens).toContainEqual(
    expect.objectContaining({ icon: 'wind', carrier: 'trog4' }),
  )
})

function cavedIn() {
  const game = stage().lay(['plain', 0, 2, 'S']).add('demon-of-combat', 2).put('blade1', 2)
  return game.begin('demon-action').willRoll(1).play('cave-in')
}

test('You Shall Not Pass! buries troglodytes and their part, and hits and throws a Human', () => {
  const game = cavedIn()
  expect(game.state.warriors.filter(({ tile }) => tile === 2)).toEqual([])
  expect(game.warrior('blade1')).toMatchObject({ tile: 5, health: 5 })
  expect(game.tokens('part')[0]).toMatchObject({ tile: 2 })
  game.state.threat = 5
  const sites = game.beginSpawning().ids()
  expect(sites.filter((id) => id.startsWith('spawn-trog'))).toEqual([
    'spawn-trog-3',
    'spawn-trog-4',
  ])
})

test('the cave-in bars the way until a neighbour with CBT 3 clears it', () => {
  const game = cavedIn().die('brute', 2).begin('human-action')
  expect(game.ids().filter((id) => /-dig|-to-2/.test(id))).toEqual(['brute-dig'])
  game.play('brute-dig', 'sicaria-to-2', 'sicaria-pick-up')
  expect(carriers(game)[0]).toBe('sicaria')
})
