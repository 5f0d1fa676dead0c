import { expect, test } from 'vitest'
import { quickMove } from '../../../worker/engine/bot.ts'
import { searchingMove } from '../../../worker/engine/search.ts'
import { ITEMS } from '../../../worker/games/helden-in-der-unterwelt/data/items.ts'
import { heldenInDerUnterwelt as game } from '../../../worker/games/helden-in-der-unterwelt/game.ts'
import { simulatedGame } from '../../support/simulated-game.ts'
import { Sitting } from '../../support/sitting.ts'
import { alone, facing, position } from './position.ts'

test('the piles hold 47 tiles, 39 markers and 30 treasures, whatever the dice', () => {
  const { state, diceLeft } = new Sitting(game, 'standard', { dice: [1] })
  const piles = [state.tilePile, state.markerPile, state.treasurePile]
  expect([piles.map((pile) => pile.length), diceLeft]).toEqual([[47, 39, 30], [1]])
})

test('armour that can survive a wound exists once, since its damage is kept by name', () => {
  expect(Object.values(ITEMS).filter((item) => item.artificialLife > 1 && item.count > 1)).toEqual(
    [],
  )
})

test.each([2, 3, 4])('with default orders, a round of %i is one visit each', (players) => {
  const setup = { scenario: 'standard', players, options: {} }
  const { handOvers, state } = simulatedGame(game, setup, players)
  expect(Math.max(...handOvers)).toBeLessThanOrEqual(players)
  expect(state.round).toBeGreaterThan(5)
})

test('the searching bot loses on purpose to be the darkest, when the board is filling', () => {
  const { game: sitting, state, hero } = facing('cyclops', 'gladiator')
  hero.skills.melee.coloured = 2
  state.doom = 7
  sitting.play('stay')
  expect(quickMove(game, state, 0, 1)).toBe('fight-melee')
  expect(searchingMove(game, state, 0, 1)).toBe('fail-melee')
})

test('the searching bot does not keep the Damned One waiting, once it is ready', () => {
  const { game: sitting, state, hero, restart } = position({ tile: 'chaos' })
  Object.assign(state, { arrivedIn: 1, doom: 4 })
  hero.items = ['staff']
  hero.skills.magic.coloured = 3
  restart()
  expect(searchingMove(game, state, 0, 1)).toBe('stay')
  sitting.play('stay')
  expect(searchingMove(game, state, 0, 1)).toBe('challenge')
})

test('a lone searching hero explores rather than idle, though a marker may end the game', () => {
  const { state, restart } = alone()
  state.doom = 10
  restart()
  expect(searchingMove(game, state, 0, 1)).toMatch(/^explore-/)
})

test.each([2, 3, 4])('the chances that the judge gives %i heroes add up to 1', (players) => {
  const { state, hero } = position({
    heroes: ['shaman', 'centaur', 'bard', 'gnome'].slice(0, players),
  })
  const chances = () => state.heroes.map(({ seat }) => game.instinct.judge(state, seat))
  const unarmed = game.instinct.judge(state, hero.seat)
  hero.items = ['staff']
  expect(game.instinct.judge(state, hero.seat)).toBeGreaterThan(unarmed)
  expect(chances().reduce((total, chance) => total + chance)).toBeCloseTo(1)
})
