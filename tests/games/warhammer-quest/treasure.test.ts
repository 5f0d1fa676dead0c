import { expect, test } from 'vitest'
import { drawTreasure } from '../../../worker/games/warhammer-quest/events/treasure.ts'
import { Delve } from './delve.ts'

/** The Elf holds the card and is next to a Minotaur. */
function elfWith(card, kind = 'minotaur' as never) {
  return new Delve().stand({ elf: '2c2' }).monsters(kind, '2c3').give('elf', card).acts('elf')
}

function used(card, id, ...dice) {
  return elfWith(card)
    .willRoll(...dice)
    .play(id)
}

/** The Barbarian holds the card, and an Orc hits him. */
function struck(card, wounds, ...dice) {
  const game = new Delve().stand({ barbarian: '2c2' }).hurt({ barbarian: wounds })
  return game
    .monsters('orc', '2c3')
    .give('barbarian', card)
    .monstersAct(4, ...dice)
}

function drawn(game, card, ...dice) {
  game.state.treasure.cards.unshift(card)
  return game.willRoll(...dice).only(drawTreasure())
}

test('the cards that a combat yields are shared out evenly', () => {
  const game = new Delve().monsters('bat', '1d3')
  game.state.spoils = 2
  game.state.treasure.cards.unshift('spear', 'firebomb')
  game.acts('elf').willRoll(6, 6).play('attack-bat-1')
  expect([game.cards('barbarian')[1], game.cards('elf')[1]]).toEqual(['spear', 'firebomb'])
})

test('weapons and armour go to whoever gains most, unless the leader orders fair shares', () => {
  const game = drawn(drawn(drawn(new Delve(), 'spear'), 'hell-mace'), 'iron-helm')
  expect(game.cards('barbarian')).toEqual(['lantern', 'spear', 'hell-mace'])
  expect(game.cards('dwarf')).toContain('iron-helm')
  game.orders[0].policies.treasure = 'fair'
  expect(drawn(game, 'keen-whetstone').cards('elf')).toContain('keen-whetstone')
})

test("the Healer's Bandages are six cures of 2D6, and are then discarded", () => {
  const game = drawn(new Delve(), 'healers-bandages')
  for (let cure = 0; cure < 6; cure++) {
    expect(game.state.treasure.discards).toEqual([])
    expect(game.hurt({ dwarf: 0 }).calm(3, 4).endTurn().warrior('dwarf').wounds).toBe(7)
    game.diceLeft = []
  }
  expect(game.state.treasure.discards).toEqual(['healers-bandages'])
})

test('a card goes to one who can use it, and can be handed over', () => {
  const game = drawn(new Delve(), 'orb-of-might', 4)
  expect(game.warrior('wizard').items[1]).toEqual({ card: 'orb-of-might', uses: 4 })
  expect(game.view().warriors[2].gold).toBe(200)
  game.acts('wizard').play('give', 'give-orb-of-might-dwarf')
  expect(game.cards('dwarf')).toContain('orb-of-might')
})

test('Gold pays ten times the dice, or nothing with a 1', () => {
  const game = drawn(new Delve().askEverything(), 'gold', 6, 5, 1, 6).play('dice-2', 'dice-2')
  expect(game.state.warriors.map(({ foundGold }) => foundGold)).toEqual([110, 0, 0, 0])
})

test('the Hand of Death deals 3D6, once and without Power', () => {
  const game = new Delve().monsters('minotaur', '1c6').acts('wizard').willRoll(3, 3, 3)
  expect(game.play('hand-of-death-minotaur-1').monsterWounds()).toEqual([10])
  expect(game.cards('wizard')).toEqual([])
})

test('the Amulet of Power adds 2 Strength, or bursts on a 1', () => {
  const game = used('amulet-of-power', 'amulet-of-power', 2, 4, 3).play('attack-minotaur-1')
  expect(game.monsterWounds()).toEqual([11])
  const burst = used('amulet-of-power', 'amulet-of-power', 1, 4)
  expect([burst.wounds()[1], burst.cards('elf')]).toEqual([6, ['healing-potion']])
})

test('an Arrow of Death adds 3 to a shot', () => {
  const game = new Delve().monsters('minotaur', '1c6').give('elf', 'arrows-of-death', 2).acts('elf')
  expect(game.willRoll(4, 4).play('death-arrow-minotaur-1').monsterWounds()).toEqual([9])
  expect(game.warrior('elf').items[1].uses).toBe(1)
})

