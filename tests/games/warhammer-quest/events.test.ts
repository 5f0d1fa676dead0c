import { describe, expect, test } from 'vitest'
import { lift } from '../../../worker/engine/game.ts'
import { warhammerQuest } from '../../../worker/games/warhammer-quest/game.ts'
import { setupFor } from '../../support/sitting.ts'
import { Delve } from './delve.ts'

const inRoom = () => new Delve().gather(2)

test.each([
  ['bats', '7 Giant Bats.'],
  ['rats', '7 Giant Rats.'],
  ['spiders', '7 Giant Spiders.'],
  ['snotlings', '7 Snotlings.'],
  ['skaven', '7 Skaven.'],
  ['spearmen', '6 Goblin Spearmen.'],
  ['goblin-archers', '6 Orcs and 6 Goblin Archers.'],
  ['goblins', '3 Goblin Spearmen and 4 Goblin Archers.'],
  ['orc-band', '3 Orcs and 4 Orc Archers.'],
  ['minotaur', '6 Orcs and 1 Minotaur.'],
  ['minotaurs', '2 Minotaurs.'],
] as const)('the card %s, over one of Orcs, brings %s', (card, band) => {
  const dice = ['spearmen', 'goblin-archers', 'minotaur'].includes(card) ? [] : [3, 4]
  const game = inRoom().event([card, 'orcs'], ...dice.slice(0, card === 'minotaurs' ? 1 : 2))
  expect(game.log()).toContain(`The party faces ${band}`)
  expect(game.state.spoils).toBe(3)
})

test('a table can have one Treasure card for a band, and a game of format 1 does', () => {
  const { haul, ...old } = new Delve().state
  expect(haul).toBe(3)
  expect(lift(warhammerQuest, { ...old, format: 1 })).toMatchObject({ format: 2, haul: 1 })
  const setup = setupFor(warhammerQuest, 'exorcism', { options: { treasure: 1 } })
  const game = inRoom()
  game.state.haul = warhammerQuest.setUp(old, setup).haul
  expect(game.event(['spearmen', 'orcs']).state.spoils).toBe(1)
})

test('the discards are shuffled when the deck runs out', () => {
  const game = inRoom()
  game.state.events = { cards: [], discards: ['orcs'] }
  expect(game.event([]).state.monsters).toHaveLength(6)
  expect(game.state.events).toEqual({ cards: [], discards: ['orcs'] })
})

describe('Cave-in', () => {
  test('kills all who are still there when the next turn ends', () => {
    const game = inRoom().event(['cave-in']).stand({ barbarian: '1c1', elf: '1c2' }).calm()
    expect(game.monsters('orc', '2e4').endTurn().places()).not.toContain(null)
    expect(game.endTurn().places()).toEqual(['1c1', '1c2', null, null])
    expect(game.state.monsters).toEqual([])
    expect(game.stand({ elf: '1c6' }).acts('elf').ids()).not.toContain('move-2c1')
  })

  test('pins nobody, and blocks every door but the way in', () => {
    const game = new Delve({ laid: ['passageway', 'guard-room', 'stairway'] }).gather(2)
    game.stand({ barbarian: '2c4' }).event(['cave-in']).monsters('orc', '2b4').warriorsPhase()
    expect(game.ids()).toContain('move-2c3')
    expect(game.ids()).not.toContain('move-3c1')
  })

  test('can be dug out', () => {
    const game = inRoom()
      .event(['cave-in'])
      .gather(1)
      .calm()
      .endTurn()
      .play('end', 'end', 'end', 'end')
    game.play('dig-collapse-2', 'dig-barbarian')
    expect(game.ids()).toContain('explore-door-2a')
  })

  test('is drawn again in the first section', () => {
    const game = new Delve().topEvents('cave-in', 'orcs').calm(1).newTurn()
    expect(game.state.obstacles).toEqual([])
    expect(game.state.monsters).toHaveLength(6)
  })
})

describe('Portcullis and Encounter', () => {
  test('it drops once the whole party is in', () => {
    const game = inRoom().stand({ dwarf: '1d6' }).event(['portcullis', 'old-bones'], 1)
    expect(game.state.obstacles).toEqual([])
    game.acts('dwarf').play('move-2d1')
    expect(game.acts('dwarf').ids()).not.toContain('move-1d6')
    expect(game.ids()).toContain('dig-portcullis')
  })

  test('the key, which the leader keeps, opens it', () => {
    const game = inRoom().event(['portcullis', 'encounter', 'old-bones'], 1)
    expect(game.state.events.discards).toEqual(['portcullis', 'old-bones'])
    game.warriorsPhase().calm().play('unlock-2')
    expect(game.state.obstacles).toEqual([])
  })
})

test.each([
  ['dead-body', [1, 1, 2, 3, 4], [9, 8, 7, 6], 0, true],
  ['dead-body', [3, 2, 4, 4], [10, 5, 10, 10], 0, true],
  ['dead-body', [4, 1, 3], [10, 10, 10, 10], 300, true],
  ['trap', [1, 1, 2, 3, 4, 3], [9, 8, 7, 6], 0, true],
  ['trap', [5, 1, 3, 3, 4], [8, 10, 10, 10], 0, false],
  ['scorpions', [1, 3, 3], [5, 10, 10, 10], 35, true],
  ['scorpions', [1, 6, 4], [8, 10, 10, 10], 50, false],
  ['old-bones', [1, 3, 4], [10, 10, 6, 10], 0, false],
  ['old-bones', [3], [10, 10, 10, 10], 0, true],
  ['old-bones', [4, 5, 1, 1, 1], [10, 10, 10, 10], 50, true],
] as const)('%s with the dice %j', (card, dice, wounds, gold, drawsAgain) => {
  const game = inRoom().event([card, 'orcs'], ...dice)
  expect(game.wounds()).toEqual(wounds)
  expect(game.view().warriors[0].gold).toBe(gold)
  expect(game.state.monsters.length > 0).toBe(drawsAgain)
})

test.each([
  ['trap', [6, 4], 0],
  ['old-bones', [6, 3, 4], 70],
] as const)('%s gives a Treasure card on a 6', (card, dice, gold) => {
  const game = inRoom()
  game.state.treasure.cards.unshift('spear')
  expect(game.event([card, 'orcs'], ...dice).cards('barbarian')).toContain('spear')
  expect(game.warrior('barbarian').foundGold).toBe(gold)
  expect(game.state.monsters).toEqual([])
})

describe('a pit', () => {
  const trapped = () => inRoom().event(['trap'], 2, 1, 1, 1, 6)

  test('holds its victim until the rope frees him, which breaks on 1 or 2', () => {
    const game = trapped()
    expect(
      game
        .acts('barbarian')
        .ids()
        .filter((id) => id.startsWith('move')),
    ).toEqual([])
    game.acts('dwarf').willRoll(2).play('rope-barbarian')
    expect([game.warrior('barbarian').inPit, game.cards('dwarf')]).toEqual([false, []])
    expect(trapped().warriorsPhase().calm(3).play('rescue').cards('dwarf')).toEqual(['rope'])
  })

  test('can be climbed on a 6, by a party with no other way', () => {
    const game = trapped()
    expect(game.acts('barbarian').ids()).not.toContain('climb-out')
    game.warrior('dwarf').items = []
    expect(game.acts('barbarian').willRoll(5).play('climb-out').warrior('barbarian').inPit).toBe(
      true,
    )
    expect(game.acts('barbarian').willRoll(6).play('climb-out').warrior('barbarian').inPit).toBe(
      false,
    )
  })
})
