import { describe, expect, test } from 'vitest'
import { warhammerQuest } from '../../../worker/games/warhammer-quest/game.ts'
import { simulatedGame } from '../../support/simulated-game.ts'
import { setupFor } from '../../support/sitting.ts'
import { Delve } from './delve.ts'

function atDoor(scenario, room, players = 1) {
  return new Delve({ scenario, laid: ['passageway', room], ahead: [], players })
}

function entering(scenario, room, ...dice) {
  const game = atDoor(scenario, room).stand({
    barbarian: '1c6',
    elf: '1d6',
    wizard: '1c5',
    dwarf: '1d5',
  })
  game.state.sections[1].entered = false
  return game
    .warriorsPhase()
    .calm(...dice)
    .play('enter-2')
}

function cleared(scenario, room, players = 1) {
  const game = atDoor(scenario, room, players).gather(2)
  game.state.guardsMet = true
  return game
}

test('a roll gives the guards, and no task is open while they live', () => {
  const game = entering('sword-of-the-electors', 'idol-chamber', 1, 5)
  expect(game.log()).toContain('4 Orcs, 3 Minotaurs and 5 Orc Archers')
  expect(game.stand({ elf: '2e8' }).acts('elf').ids()).not.toContain('task')
})

describe('Free the Prisoners', () => {
  test('has Skaven in place of Goblins', () => {
    const { state } = entering('free-the-prisoners', 'fighting-pit', 5)
    expect(new Set(state.monsters.map(({ kind }) => kind))).toEqual(new Set(['orc', 'skaven']))
  })

  test('is won when the guards are dead, and all share the score', () => {
    const game = cleared('free-the-prisoners', 'fighting-pit', 2).calm().endTurn()
    expect(game.state.result).toMatchObject({
      outcome: 'win',
      winners: [0, 1],
      scores: [2080, 2080],
    })
  })
})

describe("Return the Dragon's Eye", () => {
  test('is won when the Dwarf sets the gem', () => {
    const game = cleared('return-the-dragons-eye', 'firechasm')
    expect(game.stand({ elf: '2b7' }).acts('elf').ids()).not.toContain('task')
    game.warriorsPhase().calm().play('task')
    expect(game.state.result).toMatchObject({ outcome: 'win', scores: [2300] })
  })

  test('is lost when he dies, and half his kills still count', () => {
    const game = atDoor('return-the-dragons-eye', 'firechasm').hurt({ dwarf: 0 })
    Object.assign(game.warrior('dwarf'), { killGold: 85, foundGold: 900 })
    game.order(0, 'healing-items', 'never').endTurn()
    expect(game.state.result).toMatchObject({ outcome: 'loss', scores: [10] })
  })
})

describe('Skaven Curse', () => {
  test('is guarded by twelve Skaven', () => {
    expect(entering('skaven-curse', 'fountain-of-light').log()).toContain('faces 12 Skaven.')
  })

  test('needs a load from each warrior, which counts even if it kills him', () => {
    const game = cleared('skaven-curse', 'fountain-of-light').order(0, 'healing-items', 'never')
    game.warriorsPhase().calm(6, 6).play('task', 'task', 'task', 'task')
    expect(game.state.result).toBeNull()
    game.play('task')
    expect(game.wounds()).toEqual([0, 6, 6, 6])
    expect(game.state.result).toMatchObject({ outcome: 'win', scores: [1825] })
  })
})

describe('Exorcism', () => {
  test('is won in the turn after the symbols are laid, if nobody rolls a 1', () => {
    const game = cleared('exorcism', 'tomb-chamber').warriorsPhase().calm().play('task')
    expect(game.log().match(/lays a symbol/g)).toHaveLength(4)
    expect(game.state.result).toMatchObject({ outcome: 'win', scores: [2200] })
  })

  test('draws an Event card on a 1, and waits out the combat', () => {
    const game = cleared('exorcism', 'tomb-chamber').topEvents('orcs')
    game.state.didTask = ['barbarian', 'elf', 'wizard', 'dwarf']
    game.calm(3, 6, 6, 1).newTurn().newTurn()
    expect(game.state.monsters).toHaveLength(6)
    expect(game.log().match(/The rite/g)).toHaveLength(1)
  })
})

describe('Sword of the Electors', () => {
  const atIdol = () =>
    cleared('sword-of-the-electors', 'idol-chamber').stand({ barbarian: '2c7', elf: '2d7' })

  test('is won with D6 + Strength of 7', () => {
    const game = atIdol().acts('barbarian').calm(3).play('task').endTurn()
    expect(game.state.result).toMatchObject({ outcome: 'win', scores: [2100] })
  })

  test('a failure deals 3D6, and he waits until all have tried', () => {
    const game = atIdol().acts('elf').calm(3, 3, 3, 3).play('task').endTurn()
    expect(game.wounds()[1]).toBe(4)
    expect(game.acts('elf').ids()).not.toContain('task')
    game.state.didTask.push('barbarian', 'wizard', 'dwarf')
    expect(game.acts('elf').ids()).toContain('task')
  })
})

describe('losing', () => {
  test('when nobody is left', () => {
    const game = new Delve().hurt({ barbarian: 0, elf: 0, wizard: 0, dwarf: 0 }).endTurn()
    expect(game.state.result.outcome).toBe('loss')
  })

  test('when turn 200 ends', () => {
    const game = new Delve()
    game.state.round = 200
    expect(game.endTurn().state.result.summary).toContain('burnt out')
  })

  test('when the last player resigns, having taken over the warriors of the others', () => {
    const game = new Delve({ players: 2 }).acts('barbarian').resign(0)
    expect(game.waitingOn()).toEqual([1])
    expect(game.resign(1).state.result).toMatchObject({ outcome: 'loss', scores: [0, 0] })
  })
})

test.each([2, 3, 4])('a turn costs each of %i players one visit', (players) => {
  for (const seed of [1, 2]) {
    const setup = setupFor(warhammerQuest, 'into-the-depths', { players })
    const { handOvers, events } = simulatedGame(warhammerQuest, setup, seed)
    // The acting order changes when the leader dies, and may then split a player's warriors.
    const death = events.findIndex(({ text }) => text === 'Barbarian dies.')
    const turns = events.slice(0, death).filter(({ text }) => text.startsWith('Turn ')).length
    expect(Math.max(...handOvers.slice(0, turns))).toBe(players)
  }
})
