import { expect, test } from 'vitest'
import { monsterWindows } from '../../../worker/games/warhammer-quest/magic/windows.ts'
import { Delve } from './delve.ts'

function wizardWith(spell, power = 6) {
  return new Delve().stand({ wizard: '2b1' }).knows(spell, power)
}

/** The Wizard is next to an Orc, and has cast the spell on himself. */
function warded(spell) {
  return wizardWith(spell).monsters('orc', '2b2').acts('wizard').play(`${spell}-wizard`)
}

test('Power is spent first, then tokens, and a spell needs enough of them', () => {
  const game = wizardWith('heal-wounds', 3).hurt({ elf: 1 })
  expect(game.acts('wizard').ids()).not.toContain('heal-wounds-elf')
  game.state.tokens = 3
  expect(game.acts('wizard').play('heal-wounds-elf').state).toMatchObject({ power: 0, tokens: 2 })
})

test('a webbed Wizard casts nothing', () => {
  const game = wizardWith('heal-wounds').hurt({ elf: 5 })
  game.warrior('wizard').webbed = true
  expect(game.calm().endTurn().wounds()[1]).toBe(5)
})

test('Ogre Strength adds 2 damage, once', () => {
  const game = warded('ogre-strength')
  expect(game.ids()).not.toContain('ogre-strength-wizard')
  expect(game.willRoll(4, 1).play('attack-orc-1').monsterWounds()).toEqual([1])
})

test('Lightning Bolt deals 2D6 to a monster in sight', () => {
  const game = wizardWith('lightning-bolt').monsters('minotaur', '2e4', '1c4').acts('wizard')
  expect(game.ids()).not.toContain('lightning-bolt-minotaur-2')
  expect(game.willRoll(5, 4).play('lightning-bolt-minotaur-1').monsterWounds()).toEqual([10, 15])
})

test('Fireball burns each monster in its block, and no warrior', () => {
  const game = wizardWith('fireball').stand({ elf: '2e3' }).monsters('orc', '2d3', '2e4', '2c3')
  game.acts('wizard').willRoll(4, 5).play('fireball-2d3')
  expect(game.monsterWounds()).toEqual([2, 1, 3])
  expect(game.wounds()[1]).toBe(10)
})

test('Freeze deals its roll to that many monsters', () => {
  const game = wizardWith('freeze').monsters('orc', '2e2', '2e3', '2e4', '1c6').acts('wizard')
  expect(game.willRoll(2).play('freeze').ids()).toHaveLength(3)
  expect(game.play('freeze-orc-1', 'freeze-orc-3').monsterWounds()).toEqual([1, 3, 1, 3])
})

test('Pit of Despair kills on 1 or 2, moves the rest, and closes after the next turn', () => {
  const game = wizardWith('pit-of-despair').monsters('minotaur', '2d3', '2e4').acts('wizard')
  game.willRoll(2, 3).play('pit-of-despair-2d3')
  expect(game.monsterPlaces()).toHaveLength(1)
  expect(game.monsterPlaces()[0]).not.toMatch(/2[de][34]/)
  expect(game.warrior('wizard').killGold).toBe(440)
  expect(game.ids()).not.toContain('move-2d3')
  expect(game.calm().endTurn().state.rifts).toHaveLength(1)
  expect(game.endTurn().state.rifts).toEqual([])
})

test('Confuse takes an Attack from a monster', () => {
  const game = wizardWith('confuse').monsters('minotaur', '2b2').acts('wizard')
  expect(game.play('confuse-minotaur-1').monstersAct(1, 1).diceLeft).toEqual([1])
})

test('Levitate keeps a warrior out of melee, and lifts him from a pit', () => {
  const game = warded('levitate')
  expect(game.ids().filter((id) => /^(move|attack)/.test(id))).toEqual([])
  expect(game.monstersAct().log()).not.toMatch(/(hits|misses) Wizard/)
  const trapped = wizardWith('levitate')
  trapped.warrior('wizard').inPit = true
  expect(trapped.acts('wizard').play('levitate-wizard').warrior('wizard').inPit).toBe(false)
})

