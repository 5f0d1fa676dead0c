import { describe, expect, test } from 'vitest'
import { corridor, Stage } from './staging.ts'

const plain = () => corridor('plain', 'plain', 'plain')
const destiny = (...dice: number[]) =>
  plain()
    .recruit('blade', 1, 1)
    .add('trog', 3)
    .willRoll(...dice)
    .begin('threat')
const sites = (game: Stage, kind = 'trog') =>
  game.ids().filter((id) => id.startsWith(`spawn-${kind}-`))

describe('Initiative', () => {
  test('each Human takes a die, and a cancelled line exhausts', () => {
    const game = plain().recruit('blade', 1, 1).recruit('brute', 1, 1).wound('brute', 5)
    game.willRoll(2, 5).begin('initiative')
    expect(game.choice('suggested').label).toBe('As suggested: a 5 for Blade and a 2 for Brute')
    game.play('blade-die-2')
    expect([game.stats('blade'), game.stats('brute'), game.step()]).toEqual([
      '2/2/3',
      '0/0/3',
      'humans-act',
    ])
  })

  test('the Scepter adds a die, and a Tactician rolls one again, once', () => {
    const game = plain().recruit('redeemer', 1, 1, 'scepter').recruit('sicaria', 1, 1, 'tactician')
    game.willRoll(1, 2, 3, 6).begin('initiative').play('reroll-1')
    expect(game.state.actionDice).toEqual([2, 3, 6])
    expect(game.ids()).not.toContain('reroll-2')
  })

  test('Blessed boosts another Human and heals his line, once a game', () => {
    const game = plain().recruit('redeemer', 1, 1).recruit('brute', 3, 1).wound('brute', 1)
    expect(game.begin('human-action').play('bless-brute-cbt').stats('brute')).toBe('1/6/3')
    expect(game.play('end').stats('brute')).toBe('1/4/3')
    expect(game.begin('human-action').ids()).not.toContain('bless-brute-mvt')
  })
})

describe('the Board of Destiny', () => {
  test('The Calm Before the Storm adds a die next time', () => {
    expect(destiny(1, 1, 1).play('calm-1', 'done').begin('threat').state.destinyDice).toHaveLength(
      4,
    )
  })

  test('Sounds from the Deep takes dice of one parity, once, for 2 TP each up to 20', () => {
    const game = destiny(1, 3, 4)
    expect(game.ids()).not.toContain('sounds-3-4')
    expect(game.play('sounds-1-3').ids()).not.toContain('sounds-4')
    expect(game.play('done').state.threat).toBe(4)
    game.state.threat = 19
    expect(game.willRoll(2, 2, 2).begin('threat').play('sounds-2-2-2').state.threat).toBe(20)
  })

  test('Dark Destiny draws a secret card for each die of 3 or more', () => {
    const game = destiny(2, 3, 6)
    expect(game.ids()).not.toContain('destiny-2')
    game.play('destiny-3', 'destiny-6', 'done')
    expect(game.view([0]).demonHand).toEqual({ count: 2, cards: null })
  })

  test.each([
    ['speed-1-3', '2/1/3'],
    ['legion-1-2', '1/1/4'],
  ])('%s gives troglodytes %s until the next Threat Phase', (id, stats) => {
    const game = destiny(1, 2, 3).play(id, 'done').begin('human-action')
    expect(game.stats('trog1')).toBe(stats)
    expect(game.begin('threat').stats('trog1')).toBe('1/1/3')
  })

  test.each([
    ['claws-2-6', 'frantic'],
    ['futile-5-6', 'elusive'],
    ['futile-5-6', 'impressive'],
  ] as const)('%s makes troglodytes %s', (id, talent) => {
    expect(destiny(2, 5, 6).play(id).hasTalent('trog1', talent)).toBe(true)
  })

  test('the Trap needs 12 and hits a Human', () => {
    expect(destiny(3, 4, 4).ids().join()).not.toContain('trap')
    expect(destiny(4, 4, 4).play('trap-4-4-4').warrior('blade').health).toBe(5)
  })

  test.each([
    [[], [3]],
    [['blood-3-4'], [1, 3]],
    [['burrowing-4-5'], [2, 3]],
  ])('with %j, troglodytes can be bought on tiles %j', (squares, tiles) => {
    const game = destiny(3, 4, 5)
    game.state.threat = 1
    expect(sites(game.play(...squares, 'done'))).toEqual(tiles.map((tile) => `spawn-trog-${tile}`))
  })
})

describe('spawning', () => {
  test('a Lair always takes troglodytes, and the Well takes a Demon for 4 TP, one at a time', () => {
    const game = corridor('plain', 'lair', 'well', 'plain')
      .recruit('blade', 2, 1)
      .recruit('brute', 3, 1)
    game.state.threat = 10
    expect(sites(game.beginSpawning())).toEqual(['spawn-trog-1', 'spawn-trog-2', 'spawn-trog-4'])
    expect(game.play('spawn-underground-hunter-3').state.threat).toBe(6)
    expect(sites(game, 'underground-hunter')).toEqual([])
  })

  test('there are only 11 troglodytes', () => {
    const game = plain().recruit('blade', 1, 1).add('trog', 2, 11)
    game.state.threat = 1
    expect(sites(game.beginSpawning())).toEqual([])
  })

  test('a Hellhound costs 3, arrives with a free die, and later needs a Die of Destiny', () => {
    const game = plain().recruit('blade', 1, 1)
    Object.assign(game.state, { threat: 6, reserve: ['hellhound'] })
    expect(game.beginSpawning().play('spawn-hellhound-3', 'hound1-die-1').stats('hound1')).toBe(
      '1/4/3',
    )
    expect([game.state.threat, sites(game, 'hellhound')]).toEqual([3, []])
    expect(game.willRoll(3, 4, 6).begin('threat').stats('hound1')).toBe('0/0/4')
    expect(game.play('hound1-die-6').state.destinyDice).toEqual([3, 4])
    expect(game.hasTalent('hound1', 'impressive')).toBe(true)
  })

  test('a Searching Demon looks at a tile that the Humans hid', () => {
    const game = corridor('plain', 'plain', 'exit').recruit('blade', 2, 1)
    game.state.tiles[2].faceDown = { zone: 'exit', knownTo: [0] }
    Object.assign(game.state, { threat: 5, reserve: ['searching-demon'] })
    game.beginSpawning().play('spawn-searching-demon-1')
    expect([game.view([1]).tiles[2].kind, game.view().tiles[2].kind]).toEqual(['exit', null])
  })
})

test('Humans who are still there after round 30 die', () => {
  const game = plain().recruit('blade', 1, 1)
  game.state.round = 30
  expect(game.begin('demon-action').play('end').winner()).toBe('demon')
})

test('each handicap helps its side', () => {
  const withHandicap = (handicap: string) => new Stage('the-survivors', { options: { handicap } })
  expect(withHandicap('advantage').state.advantages.hand).toHaveLength(2)
  expect(withHandicap('threat').state.threat).toBe(7)
  expect(withHandicap('events').state.events.deck).toHaveLength(13)
  const gift = withHandicap('gift')
  expect(gift.ids()).not.toContain('redeemer-anger')
  expect(gift.play('redeemer-smite').warrior('redeemer').kit).toContain('smite')
})
