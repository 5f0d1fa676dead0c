import { describe, expect, test } from 'vitest'
import { seededRandom } from '../../worker/engine/luck.ts'
import { redealt } from '../../worker/engine/redeal.ts'
import { games } from '../../worker/games/index.ts'
import { Sitting } from '../support/sitting.ts'
import { toyGame } from '../support/toy-game.ts'
import { topicsOf } from './checks.ts'
import { playRandomGame } from './random-game.ts'

describe.each([toyGame, ...games])('$id', (game) => {
  describe.each(game.scenarios)('$id', (scenario) => {
    const seeds = Math.max(2, scenario.players.max - scenario.players.min + 1)

    test.each([...Array(seeds).keys()])('random game %i conforms', (seed) => {
      const { state } = playRandomGame(game, scenario, seed, { every: 25, replay: true })
      expect(state.result).not.toBeNull()
    })

    test('has a role for each seat, and an entry in the reference', () => {
      for (let players = scenario.players.min; players <= scenario.players.max; players++) {
        expect(scenario.seats(players)).toHaveLength(players)
      }
      expect(topicsOf(game)).toContain(`scenario/${scenario.id}`)
    })
  })

  test('a redeal really changes the secrets', () => {
    const sitting = new Sitting(game, game.scenarios[0].id)
    for (let moves = 0; moves < 30 && !sitting.state.result && sitting.state.round < 1; moves++) {
      sitting.play(sitting.ids()[0])
    }
    const other = redealt(game, sitting.state, [], seededRandom(7))
    expect(game.secrets(other)).not.toEqual(game.secrets(sitting.state))
  })

  test('no two entries of the reference share an id', () => {
    const entries = game.reference().flatMap((section) => section.entries)
    expect(topicsOf(game).size).toBe(entries.length)
  })
})