test("Rebound sends a blow's wounds back on a 6", () => {
  const game = warded('rebound').monstersAct(3, 6, 2)
  expect([game.wounds()[2], game.monsterWounds()[0]]).toEqual([10, 1])
  expect(game.monstersAct(3, 5, 2).wounds()[2]).toBe(8)
})

test('Iron Skin adds 2 Toughness until the turn ends', () => {
  const game = warded('iron-skin').monstersAct(3, 5)
  expect(game.wounds()[2]).toBe(7)
  expect(game.calm().endTurn().warrior('wizard').effects).not.toContain('iron-skin')
})

test('Shield stops all but a 6 to hit', () => {
  expect(warded('shield').monstersAct(5).wounds()[2]).toBe(10)
  expect(warded('shield').monstersAct(6, 4).wounds()[2]).toBe(6)
})

test('the standing order wards a warrior in danger before the monsters act', () => {
  const game = wizardWith('shield').monsters('minotaur', '2b2').warriorsPhase().calm()
  expect(game.play('end', 'end', 'end', 'end').log()).toContain('Wizard casts Shield on Wizard')
})

test('the standing order still finds its ward among a crowd of targets', () => {
  const rows = [2, 3, 4, 5, 6, 7].flatMap((row) => [...'bcde'].map((column) => `2${column}${row}`))
  const game = new Delve({ laid: ['passageway', 'idol-chamber'] }).stand({ wizard: '2c1' })
  game
    .monsters('orc', ...rows)
    .knows('confuse')
    .knows('lightning-bolt')
    .give('wizard', 'spear')
  game.state.monsters[1].target = 'wizard'
  game
    .order(0, 'defence', 'eager')
    .calm()
    .only(...monsterWindows(game.state))
  expect(game.log()).toContain('Wizard casts Confuse on Orc 2')
})

test('Healing Hands gives everyone a Wound, up to his starting number', () => {
  const game = wizardWith('healing-hands').hurt({ elf: 0, dwarf: 9 }).acts('wizard')
  expect(game.play('healing-hands', 'healing-hands').wounds()).toEqual([10, 2, 10, 10])
})

test('Heal Wounds gives one warrior a D6', () => {
  const game = wizardWith('heal-wounds').hurt({ elf: 1 }).acts('wizard')
  expect(game.willRoll(5).play('heal-wounds-elf').wounds()[1]).toBe(6)
})

test('Life Force heals by the wounds dealt, without the overkill', () => {
  const game = wizardWith('life-force').hurt({ elf: 1 }).monsters('skaven', '2b2').acts('wizard')
  game.play('life-force-wizard-elf').willRoll(6, 6).play('attack-skaven-1')
  expect(game.wounds()[1]).toBe(4)
})

test('Lifebringer heals each by his die, unless two match', () => {
  const cast = (...dice) =>
    wizardWith('lifebringer')
      .hurt({ elf: 1, dwarf: 1 })
      .acts('wizard')
      .willRoll(...dice)
      .play('lifebringer-elf-dwarf')
  expect(cast(2, 5).wounds()).toEqual([10, 3, 10, 6])
  expect(cast(5, 5).wounds()).toEqual([10, 1, 10, 1])
})

test('Resurrection brings a warrior back whole, without his gold', () => {
  const game = wizardWith('resurrection').hurt({ dwarf: 0 }).order(0, 'healing-items', 'never')
  game.warrior('dwarf').killGold = 500
  expect(game.calm().endTurn().log()).toContain('Dwarf dies')
  expect(game.warrior('dwarf')).toMatchObject({ fate: 'here', wounds: 10, killGold: 0 })
  expect(game.places()[3]).toMatch(/^2/)
})
