import { describe, expect, test } from 'vitest'
import { addToken } from '../../../worker/games/claustrophobia/board/tokens.ts'
import { removeWarrior } from '../../../worker/games/claustrophobia/warriors/roster.ts'
import { Stage, started } from './staging.ts'

const TOMB = 2
const fresh = () => started<{ looted: boolean; out: number }>('sisters-in-arms')

/** Tiles 3 to 6 lead straight from the Exit to the Tomb. */
function stage() {
  const game = fresh()
  for (const y of [1, 2, 3, 4]) game.lay(['plain', 0, y, 'NS'])
  return game
}

function withTreasure(carrier: string) {
  const game = stage()
  game.own.looted = true
  addToken(game.state, 'treasure', 1, { carrier })
  return game
}

test('the Humans start with a Flask and two more cards, and Crisis of Faith is out', () => {
  const { state } = new Stage('sisters-in-arms')
  expect(state.advantages.hand).toEqual(['flask', expect.any(String), expect.any(String)])
  expect(state.events.deck).not.toContain('crisis')
  expect(state.tokens.map(({ tile, count }) => [tile, count])).toEqual([
    [TOMB, 4],
    [TOMB, 6],
  ])
})

describe('Exploration', () => {
  test('a tile comes from the pile of its zone, and an empty pile bars the zone', () => {
    const game = fresh().lay(['plain', 0, 1, 'NESW']).put('ruth', 3)
    game.state.piles.A = []
    game.state.piles.B = ['large-room-X']
    const explorations = game
      .begin('human-action')
      .ids()
      .filter((id) => id.includes('explore'))
    expect(explorations).toEqual(['ruth-explore-n'])
    expect(game.play('ruth-explore-n').state.tiles[3].kind).toBe('large-room')
  })

  test('Map of the Sewers shows only what is left of a short pile', () => {
    const game = fresh().advantages('map')
    game.state.piles.A = ['fog-I', 'plain-X']
    game.begin('human-action').play('play-map', 'ruth-explore-n')
    expect(game.ids()).toEqual(['pick-1', 'pick-2'])
  })

  test('the Demon player wins if no way to the Tomb can be laid', () => {
    const game = fresh()
    game.state.piles.D = []
    expect(game.begin('human-action').winner()).toBe('demon')
  })
})

describe('Direction Sense', () => {
  test('the Demon player turns a tile on the straight line', () => {
    const game = fresh().askEverything()
    game.state.piles.A = ['plain-T']
    expect(game.begin('human-action').play('ruth-explore-n').waitingOn()).toEqual([1])
  })

  test('the Human player turns any other, even after Lost', () => {
    const game = fresh().lay(['plain', 0, 1, 'ESW']).put('ruth', 3).eventCards('lost')
    game.state.events.armed = ['lost']
    game.state.piles.A = ['plain-T', 'plain-T']
    game.begin('human-action').play('ruth-explore-e')
    expect(game.log()).toContain('plays Lost')
    expect([game.step(), game.waitingOn()]).toEqual(['turn-own-tile', [0]])
  })

  test('the tile before the Tomb must open onto it', () => {
    const game = fresh().lay(['plain', 0, 3, 'NS']).put('ruth', 3).askEverything()
    game.state.piles.D = ['plain-T']
    game.begin('human-action').play('ruth-explore-n')
    expect(game.ids().sort()).toEqual(['lay-nes', 'lay-nsw'])
  })
})

