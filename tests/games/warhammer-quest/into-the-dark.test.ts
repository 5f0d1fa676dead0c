import { describe, expect, test } from 'vitest'
import { seededLuck } from '../../../worker/engine/luck.ts'
import { copyOf } from '../../../worker/engine/state.ts'
import { Turn } from '../../../worker/engine/turn.ts'
import { isObjective } from '../../../worker/games/warhammer-quest/dungeon/shapes.ts'
import { shuffleIfGathered } from '../../../worker/games/warhammer-quest/dungeon/stair.ts'
import { Delve } from './delve.ts'

const AHEAD = ['corner', 'stairway', 'guard-room', 'tomb-chamber'] as const

function atStair(options = {}) {
  return new Delve({ laid: ['passageway', 'into-the-dark'], ahead: [...AHEAD], options })
}

function onStair(options = {}) {
  const game = atStair(options).gather(2)
  game.state.depths = { cards: ['passageway', 'well-of-doom', 'corner'], suspects: 0 }
  return game
}

/** The party is on section 3, the first below. */
function below(options = {}) {
  const game = onStair(options).warriorsPhase().willRoll(2).play('descend')
  game.events = []
  return game
}

describe('the spiral stair', () => {
  test('is four squares', () => {
    expect(atStair().view().sections[1].squares).toHaveLength(4)
  })

  test('no monster moves onto it, though one strikes across its door', () => {
    const game = onStair().stand({ wizard: '1c1', dwarf: '1d1' }).monsters('bat', '1c5')
    game.warrior('wizard').inPit = true
    game.warrior('dwarf').inPit = true
    expect(game.monstersAct().monsterPlaces()[0]).toMatch(/^1/)
    const near = onStair().monsters('orc', '1c4').monstersAct(1, 6, 6)
    expect(near.monsterPlaces()).toEqual(['1c6'])
    expect(near.wounds()).toEqual([10, 10, 4, 10])
  })

  test('no monster is placed on it', () => {
    const game = onStair().stand({ barbarian: '1c6' }).topEvents('skaven').calm(1, 6, 6).newTurn()
    expect(game.monsterPlaces().filter((place) => place?.startsWith('1'))).toHaveLength(11)
    expect(game.monsterPlaces().filter((place) => place === null)).toHaveLength(1)
  })

  test('no Unexpected Event comes while the party is on it', () => {
    const game = onStair().topEvents('orcs').willRoll(1).newTurn()
    expect(game.state).toMatchObject({ power: 1, monsters: [] })
  })

  test('one warrior on it stops all magic, but not mundane items', () => {
    const game = atStair().stand({ dwarf: '2c1' }).hurt({ wizard: 3 }).knows('heal-wounds')
    game.give('wizard', 'potion-of-healing').give('wizard', 'healing-salve')
    const uses = () =>
      game
        .acts('wizard')
        .ids()
        .filter((id) => id.endsWith('-wizard'))
    expect(uses()).toEqual(['healing-salve-wizard'])
    game.stand({ dwarf: '1c6' })
    expect(uses()).toHaveLength(3)
  })
})

describe('the shuffle', () => {
  test('waits for the last warrior, and happens once', () => {
    const game = atStair().gather(2).stand({ dwarf: '1d6' }).acts('barbarian').play('end')
    expect(game.state.depths).toBeNull()
    game.acts('dwarf').willRoll(5).play('move-2d1')
    expect(game.state.depths.cards).toHaveLength(5)
    expect(game.state.sections[1].exits[0].cards).toHaveLength(4)
    const dealt = copyOf(game.state.depths)
    game.acts('dwarf').play('move-1d6').acts('dwarf').play('move-2d1')
    expect(game.state.depths).toEqual(dealt)
  })

  function shuffled(game: Delve, seed: number) {
    const state = copyOf(game.state)
    shuffleIfGathered(new Turn(state, seededLuck(seed)))
    return { state, ahead: state.sections[1].exits[0].cards, below: state.depths.cards }
  }

  test('adds used and spare cards, but never an objective room', () => {
    const game = atStair().gather(2)
    game.state.spare = ['well-of-doom', 'dungeon-cell', 'monsters-lair', 'dead-end', 't-junction']
    const seen = new Set()
    for (let seed = 0; seed < 50; seed++) {
      const { ahead, below } = shuffled(game, seed)
      expect([...ahead, ...below]).toEqual(expect.arrayContaining([...AHEAD]))
      expect([...ahead, ...below].filter(isObjective)).toHaveLength(1)
      for (const card of [...ahead, ...below]) seen.add(card)
    }
    expect(seen).toEqual(new Set([...AHEAD, ...game.state.spare, 'passageway']))
  })

  test('carries the objective below D times in N + D', () => {
    const game = atStair().gather(2)
    const tally = Array.from({ length: 7 }, () => ({ below: 0, all: 0 }))
    for (let seed = 0; seed < 9000; seed++) {
      const { below } = shuffled(game, seed)
      tally[below.length].all++
      if (below.includes('tomb-chamber')) tally[below.length].below++
    }
    for (let die = 1; die <= 6; die++) {
      const { below, all } = tally[die]
      expect(Math.abs(all - 1500)).toBeLessThan(120)
      expect(Math.abs(below / all - die / (AHEAD.length + die))).toBeLessThan(0.04)
    }
  })

  test('leaves the piles of other branches alone', () => {
    const game = new Delve({
      laid: ['t-junction'],
      ahead: ['corner', 'into-the-dark', 'tomb-chamber', 'stairway'],
    })
    game.warriorsPhase().calm().play('peek-door-1a').play('go-2')
    expect(game.state.sections[0].exits[1].cards).toEqual(['corner', 'tomb-chamber'])
    expect(game.state.depths.cards).toHaveLength(2)
  })
})

