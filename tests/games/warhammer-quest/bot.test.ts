import { expect, test } from 'vitest'
import { quickMove } from '../../../worker/engine/bot.ts'
import { searchingMove } from '../../../worker/engine/search.ts'
import { outlooksOf } from '../../../worker/games/warhammer-quest/bot/forecast.ts'
import { judge } from '../../../worker/games/warhammer-quest/bot/judge.ts'
import { Onslaught } from '../../../worker/games/warhammer-quest/bot/onslaught.ts'
import { NOWHERE } from '../../../worker/games/warhammer-quest/dungeon/squares.ts'
import { Delve } from './delve.ts'

function botMove(game: Delve) {
  return quickMove(game.game, game.state, 0, 1)
}

test('the bot gets the whole party out from under a cave-in', () => {
  const game = new Delve().stand({ barbarian: '1c6', elf: '1d6', wizard: '1c5', dwarf: '1d5' })
  game.state.sections[1].entered = false
  game.topEvents('cave-in').warriorsPhase().calm().play('enter-2')
  while (game.state.round < 3) game.play(botMove(game))
  expect(game.log()).toContain('comes down')
  expect(game.wounds()).toEqual([10, 10, 10, 10])
})

test('the bot explores the door that could hide the objective', () => {
  const game = new Delve({ laid: ['t-junction'], ahead: ['corner', 'tomb-chamber', 'stairway'] })
  game.state.sections[0].exits[0].suspects = 0
  expect(botMove(game.warriorsPhase())).toBe('explore-door-1b')
})

test('barred in at the Dead End, the bot digs while the monsters have no square to come to', () => {
  const game = new Delve({ laid: ['passageway', 'dead-end'] }).gather(2).monsters('orc', '1c1')
  game.state.obstacles.push({ kind: 'portcullis', section: 1, dug: 0, diggers: [] })
  game.state.monsters[0].at = NOWHERE
  expect(botMove(game.acts('barbarian'))).toBe('dig-rubble')
})

test('the bot finishes off a wounded Minotaur before it starts on a fresh one', () => {
  const game = new Delve().stand({ barbarian: '1d1', dwarf: '1c2' })
  game.monsters('minotaur', '1c3', '1d3').state.monsters[1].wounds = 2
  expect(botMove(game.acts('dwarf'))).toBe('attack-minotaur-2')
})

test('the bot spends the Hand of Death on a Minotaur, but not on a bat', () => {
  expect(botMove(new Delve().monsters('minotaur', '1c5').acts('wizard'))).toMatch(/^hand-of-death/)
  expect(botMove(new Delve().monsters('bat', '1c5').acts('wizard'))).not.toMatch(/^hand-of-death/)
})

test("the forecast gives the exact chance that an Orc's blow fells the Dwarf", () => {
  const game = new Delve().stand({ dwarf: '1c5' }).monsters('orc', '1c6').hurt({ dwarf: 3 })
  for (const warrior of game.state.warriors) warrior.effects.push('fought')
  const downs = outlooksOf(game.state, new Onslaught(game.state)).map(({ down }) => down)
  // It hits on 4 or more, and D6+3 less 5 comes to 3 on a 5 or a 6.
  expect(downs).toEqual([0, 0, 0, expect.closeTo(1 / 6)])
})

test('the judge wants a warrior in danger on the same section as the cures', () => {
  function prospects(elf: string) {
    const game = new Delve().stand({ barbarian: '1c1', wizard: '1d1', dwarf: '2c2', elf })
    return judge(game.monsters('orc', '2c3').hurt({ dwarf: 1 }).state)
  }
  expect(prospects('2c1')).toBeGreaterThan(prospects('1c6'))
})

test('the searching bot takes an Elf on his last Wound away from an Orc', () => {
  const game = new Delve().stand({ barbarian: '1c4', dwarf: '1d3', elf: '1d4' }).hurt({ elf: 1 })
  game.warrior('elf').items = []
  game.monsters('orc', '1d5').state.monsters[0].target = 'elf'
  game.acts('elf').play(searchingMove(game.game, game.state, 0, 1))
  expect(game.places()[1]).not.toMatch(/^1[cd][456]$/)
})
