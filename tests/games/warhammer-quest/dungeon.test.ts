import { describe, expect, test } from 'vitest'
import { seededLuck } from '../../../worker/engine/luck.ts'
import { openGame } from '../../../worker/engine/play.ts'
import { pilesOf, splitPile } from '../../../worker/games/warhammer-quest/dungeon/deck.ts'
import { planOf } from '../../../worker/games/warhammer-quest/dungeon/floor-plan.ts'
import { isObjective } from '../../../worker/games/warhammer-quest/dungeon/shapes.ts'
import { warhammerQuest } from '../../../worker/games/warhammer-quest/game.ts'
import type { Quest } from '../../../worker/games/warhammer-quest/state.ts'
import { Sitting, setupFor } from '../../support/sitting.ts'
import { Delve, square } from './delve.ts'

describe('set-up', () => {
  function deckOf(scenario: string, seed: number) {
    const { state } = new Sitting(warhammerQuest, scenario, { seed })
    return [state.sections[0].card, ...pilesOf(state).flatMap(({ cards }) => cards)]
  }

  test('the deck has 13 cards, with the objective among the last 7', () => {
    const depths = new Set()
    for (let seed = 0; seed < 80; seed++) {
      const deck = deckOf('exorcism', seed)
      expect(deck).toHaveLength(13)
      expect(['dead-end', 'into-the-dark']).not.toContain(deck[0])
      if (deck[0] !== 't-junction') depths.add(deck.indexOf('tomb-chamber'))
    }
    expect(depths).toEqual(new Set([6, 7, 8, 9, 10, 11, 12]))
  })

  test('Into the Depths has both new rooms before any junction, and any objective', () => {
    const rooms = new Set()
    for (let seed = 0; seed < 80; seed++) {
      const deck = deckOf('into-the-depths', seed)
      const forks = deck.slice(0, 6).filter((card) => /junction|dead-end|dark/.test(card))
      expect(forks.slice(0, 2)).toEqual(['dead-end', 'into-the-dark'])
      rooms.add(deck.find(isObjective))
    }
    expect(rooms.size).toBe(5)
  })

  test('the party has the printed kit, and bandages only by the table option', () => {
    const kits = (options) => {
      const setup = setupFor(warhammerQuest, 'exorcism', { options })
      const base = {
        format: 1,
        scenario: 'exorcism',
        players: 1,
        round: 0,
        stack: [],
        result: null,
      }
      return warhammerQuest.setUp(base, setup).warriors.map(({ items }) => items)
    }
    const printed = ['lantern', 'healing-potion', 'hand-of-death', 'rope']
    expect(kits({})).toEqual(printed.map((card) => [{ card, uses: 1 }]))
    for (const kit of kits({ bandages: 5 }))
      expect(kit).toContainEqual({ card: 'bandages', uses: 5 })
  })

  test('a 1 for Wounds or tokens is rolled again, once', () => {
    const { state } = new Sitting(warhammerQuest, 'exorcism', { dice: [1, 1, 1, 6, 3, 4, 1, 5, 2] })
    expect(state.warriors.map(({ fullWounds }) => fullWounds)).toEqual([10, 13, 9, 12])
    expect(state.tokens).toBe(5)
    expect(state.treasure.cards).toHaveLength(30)
    expect(state.events.cards).toHaveLength(19)
  })

  test('the whole deal comes from the decks, whatever the dice', () => {
    const [one, other] = [2, 5].map((face) => {
      const luck = { order: seededLuck(3).order, roll: (count) => Array(count).fill(face) }
      const setup = setupFor(warhammerQuest, 'into-the-depths')
      const state = openGame(warhammerQuest, setup, { luck }).state as Quest
      return [state.adventure, state.spells, state.sections, warhammerQuest.secrets(state)]
    })
    expect(one).toEqual(other)
  })

  test('each player has warriors who act one after another', () => {
    for (const players of [2, 3, 4]) {
      const { state } = new Sitting(warhammerQuest, 'exorcism', { players })
      const seats = state.order.map((id) => state.warriors.find((one) => one.id === id).seat)
      expect(seats).toEqual([...seats].sort())
      expect(new Set(seats).size).toBe(players)
    }
  })
})