describe('further movement', () => {
  test('the party may skirt the stair and explore on', () => {
    const game = onStair().warriorsPhase().calm().play('peek-door-2a')
    expect(game.state.sections[2]).toMatchObject({ card: 'corner', lower: false })
  })

  test('nobody explores on before the shuffle', () => {
    const game = atStair().stand({ barbarian: '2c2' }).warriorsPhase().calm()
    game.play('by-hand', 'end', 'end', 'end', 'end')
    expect(game.state.sections).toHaveLength(2)
  })

  test('going down lays the top lower card, with the party at its near end', () => {
    const game = below()
    expect(game.state.sections[2]).toMatchObject({ card: 'passageway', lower: true, sheet: 1 })
    expect(game.places()).toEqual(['3c2', '3d2', '3c1', '3d1'])
  })

  test('a leader moving by hand is asked which way', () => {
    const game = onStair().warriorsPhase().play('by-hand', 'end', 'end', 'end', 'end')
    expect(game.ids()).toEqual(['explore', 'descend', 'pass'])
  })

  test("a warrior who walks off the end is on the stair as the next Warriors' Phase starts", () => {
    const game = below().stand({ dwarf: '3d3' }).play('by-hand', 'end', 'climb')
    expect(game.warrior('elf').fate).toBe('climbing')
    game.calm().play('end', 'end')
    expect(game.places()[1]).toBe('2c1')
    expect(game.acts('elf').play('descend').places()[1]).toBe('3d1')
  })

  test('the party marches back up, and down again without a new shuffle', () => {
    const game = below().calm().play('climb')
    expect(game.places().every((place) => place.startsWith('2'))).toBe(true)
    game.play('descend')
    expect(game.places().every((place) => place.startsWith('3'))).toBe(true)
    expect(game.log()).not.toContain('reshuffled')
  })
})

describe('the perils of the dark', () => {
  test.each([
    [1, 1],
    [2, 1],
    [3, 2],
    [4, 2],
    [5, 3],
    [6, 3],
  ])('a roll of %i draws %i Event cards', (die, cards) => {
    const game = below().topEvents('orcs', 'spearmen', 'minotaurs').calm(1, die).newTurn()
    expect(game.log().match(/^Event:/gm)).toHaveLength(cards)
  })

  test('E cards are resolved before monsters are placed', () => {
    const game = below().topEvents('spearmen', 'trap').calm(1, 3, 1, 6, 6, 6, 6, 6).newTurn()
    expect(game.wounds()).toEqual([4, 4, 4, 4])
    expect(game.monsterWounds()).toEqual([2, 2, 2, 2, 2, 2])
  })

  test('a room below draws one card', () => {
    const game = below().topEvents('orcs', 'spearmen').calm().play('peek-door-3a', 'enter-4')
    expect(game.log().match(/^Event:/gm)).toHaveLength(1)
  })

  test('with the Monster Tables, one roll a battle level higher replaces the cards', () => {
    const game = below({ 'monster-tables': true }).calm(1, 3, 4).newTurn()
    expect(game.log()).toContain('battle level 2')
    expect(game.log()).toContain('6 Orcs and 4 Orc Archers')
    expect(game.log()).not.toContain('Event:')
  })

  test('with the Monster Tables, a monster card above is a roll at level 1', () => {
    const game = new Delve({ options: { 'monster-tables': true } }).gather(2).event(['orcs'], 1)
    expect(game.state.monsters.map(({ kind }) => kind)).toEqual(['minotaur'])
  })
})
