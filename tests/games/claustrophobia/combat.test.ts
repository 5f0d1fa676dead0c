import { expect, test } from 'vitest'
import { corridor } from './staging.ts'

const plain = () => corridor('plain', 'plain', 'plain')

test('each die that reaches DEF kills one troglodyte, and the odds are shown first', () => {
  const game = plain()
    .recruit('blade', 1, 1)
    .add('trog', 1, 3)
    .add('tough-trog', 1)
    .begin('human-action')
  expect(game.choice('blade-attack-trogs1').odds).toBe('3 dice needing 3+: 96% to hit')
  game.willRoll(5, 3, 2).play('blade-attack-trogs1')
  expect(game.state.warriors.map(({ id }) => id)).toEqual(['blade', 'trog3', 'trog4'])
  expect(game.log()).toContain('Blade attacks 3 troglodytes: 5, 3, 2 against 3. 2 hits.')
})

test('a hit cancels a line by standing order, Gift lines last, and does not exhaust', () => {
  const game = plain()
    .recruit('redeemer', 1, 2, 'precognition')
    .add('trog', 1)
    .begin('demon-action')
  game.willRoll(4).play('trog1-attack-redeemer')
  expect(game.warrior('redeemer').lost).toEqual([2])
  expect(game.stats('redeemer')).toBe('1/2/4')
})

test('the sixth hit kills', () => {
  const game = plain().recruit('blade', 1, 6).wound('blade', 1, 2, 3, 4, 5).add('trog', 1)
  expect(game.begin('demon-action').willRoll(3).play('trog1-attack-blade').winner()).toBe('demon')
})

test('Frantic rolls each miss once more', () => {
  const game = plain()
    .recruit('sicaria', 1, 1, 'weapon-master')
    .add('trog', 1, 3)
    .begin('human-action')
  game.willRoll(1, 6, 2, 3, 1, 6).play('sicaria-attack-trogs1')
  expect(game.state.warriors).toHaveLength(2)
  expect(game.diceLeft).toEqual([6])
})

test('a Bodyguard takes hits one by one while he is the healthier', () => {
  const game = plain().recruit('blade', 1, 1).recruit('brute', 1, 1).wound('blade', 2)
  game
    .add('demon-of-combat', 1)
    .begin('demon-action')
    .willRoll(6, 6, 6, 1)
    .play('demon1-attack-blade')
  expect([game.warrior('blade').health, game.warrior('brute').health]).toEqual([4, 4])
})

test('a Hungry Tunnel doubles combat hits for both sides', () => {
  const game = corridor('hungry').recruit('blade', 1, 1).add('trog', 1, 3).begin('human-action')
  expect(game.willRoll(6, 1, 1).play('blade-attack-trogs1').state.warriors).toHaveLength(2)
  game.begin('demon-action').willRoll(6).play('trog3-attack-blade')
  expect(game.warrior('blade').health).toBe(4)
})

test('an Exhausted Human has 0/0/3 and no Talent or Object, but keeps skills', () => {
  const game = plain()
    .recruit('brute', 1, 1, 'shield')
    .recruit('sicaria', 1, 1, 'quick', 'brutal', 'tough')
  expect([game.stats('brute'), game.stats('sicaria')]).toEqual(['1/4/4', '2/4/5'])
  game.wound('brute', 1).die('brute', 1).wound('sicaria', 1).die('sicaria', 1)
  expect([game.stats('brute'), game.stats('sicaria')]).toEqual(['0/0/3', '1/1/4'])
  expect(game.hasTalent('brute', 'bodyguard')).toBe(false)
})

test('Resilient ignores the first hit of a round, and Armor saves on 5 or more', () => {
  const game = plain().recruit('sicaria', 1, 1, 'resilient', 'armor').add('demon-of-combat', 1)
  game.begin('demon-action').willRoll(6, 6, 6, 1, 5, 4, 4).play('demon1-attack-sicaria')
  expect(game.warrior('sicaria').health).toBe(5)
})

