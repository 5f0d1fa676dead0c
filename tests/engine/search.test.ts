import { describe, expect, test } from 'vitest'
import { quickMove } from '../../worker/engine/bot.ts'
import { seededRandom } from '../../worker/engine/luck.ts'
import { redealt } from '../../worker/engine/redeal.ts'
import { searchingMove } from '../../worker/engine/search.ts'
import { copyOf } from '../../worker/engine/state.ts'
import { games } from '../../worker/games/index.ts'
import { Sitting } from '../support/sitting.ts'
import { toyGame } from '../support/toy-game.ts'

test('the search finds a sure win where the instinct gambles', () => {
  const game = new Sitting(toyGame, 'race')
  Object.assign(game.state, { places: [11, 11], strides: 1, deck: ['trip'] })
  game.state.hands[1] = ['trip', 'trip']
  expect(quickMove(toyGame, game.state, 0, 1)).toBe('leap')
  expect(searchingMove(toyGame, game.state, 0, 1)).toBe('walk')
})

describe.each([toyGame, ...games])('$id', (game) => {
  test('a redeal of what the bots cannot see changes none of their moves', () => {
    const sitting = new Sitting(game, game.scenarios[0].id)
    for (let move = 0; move < 40 && !sitting.state.result; move++) {
      const { state } = sitting
      const [seat] = sitting.waitingOn()
      const other = redealt(game, state, [seat], seededRandom(100 + move))
      const before = copyOf(state)
      const quick = quickMove(game, state, seat, move)
      expect(quickMove(game, other, seat, move)).toBe(quick)
      if (move % 10 === 0) {
        expect(searchingMove(game, other, seat, move)).toBe(searchingMove(game, state, seat, move))
      }
      expect(state).toEqual(before)
      sitting.play(quick)
    }
  })
})
