import { describe, expect, test } from 'vitest'
import { Delve } from './delve.ts'

describe('melee', () => {
  const elfAgainst = (kind, ...places) =>
    new Delve()
      .stand({ elf: '2c2' })
      .monsters(kind, ...places)
      .acts('elf')

  test('a hit deals D6 + Strength less Toughness, and the killer gets the gold', () => {
    expect(elfAgainst('orc', '2c3').choice('attack-orc-1').odds).toBe('67% to hit, 33% to kill')
    expect(elfAgainst('orc', '2c3').willRoll(2).play('attack-orc-1').monsterWounds()).toEqual([3])
    expect(elfAgainst('orc', '2c3').willRoll(3, 3).play('attack-orc-1').monsterWounds()).toEqual([
      1,
    ])
    expect(
      elfAgainst('orc', '2c3').willRoll(3, 4).play('attack-orc-1').warrior('elf').killGold,
    ).toBe(55)
  })

  test('a death-blow swings along the longer row until it meets a gap', () => {
    const game = elfAgainst('bat', '2c3', '2d3', '2d2', '2b3', '2c1').willRoll(6, 6, 6, 6, 6, 6)
    expect(game.play('attack-bat-1').monsterPlaces()).toEqual(['2b3', '2c1'])
  })

  test('a death-blow stops at a miss, and needs an unwounded victim', () => {
    const missed = elfAgainst('bat', '2c3', '2d3', '2d2').willRoll(6, 6, 1).play('attack-bat-1')
    expect(missed.state.monsters).toHaveLength(2)
    const game = elfAgainst('orc', '2c3', '2d3')
    game.state.monsters[0].wounds = 2
    expect(game.willRoll(6, 6).play('attack-orc-1').log()).not.toContain('death-blow')
  })

  test('a player may ask to choose the way of a death-blow', () => {
    const game = elfAgainst('bat', '2c3', '2d3', '2b3').askEverything().willRoll(6, 6, 6, 6)
    expect(game.play('attack-bat-1', 'anticlockwise').monsterPlaces()).toEqual(['2d3'])
  })

  test('the Barbarian goes berserk on 6 with his kills, for an Attack more', () => {
    const game = new Delve().stand({ barbarian: '2c2' }).monsters('minotaur', '2c3')
    game.warrior('barbarian').kills = 2
    game.acts('barbarian').willRoll(4, 4, 1, 4, 1).play('attack-minotaur-1', 'attack-minotaur-1')
    expect(game.monsterWounds()).toEqual([13])
    expect(game.step()).toBe('give-orders')
  })

  test('a 1 for berserk wounds adjacent warriors, whatever his kills', () => {
    const game = new Delve().stand({ dwarf: '1c5' }).monsters('orc', '1c3')
    game.warrior('barbarian').kills = 9
    game.acts('barbarian').willRoll(1, 1).play('attack-orc-1')
    expect(game.wounds()).toEqual([10, 9, 9, 10])
    expect(game.warrior('barbarian').berserk).toBe(false)
  })

  test('the great axe takes the higher die, and trips the Dwarf on a double 1', () => {
    const swing = (...dice) =>
      new Delve()
        .stand({ dwarf: '2c2' })
        .monsters('minotaur', '2c3')
        .acts('dwarf')
        .willRoll(...dice)
        .play('attack-minotaur-1')
    expect(swing(4, 2, 6).monsterWounds()).toEqual([10])
    expect(swing(4, 1, 1).monstersAct(2, 1, 1, 1).wounds()[3]).toBe(9)
  })

  test('the Elf dodges on a 6', () => {
    expect(elfAgainst('orc', '2c3').monstersAct(4, 6).wounds()[1]).toBe(10)
    expect(elfAgainst('orc', '2c3').monstersAct(4, 5, 2).wounds()[1]).toBe(8)
  })

  test('the bow hits on 4 for D6 + 3, needs sight, and cannot be drawn in melee', () => {
    const game = new Delve().monsters('orc', '2d4', '2b1').acts('elf')
    expect(game.ids().filter((id) => id.startsWith('shoot'))).toEqual(['shoot-orc-1'])
    expect(game.willRoll(4, 3).play('shoot-orc-1').monsterWounds()).toEqual([1, 3])
    expect(elfAgainst('orc', '2c3', '2e4').ids()).not.toContain('shoot-orc-2')
  })

  test('a pinned warrior has one roll to escape, and the Elf needs none', () => {
    const pinned = () => new Delve().monsters('orc', '1c3').stand({ wizard: '2c1' }).warriorsPhase()
    const canMove = (game) => game.ids().some((id) => id.startsWith('move'))
    expect(canMove(pinned())).toBe(false)
    expect(canMove(pinned().willRoll(6).play('escape'))).toBe(true)
    expect(pinned().willRoll(5).play('escape').ids()).toEqual(['attack-orc-1', 'give', 'end'])
    expect(canMove(pinned().play('end'))).toBe(true)
  })
})

