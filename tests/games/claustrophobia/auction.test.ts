import { expect, test } from 'vitest'
import { claustrophobia } from '../../../worker/games/claustrophobia/game.ts'
import { Stage } from './staging.ts'

const auction = (handicap = 'none') =>
  new Stage('the-survivors', { options: { forces: 'auction', handicap } })
const wonAt = (points: number, handicap?: string) =>
  auction(handicap).play(`bid-${points}`, 'concede')

test('only the base scenarios offer it', () => {
  const optionsOf = (id) => claustrophobia.scenarios.find((one) => one.id === id).options
  expect(optionsOf('the-ritual').map(({ id }) => id)).toContain('forces')
  expect(optionsOf('cleansing-with-fire').map(({ id }) => id)).not.toContain('forces')
})

test('bids fall from 21, in turn, with no card dealt', () => {
  const game = auction('advantage')
  expect([game.ids()[0], game.ids().length, game.waitingOn()]).toEqual(['bid-21', 22, [0]])
  expect(game.play('bid-2').ids([1])).toEqual(['concede', 'bid-1', 'bid-0'])
  expect(game.play('bid-0').ids([0])).toEqual(['concede'])
  expect(game.play('concede').state.advantages.hand).toEqual([])
})

test('the Redeemer is free, a Condemned costs 3, a Gift or an Object 2 and an Advantage 1', () => {
  const game = wonAt(9).play('hire-brute', 'redeemer-courage', 'brute1-shield')
  expect(game.undoable).toBe(true)
  expect(game.ids().join()).not.toContain('hire')
  game.play('set-out')
  expect(game.state.warriors.map(({ id, kit }) => [id, ...kit])).toEqual([
    ['redeemer', 'courage'],
    ['brute1', 'shield'],
  ])
  expect([game.state.advantages.hand.length, game.state.round]).toEqual([2, 1])
})

test('there are two of each Condemned, and four Gifts on different lines', () => {
  const game = wonAt(21).play('hire-blade', 'hire-blade', 'redeemer-smite')
  expect(game.ids()).toEqual(expect.arrayContaining(['hire-brute', 'blade1-blunderbuss']))
  expect(game.ids().join()).not.toMatch(/hire-blade|slay|blade1-hammer|necklace/)
  game.play('redeemer-courage', 'redeemer-gather')
  expect(game.ids()).toContain('redeemer-blessing')
  expect(game.play('redeemer-healing').ids()).not.toContain('redeemer-blessing')
})

test('a handicap comes on top of the bid', () => {
  expect(wonAt(1, 'advantage').play('set-out').state.advantages.hand).toHaveLength(2)
  expect(wonAt(0, 'gift').play('set-out').step()).toBe('choose-extra-gift')
})

test('the bot bids what the scenario’s party is worth, and buys a full one', () => {
  const game = auction().skipSetUp()
  expect(game.log()).toContain('The Humans have 16 points')
  expect(game.state.warriors).toHaveLength(5)
})
