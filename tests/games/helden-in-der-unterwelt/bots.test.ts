import { expect, test } from 'vitest'
import { ITEMS } from '../../../worker/games/helden-in-der-unterwelt/data/items.ts'
import { heldenInDerUnterwelt as game } from '../../../worker/games/helden-in-der-unterwelt/game.ts'
import { simulatedGame } from '../../support/simulated-game.ts'
import { Sitting } from '../../support/sitting.ts'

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
