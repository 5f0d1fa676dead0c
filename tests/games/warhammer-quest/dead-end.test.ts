import { expect, test } from 'vitest'
import { Delve } from './delve.ts'

function atDeadEnd(dug = 0) {
  const game = new Delve({ laid: ['passageway', 'dead-end'] }).gather(2)
  game.state.obstacles[0].dug = dug
  return game
}

function dug(game: Delve) {
  return game.view().digs[0]?.dug
}

function digByHand(game: Delve, ...dice: number[]) {
  const elf = dice.length > 1 ? 'dig-rubble' : 'end'
  return game
    .warriorsPhase()
    .calm(...dice)
    .play('by-hand', 'dig-rubble', elf, 'end', 'end')
}

test('the rubble bars the way on, but not the way back', () => {
  const game = atDeadEnd().warriorsPhase()
  expect(game.ids().filter((id) => id.includes('door'))).toEqual([])
  expect(game.ids()).toContain('go-1')
  expect(game.acts('barbarian').ids()).not.toContain('move-2c3')
})

test('only the two at the collapsed end may dig, and not after moving', () => {
  expect(atDeadEnd().acts('elf').ids()).toContain('dig-rubble')
  expect(atDeadEnd().acts('wizard').ids()).not.toContain('dig-rubble')
  const late = atDeadEnd().stand({ elf: '1c6' }).acts('dwarf').play('move-2d2')
  expect(late.ids()).not.toContain('dig-rubble')
})

test('nobody digs with a monster on the section, but one outside is no bar', () => {
  const inside = atDeadEnd().stand({ dwarf: '1c1' }).monsters('orc', '2d1')
  expect(inside.acts('elf').ids()).not.toContain('dig-rubble')
  expect(atDeadEnd().monsters('orc', '1c6').acts('elf').ids()).toContain('dig-rubble')
})

test('a digger adds a D6 and his Strength to the running total', () => {
  expect(dug(digByHand(atDeadEnd(5), 3))).toBe(5 + 3 + 4)
})

test('two diggers add both scores', () => {
  expect(dug(digByHand(atDeadEnd(), 6, 1))).toBe(6 + 4 + 1 + 3)
})

test('matching dice bring the roof down, and the score is taken off', () => {
  const game = digByHand(atDeadEnd(20), 3, 3)
  expect(dug(game)).toBe(20 - 13)
  expect(game.wounds()).toEqual([10, 10, 10, 10])
})

test('the total never falls below 0', () => {
  expect(dug(digByHand(atDeadEnd(4), 6, 6))).toBe(0)
})

test('at 30 the party breaks through and explores as usual, but not at 29', () => {
  expect(dug(digByHand(atDeadEnd(22), 3))).toBe(29)
  const game = digByHand(atDeadEnd(23), 3).play('peek-door-2a')
  expect(game.state.sections[2].card).toBe('corner')
})

test('one order digs until the party is through', () => {
  const game = atDeadEnd().warriorsPhase().calm(5, 6, 3, 4, 5)
  game.play('dig-rubble-2', 'dig-barbarian-elf')
  expect(game.view().digs).toEqual([])
  expect(game.state.round).toBe(3)
})

test('diggers named from the back change places with those in front', () => {
  const game = atDeadEnd().warriorsPhase().calm().play('dig-rubble-2', 'dig-wizard-dwarf')
  expect(game.places().slice(2).sort()).toEqual(['2c2', '2d2'])
})

test('it is a corridor: entering it draws no card', () => {
  const game = new Delve({ laid: ['passageway'], ahead: ['dead-end', 'tomb-chamber'] })
  game.warriorsPhase().calm().play('explore-door-1a', 'go-2')
  expect(game.log()).not.toContain('Event')
})

test.each([1, 2, 3, 4, 5, 6])('with one warrior on it, only a 1 or 6 is an event: %i', (die) => {
  const game = atDeadEnd().gather(1).stand({ dwarf: '2c1' }).topEvents('orcs').calm(die).newTurn()
  expect(game.state.power).toBe(die)
  expect(game.log().includes('Unexpected Event in the Dead End')).toBe(die === 1 || die === 6)
})

test('with nobody on it, a 6 is safe', () => {
  expect(atDeadEnd().gather(1).willRoll(6).newTurn().log()).not.toContain('Event')
})

test('there is no digging towards an empty pile', () => {
  const game = new Delve({ laid: ['passageway', 'dead-end'], ahead: [] }).gather(2)
  expect(game.acts('elf').ids()).not.toContain('dig-rubble')
})