describe('Treasures', () => {
  test('entering the Tomb gives nothing, and a search takes the place of the attack', () => {
    const game = stage().put('ruth', 6).add('trog', TOMB).begin('human-action').play('ruth-to-2')
    expect(game.log()).not.toContain('searches')
    game.play('ruth-search-card')
    expect(game.ids()).not.toContain('ruth-attack-trogs2')
    expect([game.tokens('hoard')[0].count, game.state.advantages.hand.length]).toEqual([3, 1])
    expect(game.begin('human-action').ids()).not.toContain('ruth-search-card')
  })

  test.each([
    ['potion', true, 0],
    ['scepter', false, 1],
  ] as const)('a search for an Object finds the %s', (object, kept, cards) => {
    const game = stage().put('ruth', TOMB)
    game.state.objects = [object]
    game.begin('human-action').play('ruth-search-object')
    expect(game.warrior('ruth').kit.includes(object)).toBe(kept)
    expect(game.state.advantages.hand).toHaveLength(cards)
  })

  test('putting one down or picking it up ends the activation', () => {
    const game = withTreasure('ruth').begin('human-action')
    game.play('ruth-drop-treasure', 'brute-take-treasure')
    expect(game.tokens('treasure')).toMatchObject([{ carrier: 'brute' }])
    expect(game.ids().join()).not.toMatch(/ruth|brute/)
  })

  test('a dead carrier’s treasure stays on the tile, where troglodytes ignore it', () => {
    const game = withTreasure('angela').put('angela', 4).wound('angela', 2, 3, 4, 5, 6)
    game.add('trog', 4, 2).begin('demon-action').willRoll(6).play('trog1-attack-angela')
    expect(game.view().tokens.at(-1)).toMatchObject({ kind: 'treasure', tile: 't4', carrier: null })
    expect(game.ids().join()).not.toContain('treasure')
  })
})

describe('The Haunting Demon', () => {
  test('it appears only on the Tomb, for what the die shows after the Humans there lower it', () => {
    const game = stage().put('ruth', TOMB).put('brute', TOMB).lay(['well', 1, 1, 'EW'])
    const offers = game
      .beginSpawning()
      .ids()
      .filter((id) => id.includes('haunting'))
    expect(offers).toEqual(['spawn-haunting-demon-2'])
    expect(game.play(offers[0]).state.threat).toBe(0)
    expect(game.begin('threat').begin('threat').tokens('haunting-die')[0].count).toBe(1)
  })

  test.each([
    [TOMB, 4],
    [5, 2],
  ])('ending the turn on tile %i leaves it %i Health', (tile, health) => {
    const game = stage().add('haunting-demon', tile).begin('demon-action').play('end')
    expect(game.warrior('demon1').health).toBe(health)
  })

  test('its death turns the die back to 6', () => {
    const game = stage().add('haunting-demon', 3)
    game.tokens('haunting-die')[0].count = 2
    expect(game.begin('demon-action').play('end').has('demon1')).toBe(false)
    expect(game.tokens('haunting-die')[0].count).toBe(6)
  })
})

describe('the result', () => {
  test('leaving before any treasure is picked up loses, after a warning', () => {
    const game = stage().begin('human-action')
    expect(game.choice('blade-leave').confirm).toContain('loses')
    expect(game.play('blade-leave').winner()).toBe('demon')
  })

  test.each([
    [[], [6, 0], 'human'],
    [['angela', 'brute'], [4, 3], 'human'],
    [['angela', 'brute', 'blade'], [3, 4], 'demon'],
    [['angela', 'ruth'], [2, 4], 'demon'],
  ])('with %j dead the points are %j', (dead: string[], scores, winner) => {
    const game = withTreasure('ruth').put('ruth', dead.includes('ruth') ? 4 : 1)
    for (const [index, id] of dead.entries()) {
      game.put(id, 4).wound(id, 2, 3, 4, 5, 6).add('trog', 4).warrior(id).kit = []
      game.begin('demon-action').willRoll(6).order(0, 'human-bodyguard', 'never')
      game.play(`trog${index + 1}-attack-${id}`)
    }
    game.begin('human-action').play(...game.ids().filter((id) => id.endsWith('-leave')))
    expect([game.state.result?.scores, game.winner()]).toEqual([scores, winner])
  })
})

test('only the openings onto a zone are shown as ones to explore', () => {
  const { openings } = fresh().lay(['plain', 2, 1, 'NESW']).view()
  expect(openings.filter(({ tile }) => tile === 't3').map(({ id, state }) => [id, state])).toEqual([
    ['t3n', 'unexplored'],
    ['t3e', 'dark'],
    ['t3s', 'dark'],
    ['t3w', 'unexplored'],
  ])
})

test('equal points are a draw', () => {
  const game = stage()
  game.own.looted = true
  for (const id of ['brute', 'blade']) removeWarrior(game.state, game.warrior(id), 'dead')
  game.begin('human-action').play('angela-leave', 'ruth-leave')
  expect([game.state.result?.scores, game.winner()]).toEqual([[2, 2], 'draw'])
})