test('the Chalice of Fate re-rolls an event during a combat, once', () => {
  const game = elfWith('chalice-of-fate').willRoll(1, 5).newTurn()
  expect(game.state.power).toBe(5)
  expect(game.log()).not.toContain('Unexpected')
  expect(game.topEvents('orcs').willRoll(1).newTurn().log()).toContain('Unexpected')
})

test('the Deathstone pays for a spell on a 3, or loses the Power', () => {
  const cast = (...dice) =>
    new Delve()
      .hurt({ elf: 1 })
      .knows('heal-wounds', 3)
      .give('wizard', 'deathstone')
      .acts('wizard')
      .willRoll(...dice)
      .play('stone-heal-wounds-elf')
  expect([cast(3, 4).wounds()[1], cast(3, 4).state.power]).toEqual([5, 3])
  expect([cast(2).wounds()[1], cast(2).state.power]).toEqual([1, 0])
})

test('the Dragon Shield is kept for a blow that could fell its bearer', () => {
  expect(struck('dragon-shield', 10, 6).wounds()[0]).toBe(5)
  const game = struck('dragon-shield', 5)
  expect([game.wounds()[0], game.cards('barbarian')]).toEqual([5, ['lantern']])
})

test('the Shield of Deliverance stops two blows', () => {
  const game = struck('shield-of-deliverance', 5).monstersAct(4)
  expect([game.wounds()[0], game.cards('barbarian')]).toEqual([5, ['lantern']])
})

test('the Enchanted Shield works on a 5, and shatters on a 1', () => {
  expect(struck('enchanted-shield', 10, 5).wounds()[0]).toBe(10)
  expect(struck('enchanted-shield', 10, 4, 3).wounds()[0]).toBe(8)
  const game = struck('enchanted-shield', 10, 1, 4, 3)
  expect([game.wounds()[0], game.cards('barbarian')]).toEqual([4, ['lantern']])
})

test('the Finger of Doom deals 6 direct for 6 Power', () => {
  const game = new Delve().monsters('minotaur', '1c6').give('wizard', 'finger-of-doom')
  expect(game.acts('wizard').ids()).not.toContain('finger-of-doom-minotaur-1')
  game.state.power = 6
  expect(game.acts('wizard').play('finger-of-doom-minotaur-1').monsterWounds()).toEqual([9])
})

test('the Firebomb and the Quake Scroll hit every model in the block', () => {
  const bombed = used('firebomb', 'firebomb-2c2', 5, 2)
  expect([bombed.monsterWounds()[0], bombed.wounds()[1]]).toEqual([10, 8])
  const shaken = used('quake-scroll', 'quake-scroll-2c2', 5, 5, 2, 2)
  expect([shaken.monsterWounds()[0], shaken.wounds()[1]]).toEqual([9, 9])
})

test('Flash Powder gives an Attack to those yet to fight', () => {
  const { warriors } = used('flash-powder', 'flash-powder').view()
  expect(warriors.map(({ facts }) => facts.Attacks)).toEqual(['1', '2', '2', '2'])
})

test('the Fur Cloak takes two points off a blow, and is lost on 1 to 3', () => {
  expect(struck('fur-cloak', 10, 4, 4).warrior('barbarian')).toMatchObject({
    wounds: 8,
    items: { length: 2 },
  })
  expect(struck('fur-cloak', 10, 4, 3).cards('barbarian')).toEqual(['lantern'])
})

test('the Iron Helm takes two points off a blow, but not for the Wizard', () => {
  expect(struck('iron-helm', 10, 4).wounds()[0]).toBe(9)
  expect(new Delve().give('wizard', 'iron-helm').view().warriors[2].facts.Toughness).toBe('3')
})