describe('going down', () => {
  test('a warrior still down as the turn ends dies, and the lantern passes on', () => {
    const game = new Delve()
      .hurt({ barbarian: 0 })
      .give('barbarian', 'iron-helm')
      .order(0, 'healing-items', 'never')
    game.calm().endTurn()
    expect(game.warrior('barbarian')).toMatchObject({ fate: 'dead', items: [] })
    expect(game.cards('elf')).toContain('lantern')
    expect(game.state.order[0]).toBe('elf')
    expect(game.state.treasure.discards).toEqual(['iron-helm'])
  })

  test("standing orders save him with the Wizard's tokens before any potion", () => {
    const game = new Delve().hurt({ dwarf: 0 }).knows('heal-wounds', 1)
    game.state.tokens = 5
    game.calm(3).endTurn()
    expect(game.wounds()[3]).toBe(3)
    expect(game.state.tokens).toBe(2)
    expect(game.cards('elf')).toEqual(['healing-potion'])
  })

  test("a comrade may use a fallen warrior's own potion on him", () => {
    expect(new Delve().hurt({ elf: 0 }).calm().endTurn().wounds()[1]).toBe(10)
  })

  test('bandages, if the table has them, are used before any potion', () => {
    const game = new Delve().hurt({ dwarf: 0 }).give('dwarf', 'bandages', 3).calm(3, 4).endTurn()
    expect(game.wounds()[3]).toBe(7)
    expect(game.warrior('dwarf').items[1].uses).toBe(2)
    expect(game.cards('elf')).toEqual(['healing-potion'])
  })
})