describe('the map', () => {
  test('a junction deals its pile from the bottom, left first', () => {
    const [left, right] = splitPile({ cards: ['corner', 'stairway', 'firechasm'], suspects: 3 })
    expect(left).toEqual({ cards: ['corner', 'firechasm'], suspects: 2 })
    expect(right).toEqual({ cards: ['stairway'], suspects: 1 })
  })

  test('steps and sight follow a corner through its door', () => {
    const plan = planOf(new Delve({ laid: ['corner', 'guard-room'] }).state)
    expect(plan.adjacent(square('1f4'), square('2c1'))).toBe(true)
    expect(plan.adjacent(square('1f4'), square('2b1'))).toBe(false)
    expect(plan.adjacent(square('1d2'), square('1e3'))).toBe(false)
    expect(plan.sees(square('1c4'), square('2c4'))).toBe(true)
    expect(plan.sees(square('1c1'), square('2c4'))).toBe(false)
  })

  test('a section that would overlap another goes on a new sheet', () => {
    const { state } = new Delve({
      laid: ['corner', 't-junction', 't-junction', 't-junction', 't-junction', 't-junction'],
      ahead: Array(70).fill('t-junction'),
    })
    const ground = new Delve().game
      .view(state, [])
      .sections.flatMap(({ sheet, squares }) => squares.map(({ x, y }) => `${sheet},${x},${y}`))
    expect(new Set(ground).size).toBe(ground.length)
    expect(state.sections.at(-1).sheet).toBeGreaterThan(0)
  })

  test('a warrior moves four squares, and through nobody', () => {
    const game = new Delve()
    expect(game.acts('barbarian').ids()).toContain('move-1d6')
    expect(game.ids()).not.toContain('move-2c1')
    expect(game.play('move-1c3').undoable).toBe(true)
    expect(game.acts('barbarian').play('move-1c2').acts('wizard').ids()).not.toContain('move-1c3')
  })

  test('only the leader explores, and not with a monster on his section', () => {
    const explored = (game: Delve) => game.warriorsPhase().calm().state.sections
    const byElf = new Delve().gather(2).stand({ elf: '2c4' })
    explored(byElf)
    expect(byElf.play('by-hand', 'end', 'end', 'end', 'end').state.sections).toHaveLength(2)
    for (const [lair, sections] of [
      ['2e1', 2],
      ['1c1', 3],
    ] as const) {
      const game = new Delve().gather(2).stand({ barbarian: '2c4' }).monsters('orc', lair)
      explored(game)
      expect(game.play('end', 'end', 'end', 'end').state.sections).toHaveLength(sections)
    }
  })

  test.each([
    [2, 'vanished', 0],
    [4, 'escaped', 0],
    [5, 'escaped', 1],
  ])('a warrior out of the light who rolls %i has %s, with %i treasures', (die, fate, cards) => {
    const game = new Delve({ laid: ['passageway', 'passageway', 'passageway'] }).gather(3)
    game.stand({ dwarf: '1c6', elf: '2c1' }).give('dwarf', 'iron-helm')
    expect(game.acts('elf').choice('move-1d6').confirm).toContain('Elf will be lost')
    game.calm(die).endTurn()
    expect(game.state.warriors.map((warrior) => warrior.fate)).toEqual([
      'here',
      'here',
      'here',
      fate,
    ])
    expect(game.cards('dwarf').filter((card) => card === 'iron-helm')).toHaveLength(cards)
  })

  test('climbing out of the Fighting Pit takes a whole move', () => {
    const game = new Delve({ laid: ['passageway', 'fighting-pit'] }).stand({ elf: '2c3' })
    expect(game.acts('elf').ids()).toContain('move-2c2')
    expect(game.ids()).not.toContain('move-2c1')
    expect(game.stand({ elf: '2c4' }).acts('elf').ids()).not.toContain('move-2c2')
  })

  test('a 1 at the bridge burns a warrior and stops him short', () => {
    const cross = (...dice) =>
      new Delve({ laid: ['passageway', 'firechasm'] })
        .stand({ elf: '2c1' })
        .acts('elf')
        .willRoll(...dice)
        .play('move-2c5')
    expect(cross(2).places()[1]).toBe('2c5')
    expect(cross(1, 4).warrior('elf')).toMatchObject({ at: square('2c2'), wounds: 6 })
  })
})

describe('marches', () => {
  const CORRIDORS = ['passageway', 'stairway', 'corner', 'guard-room', 'tomb-chamber'] as const
  const atStart = (players = 4) =>
    new Delve({ laid: ['passageway'], ahead: [...CORRIDORS], players }).warriorsPhase()

  test('one order crosses three empty sections, rolling every Power die', () => {
    const game = atStart().calm().play('explore-door-1a')
    expect(game.state.sections.map(({ entered }) => entered)).toEqual([
      true,
      true,
      true,
      true,
      false,
    ])
    expect(game.waitingOn()).toEqual([0])
    expect(300 - game.diceLeft.length).toBe(game.state.round - 1)
    expect(game.state.warriors.every(({ fate }) => fate === 'here')).toBe(true)
  })

  test('the party enters a room together, with the Wizard in its corner', () => {
    const game = atStart().topEvents('orcs').calm().play('explore-door-1a', 'enter-5')
    expect(game.places()).toEqual(['5c1', '5b2', '5b1', '5c2'])
    expect(game.step()).toBe('activation')
  })

  test('monsters stop a march', () => {
    const game = atStart().topEvents('orcs').calm(1).play('explore-door-1a')
    expect(game.state).toMatchObject({ march: null, round: 2, acting: { warrior: 'barbarian' } })
  })

  test('an event that hurts stops a march, and one that does not lets it go on', () => {
    expect(atStart().topEvents('old-bones').calm(1, 1).play('explore-door-1a').state.round).toBe(2)
    const lucky = atStart().topEvents('old-bones').calm(1, 6).play('explore-door-1a')
    expect(lucky.state.sections).toHaveLength(5)
  })

  test('a player who does not follow moves by hand', () => {
    const game = atStart().order(3, 'follow', 'own').calm().play('explore-door-1a')
    expect(game.waitingOn()).toEqual([3])
    expect(game.places()[3]).toBe('1d1')
  })

  test('resting stops once everyone is healed', () => {
    const game = atStart().hurt({ elf: 7 }).knows('healing-hands', 2).calm().play('rest-10')
    expect(game.state.round).toBe(4)
    expect(game.wounds()).toEqual([10, 10, 10, 10])
  })
})