test.each([
  ['healing-salve', 'healing-salve-elf', [3, 4], [2, 9, 10, 2]],
  ['healing-salve', 'healing-salve-barbarian-elf', [3, 4], [5, 6, 10, 2]],
  ['incense-of-healing', 'incense-of-healing', [1, 1, 2, 3], [4, 7, 10, 2]],
  ['potion-of-healing', 'potion-of-healing-barbarian', [4], [6, 2, 10, 2]],
  ['healing-potion', 'healing-potion-elf', [], [2, 10, 10, 2]],
  ['magic-potion', 'magic-potion-elf', [1, 1, 1], [2, 0, 10, 2]],
  ['magic-potion', 'magic-potion-elf', [2, 1], [2, 1, 10, 2]],
  ['magic-potion', 'magic-potion-elf', [3], [2, 2, 10, 2]],
  ['magic-potion', 'magic-potion-elf', [4, 3], [2, 5, 10, 2]],
  ['magic-potion', 'magic-potion-elf', [5, 3, 3], [2, 8, 10, 2]],
  ['magic-potion', 'magic-potion-elf', [6], [2, 10, 10, 2]],
] as const)('%s works on its own section: %s with %j', (card, id, dice, wounds) => {
  const game = new Delve().stand({ dwarf: '2c1' }).hurt({ barbarian: 2, elf: 2, dwarf: 2 })
  game
    .give('barbarian', card)
    .acts('barbarian')
    .willRoll(...dice)
    .play(id)
  expect(game.wounds()).toEqual(wounds)
  expect(game.cards('barbarian')).toEqual(['lantern'])
})

test('the Hell Mace gives two more Attacks, and keeps its value', () => {
  const game = used('hell-mace', 'hell-mace', 1, 1, 1).play(...Array(3).fill('attack-minotaur-1'))
  expect(game.step()).toBe('give-orders')
  expect(game.view().warriors[1].gold).toBe(250)
  expect(game.calm().endTurn().acts('elf').ids()).not.toContain('hell-mace')
})

test('the Invisibility Ring keeps all attacks off its wearer', () => {
  const game = used('invisibility-ring', 'invisibility-ring-elf').monstersAct()
  expect(game.log()).not.toMatch(/(hits|misses) Elf/)
  expect(game.monsterPlaces()).not.toEqual(['2c3'])
})

test('the Lightning Fire Ring deals 5D6', () => {
  const game = used('lightning-fire-ring', 'lightning-fire-ring-minotaur-1', 3, 3, 3, 3, 3)
  expect(game.monsterWounds()).toEqual([4])
})

test('the Lucky Talisman hits without a roll', () => {
  expect(
    used('lucky-talisman', 'lucky-talisman', 3).play('attack-minotaur-1').monsterWounds(),
  ).toEqual([13])
})

test('the Orb of Might pays after the tokens', () => {
  const game = new Delve()
    .hurt({ elf: 1 })
    .knows('heal-wounds', 1)
    .give('wizard', 'orb-of-might', 5)
  game.state.tokens = 1
  expect(game.acts('wizard').play('heal-wounds-elf').warrior('wizard').items[1].uses).toBe(3)
})

test('the Spear hits on a 3 for 3D6', () => {
  expect(used('spear', 'spear-minotaur-1', 2).monsterWounds()).toEqual([15])
  expect(used('spear', 'spear-minotaur-1', 3, 4, 4, 4).monsterWounds()).toEqual([7])
})

test('the Talon of Death rakes each adjacent monster, and ends the move', () => {
  const game = elfWith('talon-of-death')
    .monsters('orc', '2d2', '2e4')
    .willRoll(5, 2)
    .play('talon-of-death')
  expect(game.monsterWounds()).toEqual([10, 1, 3])
  expect(game.ids().filter((id) => id.startsWith('move'))).toEqual([])
})

test('the Time Freezing Ring gives another activation', () => {
  const game = used('time-freezing-ring', 'attack-minotaur-1', 1).play('time-freezing-ring')
  expect(game.ids()).toEqual(expect.arrayContaining(['attack-minotaur-1', 'move-2b1']))
})

test('the Keen Whetstone adds 2 to melee damage', () => {
  expect(used('keen-whetstone', 'attack-minotaur-1', 4, 3).monsterWounds()).toEqual([11])
})

test('with too many targets to list, a card is picked first and aimed second', () => {
  const game = new Delve({ laid: ['passageway', 'idol-chamber'] }).stand({ wizard: '2c1' })
  const rows = [2, 3, 4, 5, 6, 7].flatMap((row) => [...'bcde'].map((column) => `2${column}${row}`))
  game
    .monsters('orc', ...rows)
    .knows('lightning-bolt')
    .knows('confuse')
  for (const card of ['deathstone', 'spear', 'lightning-fire-ring'] as const)
    game.give('wizard', card)
  game.acts('wizard').willRoll(6, 6, 6, 6).play('aim-spear', 'spear-orc-1')
  expect(game.state.monsters).toHaveLength(23)
})