describe('monsters', () => {
  /** Only the Barbarian is within their reach. */
  function alone(kind, ...places) {
    const game = new Delve().stand({ barbarian: '2c2' }).monsters(kind, ...places)
    for (const id of ['elf', 'wizard', 'dwarf'] as const) game.warrior(id).inPit = true
    return game
  }

  test('a group is shared evenly among the warriors', () => {
    const game = new Delve().stand({ barbarian: '2b1', elf: '2e1', wizard: '2b4', dwarf: '2e4' })
    const targets = game.event(['skaven'], 4, 4).state.monsters.map(({ target }) => target)
    expect(targets.sort()).toEqual(
      ['barbarian', 'dwarf', 'elf', 'wizard'].flatMap((id) => [id, id]),
    )
  })

  test('archers stand far off, where they have a shot', () => {
    const game = new Delve()
      .gather(2)
      .stand({ barbarian: '2b1', elf: '2e1' })
      .event(['orc-band'], 1, 1)
    expect(game.monsterPlaces()[1]).toMatch(/^2.4$/)
  })

  test('those of a room wait a turn, and those of the Power Phase do not', () => {
    const room = new Delve().topEvents('orcs')
    room.state.sections[1].entered = false
    expect(room.warriorsPhase().calm().play('enter-2').log()).not.toMatch(/Orc \d (hits|misses)/)
    const sudden = new Delve().topEvents('orcs').calm(1).newTurn().play('end', 'end', 'end', 'end')
    expect(sudden.log()).toMatch(/Orc \d misses/)
  })

  test('reserves come on when there is room', () => {
    const game = new Delve({ laid: ['passageway'] }).topEvents('skaven').calm(1, 5, 5).newTurn()
    expect(game.view().reserve).toBe(2)
    game.state.monsters.shift()
    expect(game.play('end', 'end', 'end', 'end').view().reserve).toBe(1)
  })

  test('a monster walks up to a warrior and attacks, or comes as near as it can', () => {
    expect(alone('orc', '2e4').monstersAct(4, 3).wounds()[0]).toBe(8)
    expect(new Delve().monsters('orc', '2c4').monstersAct().monsterPlaces()).toEqual(['1c6'])
  })

  test('a Minotaur attacks twice, for 2D6 + 4', () => {
    expect(alone('minotaur', '2c3').monstersAct(3, 1, 2, 3, 2, 2).wounds()[0]).toBe(3)
  })

  test('Ambush: bats attack as they are placed', () => {
    expect(alone('bat').event(['bats'], 1, 1, 4, 4, 4, 4).wounds()[0]).toBe(6)
  })

  test('Gang: Snotlings surround one warrior and strike as one', () => {
    const game = new Delve().stand({ barbarian: '2c2' }).event(['snotlings'], 2, 2, 1, 2, 3)
    expect(game.log()).toContain('A gang of 4 Snotlings hits Barbarian: 3 wounds')
  })

  test('Fly: a bat leaves its warrior for another, over any model', () => {
    const game = new Delve()
      .stand({ elf: '2e4' })
      .monsters('bat', '1c3')
      .monsters('orc', '1c4', '1d4')
    game.state.monsters[0].target = 'barbarian'
    expect(game.calm().monstersAct().monsterPlaces()[0]).toBe('2d3')
  })

  test('Web: a hit holds a warrior, spiders then bite, and others hit more easily', () => {
    const game = alone('spider', '2c3', '2d3').monstersAct(4, 5)
    expect(game.warrior('barbarian')).toMatchObject({ webbed: true, wounds: 7 })
    const held = alone('orc', '2c3')
    held.warrior('barbarian').webbed = true
    expect(held.monstersAct(2, 3).wounds()[0]).toBe(8)
  })

  test.each([
    [2, 'elf'],
    [3, 'barbarian'],
  ])('Web: with Strength 4 and a roll of %i, the first to act is the %s', (die, first) => {
    const game = new Delve().monsters('spider', '1c3')
    game.warrior('barbarian').webbed = true
    expect(game.willRoll(die).warriorsPhase().state.acting.warrior).toBe(first)
  })

  test('Reach: a spearman strikes from two squares away, past a model', () => {
    const game = alone('spearman', '2c4').monsters('orc', '2c3').monstersAct(1, 4, 3)
    expect(game.monsterPlaces()[0]).toBe('2c4')
    expect(game.wounds()[0]).toBe(8)
  })

  test('Leap: a rat dies on a 3 after attacking, and its target gets the gold', () => {
    const game = alone('rat', '2c3', '2d3').monstersAct(1, 3, 4, 2, 2, 2)
    expect(game.monsterPlaces()).toEqual(['2d3'])
    expect(game.warrior('barbarian')).toMatchObject({ killGold: 25, wounds: 8 })
  })

  test("archers' hits are shared among the warriors whom they see", () => {
    const game = new Delve().monsters('orc-archer', '2c1', '2c2', '2c3', '2d1', '2d2')
    expect(game.monstersAct(4, 4, 3, 5, 6, 4, 1, 4, 4, 4).wounds()).toEqual([7, 6, 6, 8])
    const goblin = alone('goblin-archer', '2e4')
    expect(goblin.monstersAct(4).monstersAct(5, 6).wounds()[0]).toBe(7)
  })

  test('an archer without a shot moves to find one', () => {
    const game = new Delve().monsters('orc-archer', '2b1').monstersAct(1)
    expect(game.monsterPlaces()).toEqual(['2c1'])
    expect(game.log()).toContain('volley')
  })

  test('monsters with no route leave after three whole turns, with the treasure', () => {
    const game = new Delve().monsters('orc', '2c4').calm()
    game.state.obstacles.push({ kind: 'portcullis', section: 1, dug: 0, diggers: [] })
    game.state.spoils = 1
    expect(game.endTurn().endTurn().endTurn().state.monsters).toHaveLength(1)
    expect(game.endTurn().state.monsters).toEqual([])
    expect(game.log()).not.toContain('Treasure:')
  })
})
