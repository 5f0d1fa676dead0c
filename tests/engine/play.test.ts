import { describe, expect, test } from 'vitest'
import { eventsFor } from '../../worker/engine/events.ts'
import { lift } from '../../worker/engine/game.ts'
import { seededLuck } from '../../worker/engine/luck.ts'
import { play } from '../../worker/engine/play.ts'
import { settleOptions } from '../../worker/engine/scenario.ts'
import { copyOf } from '../../worker/engine/state.ts'
import { stepKit } from '../../worker/engine/steps.ts'
import { Sitting } from '../support/sitting.ts'
import { toyGame } from '../support/toy-game.ts'

function race(tortoiseHand = ['trip', 'blank']) {
  const game = new Sitting(toyGame, 'race')
  game.state.hands[1] = tortoiseHand
  return game
}

/** The toy game with other steps on top of its stack. */
function withSteps(define) {
  const kit = stepKit()
  const frames = define(kit)
  const steps = new Map([...toyGame.steps, ...kit.steps])
  return new Sitting({ ...toyGame, steps }, 'race').runSteps(...frames)
}

describe('moves', () => {
  test.each([
    [[1], 'walk', 'not-your-turn'],
    [[], 'walk', 'not-your-turn'],
    [[0], 'fly', 'illegal-choice'],
  ])('seats %j playing %s are refused as %s, and nothing changes', (seats, choice, refused) => {
    const { state } = race()
    const before = copyOf(state)
    expect(play(toyGame, state, { seats, choice }, { luck: seededLuck(1) })).toEqual({ refused })
    expect(state).toEqual(before)
  })

  test('queued steps run in order, and before older ones', () => {
    const game = withSteps(({ step }) => {
      const say = step('say', (turn, word) => turn.log(word))
      const nest = step('nest', (turn) => {
        turn.next(say('one'))
        turn.next(say('two'), say('three'))
      })
      return [nest(), say('four')]
    })
    expect(game.log()).toBe('one\ntwo\nthree\nfour')
  })

  test('a forced choice runs by itself and is logged', () => {
    const choices = () => [{ id: 'bow', label: 'Bow', run: () => {} }]
    const game = withSteps(({ decision }) => [
      decision('bow', { seat: () => 1, ask: () => 'Bow?', choices })(),
    ])
    expect(game.log()).toBe('Bow.')
    expect(game.step()).toBe('race')
  })

  test('a quiet choice is not logged by its label', () => {
    const game = withSteps(({ step, decision }) => {
      const story = step('story', (turn) => turn.log('The Hare bows low.'))
      const run = (turn) => turn.next(story())
      const choices = () => [{ id: 'bow', label: 'Bow', quiet: true, run }]
      return [decision('bow', { seat: () => 0, ask: () => 'Bow?', deliberate: true, choices })()]
    })
    expect(game.choice('bow')).not.toHaveProperty('quiet')
    expect(game.play('bow').log()).toBe('The Hare bows low.')
  })

  test('ending a turn waits even as the only choice', () => {
    expect(race().play('walk', 'walk').ids()).toEqual(['end'])
  })

  test('a dead end and an endless loop are errors that name the step', () => {
    const stuck = { seat: () => 0, ask: () => '', choices: () => [] }
    expect(() => withSteps(({ decision }) => [decision('stuck', stuck)()])).toThrow(/stuck/)
    const spinning = ({ step }) => {
      const spin = step('spin', (turn) => turn.next(spin()))
      return [spin()]
    }
    expect(() => withSteps(spinning)).toThrow(/loops for ever at spin/)
  })

  test('resigning gives the game to the other team', () => {
    expect(race().resign(0).state.result).toMatchObject({ winners: [1], ranks: [2, 1] })
  })
})

describe('undo barriers', () => {
  test('a quiet move can be undone', () => {
    expect(race().play('walk').undoable).toBe(true)
  })

  test.each(['leap', 'draw', 'end'])('%s cannot', (choice) => {
    expect(race().play(choice).undoable).toBe(false)
  })

  test('passing between two seats of one player is no barrier', () => {
    const move = { seats: [0, 1], choice: 'end' }
    expect(play(toyGame, race().state, move, { luck: seededLuck(1) }).undoable).toBe(true)
  })

  test('a window is a barrier even when the order passes', () => {
    const game = withSteps(({ decision }) => {
      const run = (turn) => turn.next({ step: 'trip', data: { length: 1 } })
      const choices = () => [{ id: 'hop', label: 'Hop', run }]
      return [decision('hop', { seat: () => 0, ask: () => 'Hop?', deliberate: true, choices })()]
    })
    expect(game.play('hop').waitingOn()).toEqual([0])
    expect(game.undoable).toBe(false)
  })
})

describe('standing orders', () => {
  test('the default answers within the move, and only its owner learns its kind', () => {
    const game = race().willRoll(5).play('leap')
    expect(game.waitingOn()).toEqual([0])
    expect(game.log([0])).toBe('Hare: leap.\nStanding order (Tortoise) acts.\nTortoise plays Trip.')
    expect(eventsFor(game.events, [0]).some((event) => event.order)).toBe(false)
    expect(eventsFor(game.events, [1])[1].order).toEqual({ seat: 1, kind: 'trip' })
  })

  test('the log is silent when an order passes', () => {
    expect(race().willRoll(2).play('leap').log([1])).toBe('Hare: leap.\nHare leaps 2.')
  })

  test('an armed card fires under a policy that would pass', () => {
    const game = race().order(1, 'trip', 'never').arm(1, 'trip', 'any').willRoll(2).play('leap')
    expect(game.state.places).toEqual([0, 0])
  })

  test('"ask me" pauses whatever the hand holds', () => {
    const game = race(['blank', 'blank']).askEverything().play('leap')
    expect(game.waitingOn()).toEqual([1])
    expect(game.ids()).toEqual(['pass'])
    expect(game.prompt([0])).toBeNull()
  })

  test('a policy that no longer exists falls back to the default', () => {
    const game = race().order(1, 'trip', 'gone').willRoll(6).play('leap')
    expect(game.state.places).toEqual([0, 0])
  })
})

describe('formats', () => {
  const later = {
    ...toyGame,
    migrations: [
      (state) => ({ ...state, laps: 1 }),
      (state) => ({ ...state, laps: state.laps * 2 }),
    ],
  }

  test('migrations lift a state from its own format onwards', () => {
    expect(lift(later, race().state)).toMatchObject({ format: 3, laps: 2 })
    expect(lift(later, { ...race().state, format: 2, laps: 5 })).toMatchObject({ laps: 10 })
  })

  test('a state from a newer release is refused', () => {
    expect(() => lift(toyGame, { ...race().state, format: 2 })).toThrow(/newer release/)
  })
})

test('table options take their defaults, and a wrong one is named', () => {
  const values = [true, false].map((value) => ({ value, label: String(value) }))
  const options = [{ id: 'mud', label: 'Mud', values, default: false }]
  const scenario = { ...toyGame.scenarios[0], options }
  expect(settleOptions(scenario, {})).toEqual({ options: { mud: false } })
  expect(settleOptions(scenario, { mud: 2 }).problem).toMatch(/"mud" must be one of true, false/)
  expect(settleOptions(scenario, { rain: true }).problem).toMatch(/no option "rain"/)
})
