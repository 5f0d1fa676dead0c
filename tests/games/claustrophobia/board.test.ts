import { describe, expect, test } from 'vitest'
import { corridor, started } from './staging.ts'

const plain = () => corridor('plain', 'plain', 'plain')

describe('moving', () => {
  test('a warrior moves up to its MVT, and can take that back', () => {
    const game = plain().recruit('blade', 1, 2).recruit('brute', 1, 1).begin('human-action')
    expect(game.ids()).not.toContain('brute-to-3')
    expect(game.play('blade-to-3').warrior('blade').tile).toBe(3)
    expect(game.undoable).toBe(true)
  })

  test('it may attack and then move, but never move, attack and move', () => {
    const before = plain().recruit('blade', 1, 2).add('trog', 1).begin('human-action')
    expect(before.play('blade-attack-trogs1').ids()).toContain('blade-to-3')
    const between = plain().recruit('blade', 1, 2).add('trog', 2).begin('human-action')
    expect(between.play('blade-to-2', 'blade-attack-trogs2').ids()).toEqual(['end'])
  })

  test('starting another warrior ends an activation', () => {
    const game = plain().recruit('blade', 1, 2).recruit('brute', 1, 1).begin('human-action')
    expect(game.play('blade-to-2', 'brute-to-2').ids()).toEqual(['end'])
  })

  test('Blocking holds the outnumbered, unless they are Elusive', () => {
    const game = plain().recruit('blade', 1, 2).recruit('brute', 1, 1).add('trog', 1, 3)
    expect(game.begin('human-action').ids()).toContain('blade-to-2')
    expect(game.ids()).not.toContain('brute-to-2')
  })

  test('Impressive stops a leaver by standing order, or lets it go', () => {
    const stage = () => plain().recruit('brute', 1, 1).add('trog', 1).begin('demon-action')
    const held = stage().play('trog1-to-2')
    expect(held.warrior('trog1').tile).toBe(1)
    expect(held.ids()).not.toContain('trog1-to-2')
    expect(stage().order(0, 'impressive', 'never').play('trog1-to-2').warrior('trog1').tile).toBe(2)
  })

  test('Elusive and Impressive cancel out, and Blocking decides', () => {
    const game = plain().recruit('blade', 1, 2).add('demon-of-combat', 1).begin('human-action')
    expect(game.choice('blade-to-2').final).toBeFalsy()
    expect(game.add('trog', 1).ids()).not.toContain('blade-to-2')
  })

  test.each([
    ['tight', 1],
    ['plain', 3],
    ['large-room', 5],
    ['exit', 5],
    ['pentacle', 5],
  ] as const)('a %s tile holds %i of a side, and cannot be passed when full', (kind, room) => {
    const game = corridor('plain', kind, 'plain', 'plain').recruit('blade', 4, 1)
    game
      .add('tough-trog', 1)
      .add('trog', 2, room - 1)
      .begin('demon-action')
    expect(game.ids()).toContain('trog1-to-3')
    expect(game.add('trog', 2).ids().join()).not.toContain('trog1-to')
  })
})

