import { describe, expect, test } from 'vitest'
import { Stage, started } from './staging.ts'

const stage = () => started('maze')
const shut = (game: Stage) =>
  game
    .view()
    .openings.filter(({ state }) => state === 'closed')
    .map(({ id }) => id)

function slay(game: Stage, id: string) {
  game.wound(id, 2, 3, 4, 5, 6).put(id, 7).add('trog', 7).warrior(id).kit = []
  const killer = game.state.warriors.at(-1)?.id
  return game.begin('demon-action').willRoll(6).play(`${killer}-attack-${id}`)
}

test('the parties start apart, with a troglodyte on each Mechanism and nothing to explore', () => {
  const game = new Stage('maze')
  expect(game.state.warriors.map(({ tile }) => tile)).toEqual([1, 1, 1, 17, 17, 19, 3])
  expect(game.state.events.deck).not.toContain('lost')
  expect(game.begin('human-action').ids().join()).not.toContain('explore')
})

describe('Moving Walls', () => {
  test('a troglodyte on the Mechanism shuts the left way, and its death the right', () => {
    const game = stage().put('brute', 6).put('sicaria1', 19).begin('human-action')
    expect(shut(game)).toEqual(['t6w', 't21w'])
    expect(game.ids()).toContain('brute-to-12')
    expect(game.ids()).not.toContain('brute-to-7')
    game.willRoll(6).play('sicaria1-attack-trogs19')
    expect(shut(game)).toEqual(['t6e', 't21w'])
    expect(game.ids()).toContain('brute-to-7')
    expect(game.ids()).not.toContain('brute-to-12')
    expect(game.log()).toContain('The red wall shuts the right')
  })

  test('a troglodyte that returns shuts the left again, and a Hellhound does not', () => {
    const game = stage().add('hellhound', 3).begin('demon-action').play('trog2-to-2')
    expect(shut(game)).toEqual(['t6w', 't21e'])
    expect(shut(game.begin('demon-action').play('trog2-to-3'))).toEqual(['t6w', 't21w'])
  })
})

test('Innumerable: each Mechanism with room may have a free troglodyte', () => {
  const game = stage().add('trog', 3).put('brute', 3).begin('threat')
  expect(game.ids()).toEqual(['free-red-blue', 'free-red', 'free-blue', 'none'])
  expect(game.play('free-red-blue').state.threat).toBe(6)
  expect(game.begin('threat').ids()).toEqual(['free-red', 'none'])
})

test('Nothing to Gain: the Mechanisms, Stashes and Tomb do nothing', () => {
  const game = stage().put('brute', 2).put('blade', 3).put('redeemer', 25).begin('human-action')
  game.play('brute-to-3', 'blade-to-4', 'redeemer-to-26')
  expect(game.state).toMatchObject({ extraDice: 0, advantages: { hand: [] }, result: null })
  expect(game.warrior('redeemer').kit).toHaveLength(4)
})

test('Bloated Demons cost 1 TP, use a Lair, and come one at a time without end', () => {
  const game = stage().put('brute', 13)
  const buying = () => game.begin('threat').play('none', 'done')
  for (const left of [5, 4, 3]) {
    expect(buying().play('spawn-bloated-demon-13').state.threat).toBe(left)
    expect(game.ids().join()).not.toContain('bloated')
    game.begin('human-action').willRoll(6, 1, 1, 1, 1).play('brute-attack-demon1')
  }
})

describe('the result', () => {
  test('the Redeemer wins at the Exit, and no other Human does', () => {
    const game = stage().put('brute', 10).put('redeemer', 10).begin('human-action')
    expect(game.play('brute-to-11').winner()).toBeNull()
    expect(game.play('redeemer-to-11').winner()).toBe('human')
  })

  test('both Sicaria win in the Tomb, even with the Redeemer dead', () => {
    const game = slay(stage(), 'redeemer').put('sicaria1', 25).put('sicaria2', 25)
    expect(game.begin('human-action').play('sicaria1-to-26').winner()).toBeNull()
    expect(game.play('sicaria2-to-26').winner()).toBe('human')
  })

  test('the Demon player needs a Sicaria and the Redeemer', () => {
    const game = slay(stage(), 'sicaria1')
    expect(game.winner()).toBeNull()
    expect(slay(game, 'redeemer').winner()).toBe('demon')
  })
})

test('an opening allows spawning, but is not shown as one to explore', () => {
  const game = stage()
  const states = new Set(game.view().openings.map(({ state }) => state))
  expect([...states].sort()).toEqual(['closed', 'dark'])
  expect(game.begin('threat').play('none', 'done').ids()).toContain('spawn-trog-8')
})

test('the rules page says that Bloated Demons never run out, and Hellhounds do', () => {
  const entries = stage()
    .game.reference()
    .flatMap((section) => section.entries)
  expect(entries.find(({ id }) => id === 'scenario/maze')?.text).toContain(
    'any number of Bloated Demons and 2 Hellhounds',
  )
  const game = stage().begin('threat').play('none', 'done', 'spawn-hellhound-16')
  expect(game.state.reserve).toEqual(['bloated-demon', 'hellhound'])
})
