import { expect, test } from 'vitest'
import { started } from './staging.ts'

function atTrailsEnd() {
  const game = started('hit-them-where-it-hurts')
  game.state.trail.value = game.state.trail.last
  return game.begin('human-action')
}

test('the Master of Souls is never bought, and waits at the end of the trail', () => {
  const game = atTrailsEnd()
  expect([game.state.reserve, game.has('demon1')]).toEqual([[], false])
  game.play('blade2-explore-n')
  expect(game.state.tiles[1].kind).toBe('pentacle')
  expect(game.warrior('demon1')).toMatchObject({ kind: 'master-of-souls', tile: 2, health: 10 })
})

test('shots from afar do him no harm, and the Hammer deals 2 wounds a hit', () => {
  const game = atTrailsEnd().play('blade2-explore-n').willRoll(6, 6, 6, 2, 2, 1)
  expect(game.play('blade1-attack-demon1').warrior('demon1').health).toBe(10)
  game.play('redeemer-to-2', 'redeemer-attack-demon1')
  expect(game.game.goal(game.state, []).progress).toEqual([
    'Wounds dealt to the Master of Souls: 4 of 10',
  ])
})

test('his death wins at once', () => {
  const game = atTrailsEnd().play('blade2-explore-n')
  game.warrior('demon1').health = 1
  expect(game.willRoll(4, 1, 1).play('blade2-attack-demon1').winner()).toBe('human')
})