describe('tiles', () => {
  test('a Flooded Tunnel ends a move, and takes all MVT to leave', () => {
    const game = corridor('plain', 'flooded', 'plain', 'plain').recruit('blade', 1, 2)
    expect(game.begin('human-action').ids()).not.toContain('blade-to-3')
    expect(game.play('blade-to-2').ids()).toEqual(['end'])
    expect(game.begin('human-action').play('blade-to-3').ids()).toEqual(['end'])
  })

  test.each([
    [1, 6, 0, true],
    [2, 5, 0, true],
    [3, 5, 0, true],
    [4, 6, 0, false],
    [5, 6, 1, true],
    [6, 4, 0, true],
  ])('a trap that rolls %i leaves %i lines and %i troglodytes', (die, health, trogs, movesOn) => {
    const game = corridor('plain', 'trapped', 'plain').recruit('blade', 1, 2)
    game.begin('human-action').willRoll(die).play('blade-to-2')
    while (game.step() === 'lose-line') game.play(game.ids()[0])
    expect(game.warrior('blade').health).toBe(health)
    expect(game.state.warriors).toHaveLength(1 + trogs)
    expect(game.ids().includes('blade-to-3')).toBe(movesOn)
    expect(game.state.tiles[1].spent).toBe(true)
  })

  test('a Mechanism adds one Die of Destiny, once', () => {
    const game = corridor('plain', 'mechanism').recruit('blade', 1, 1).recruit('brute', 1, 1)
    game.begin('human-action').play('blade-to-2', 'brute-to-2', 'end')
    expect(game.state.destinyDice).toHaveLength(4)
  })

  test('Fog gives DEF 6, even to the Exhausted', () => {
    const game = corridor('fog')
      .recruit('blade', 1, 1)
      .add('trog', 1)
      .wound('blade', 1)
      .die('blade', 1)
    expect([game.stats('blade'), game.stats('trog1')]).toEqual(['0/0/6', '1/1/6'])
  })

  test('a Sanctified Zone hits an entering monster on 5 or more', () => {
    const game = corridor('plain', 'sanctified').recruit('blade', 2, 1).add('trog', 1, 2)
    game.begin('demon-action').willRoll(4, 5).play('trog1-to-2', 'trog2-to-2')
    expect([game.has('trog1'), game.has('trog2')]).toEqual([true, false])
  })

  test('a Fountain heals two lines before the roll', () => {
    const game = corridor('fountain').recruit('blade', 1, 1).wound('blade', 1, 2, 3)
    game.begin('initiative').play('blade-water', 'heal-2', 'blade-water', 'heal-3')
    expect(game.warrior('blade').lost).toEqual([1])
    expect(game.step()).toBe('assign-dice')
  })

  test.each([
    ['blunderbuss', ['blunderbuss'], 0],
    ['shield', [], 1],
  ] as const)(
    'a Tomb with a %s gives it to a Blade if he can use it, or else an Advantage',
    (object, kit, cards) => {
      const game = corridor('plain', 'tomb').recruit('blade', 1, 1)
      game.state.objects = [object]
      game.begin('human-action').play('blade-to-2')
      expect(game.warrior('blade').kit).toEqual(kit)
      expect(game.state.advantages.hand).toHaveLength(cards)
    },
  )

  test('a Hole gets a token, and troglodytes use them past an Impressive Brute', () => {
    const game = plain().recruit('blade', 3, 1).recruit('brute', 1, 1).recruit('redeemer', 1, 1)
    game.stack('hole-T').begin('human-action').play('blade-explore-e')
    expect(game.tokens('hole')).toMatchObject([{ tile: 1 }])
    game.add('trog', 1).add('underground-hunter', 4).begin('demon-action')
    expect(game.ids()).not.toContain('demon1-to-1')
    expect(game.play('trog1-to-4').warrior('trog1').tile).toBe(4)
  })
})

describe('exploring', () => {
  test('the Demon player turns the tile, and the explorer enters and may go on', () => {
    const game = plain().recruit('blade', 3, 2).stack('plain-L').askEverything()
    game.begin('human-action').play('blade-explore-e')
    expect(game.ids([1]).sort()).toEqual(['lay-nw', 'lay-sw'])
    expect(game.view().placing).toMatchObject({ x: 3, y: 0 })
    expect(game.play('lay-nw').ids()).toContain('blade-explore-n')
  })

  test('a dead end that would close the board is discarded', () => {
    const game = corridor().lay(['plain', 0, 0, 'E']).recruit('blade', 1, 1)
    game.stack('plain-D', 'tight-I').begin('human-action').play('blade-explore-e')
    expect(game.state.tiles[1].kind).toBe('tight')
    expect(game.state.discards).toEqual(['plain-D'])
  })

  test('a crossing is laid when no tile would do', () => {
    const game = corridor().lay(['plain', 0, 0, 'E']).recruit('blade', 1, 1)
    game.state.piles.main = ['plain-D']
    expect(game.begin('human-action').play('blade-explore-e').state.tiles[1].openings).toBe('NESW')
  })

  test('only the marked opening advances the trail, and a dead end sends it to the nearest', () => {
    const game = started('the-survivors')
      .stack('plain-I', 'plain-I', 'plain-D')
      .begin('human-action')
    expect(game.play('brute-explore-e').state.trail).toMatchObject({ value: 1, at: { tile: 1 } })
    game.die('blade1', 2).play('blade1-explore-n')
    expect(game.state.trail).toMatchObject({ value: 2, at: { tile: 3, side: 'N' } })
    expect(game.play('blade1-explore-n').state.trail).toMatchObject({ value: 3, at: { tile: 1 } })
  })

  test('a face-down tile is hidden until it is explored', () => {
    const game = corridor('plain', 'lair').recruit('blade', 1, 1)
    game.state.tiles[1].faceDown = { zone: 'east', knownTo: [1] }
    expect([game.view([0]).tiles[1].kind, game.view([1]).tiles[1].kind]).toEqual([null, 'lair'])
    expect(game.begin('human-action').ids()).not.toContain('blade-to-2')
    expect(game.play('blade-explore-e').view().tiles[1].kind).toBe('lair')
  })
})