test('the Necklace guards against troglodytes only, and the Medallion feeds on wounds', () => {
  const game = plain().recruit('blade', 1, 1, 'necklace', 'medallion').wound('blade', 2, 3, 4)
  game.add('trog', 1).add('underground-hunter', 1).begin('demon-action')
  expect(game.choice('trog1-attack-blade').odds).toContain('needing 4+')
  expect(game.choice('demon1-attack-blade').odds).toContain('4 dice needing 3+')
  expect(game.stats('blade')).toBe('1/4/3')
})

test.each([
  ['sorcerer', 0],
  ['hellhound', 2],
  ['master-of-souls', 8],
  ['possessed-one', 2],
] as const)('a hit of the Blessed Hammer leaves a %s with %i Health', (kind, health) => {
  const game = plain().recruit('redeemer', 1, 5, 'hammer').add(kind, 1).begin('human-action')
  game.willRoll(6).play(`redeemer-attack-${game.state.warriors[1].id}`)
  expect(game.state.warriors[1]?.health ?? 0).toBe(health)
})

test('a Blunderbuss reaches the next tile, but cannot harm the Master of Souls', () => {
  const game = plain()
    .recruit('blade', 1, 1, 'blunderbuss')
    .add('master-of-souls', 2)
    .add('trog', 3)
  expect(game.begin('human-action').ids()).not.toContain('blade-attack-trogs3')
  expect(game.willRoll(6, 6, 6).play('blade-attack-demon1').warrior('demon1').health).toBe(10)
})

test('the Belt kills its bearer and hits everyone else twice', () => {
  const game = plain()
    .recruit('blade', 1, 1, 'belt')
    .recruit('brute', 1, 1)
    .add('trog', 1, 2)
    .add('sorcerer', 1)
  game.begin('human-action').play('blade-belt', 'lose-1', 'lose-2')
  expect(game.state.warriors.map(({ id, health }) => `${id} ${health}`)).toEqual([
    'brute 4',
    'demon1 2',
  ])
})

test('the Potion heals two lines, once four are lost', () => {
  const game = plain().recruit('brute', 1, 6, 'potion').wound('brute', 1, 2, 3)
  expect(game.begin('initiative').step()).toBe('assign-dice')
  game.wound('brute', 4).begin('initiative').play('brute-potion', 'heal-1', 'heal-2')
  expect(game.warrior('brute')).toMatchObject({ lost: [3, 4], kit: [] })
})

test('the Demon of Destruction needs two companions, and Cerberus weakens with wounds', () => {
  const game = plain().add('demon-of-destruction', 1).add('trog', 1).add('cerberus', 2)
  expect(game.stats('demon1')).toBe('2/1/4')
  expect(game.add('trog', 1).stats('demon1')).toBe('2/4/4')
  game.warrior('hound1').health = 1
  expect(game.stats('hound1')).toBe('0/1/2')
})

test('the Demon of Cruelty makes troglodytes Frantic and earns 1 TP', () => {
  const game = plain()
    .recruit('blade', 1, 1)
    .add('demon-of-cruelty', 3)
    .add('trog', 2)
    .begin('threat')
  expect([game.hasTalent('trog1', 'frantic'), game.state.threat]).toEqual([true, 1])
})

test('troglodytes shield a Possessed One', () => {
  const game = plain()
    .recruit('blade', 1, 1)
    .add('possessed-one', 1)
    .add('trog', 1)
    .begin('human-action')
  game.willRoll(6, 6, 1).play('blade-attack-demon1')
  expect([game.has('trog1'), game.warrior('demon1').health]).toEqual([false, 3])
})

test('the Sorcerer attacks at range, and the Nurse speeds troglodytes that start with her', () => {
  const game = plain().recruit('blade', 3, 1).add('sorcerer', 2).add('nurse', 1).add('trog', 1)
  expect(game.begin('demon-action').ids()).toContain('demon1-attack-blade')
  expect(game.play('trog1-to-2').ids()).toContain('trog1-to-3')
})

test('a Bloated Demon bursts over its tile', () => {
  const game = plain()
    .recruit('redeemer', 1, 5)
    .add('bloated-demon', 1)
    .add('trog', 1)
    .begin('human-action')
  game.willRoll(6, 3, 4).play('redeemer-attack-demon1')
  expect(game.state.warriors).toMatchObject([{ id: 'redeemer', health: 6 }])
})
