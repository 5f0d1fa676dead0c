import { expect, test } from 'vitest'
import { claustrophobia } from '../../../worker/games/claustrophobia/game.ts'
import { simulatedGame } from '../../support/simulated-game.ts'
import { setupFor } from '../../support/sitting.ts'
import { started } from './staging.ts'

test.each(claustrophobia.scenarios)(
  '$id passes between the players at most twice a round',
  ({ id }) => {
    const strengths = { Demons: 'random' } as const
    for (const how of [{}, { strengths }]) {
      const { handOvers } = simulatedGame(claustrophobia, setupFor(claustrophobia, id), 1, how)
      expect(Math.max(...handOvers.slice(1))).toBeLessThanOrEqual(2)
    }
  },
)

test.each(['Humans', 'Demons'])('the bot beats random %s', (team) => {
  const setup = setupFor(claustrophobia, 'cleansing-with-fire')
  const { state } = simulatedGame(claustrophobia, setup, 1, { strengths: { [team]: 'random' } })
  expect(state.result?.winners).toEqual([team === 'Humans' ? 1 : 0])
})

test('wounds lower the Humans’ prospects, and progress raises them', () => {
  const game = started<{ burnt: number }>('cleansing-with-fire')
  const prospects = () => claustrophobia.instinct.judge(game.state, 0)
  const atFirst = prospects()
  game.wound('brute1', 1, 2)
  const wounded = prospects()
  game.own.burnt = 1
  expect(wounded).toBeLessThan(atFirst)
  expect(prospects()).toBeGreaterThan(wounded)
})
