import { expect, test } from 'vitest'
import { started } from './staging.ts'

const stage = () => started<{ masterSlain: boolean }>('misled')

/** The Redeemer is on tile 2, a fork north of the Exit, and one step from the trail's end. */
function atTheDoor(side: 'N' | 'E' = 'N') {
  const game = stage().lay(['fountain', 0, 1, 'NES']).put('redeemer', 2).put('brute1', 2)
  Object.assign(game.state.trail ?? {}, { at: { tile: 2, side }, value: 4 })
  return game.begin('human-action')
}

function facingTheMaster() {
  return stage().lay(['pentacle', 0, 1, 'NESW']).add('master-of-souls', 2).put('redeemer', 2)
}

test('the pile starts without dead ends, and no Demon can be bought', () => {
  const { state } = stage()
  expect(state.piles.main).toHaveLength(36)
  expect(state.piles.main.join()).not.toMatch(/-D|exit|pentacle/)
  expect(state).toMatchObject({ threat: 4, reserve: ['hellhound', 'hellhound'] })
})

test('Evil Presence: Precognition works only once the Master is dead', () => {
  const game = stage().die('redeemer', 5).begin('human-action')
  expect(game.ids()).not.toContain('gift-precognition')
  game.own.masterSlain = true
  expect(game.ids()).toContain('gift-precognition')
})

test('Force of Will: the Human player turns each tile, even one picked with Lost', () => {
  const game = stage().stack('plain-T', 'lair-T', 'plain-L').eventCards('lost')
  game.state.events.armed = ['lost']
  game.begin('human-action').play('brute1-explore-e')
  expect(game.waitingOn()).toEqual([0])
  expect(game.choice('lay-nsw').label).toContain('Lair')
})

test('Trapped: the fourth tile holds the Master, and the one before becomes a dead end', () => {
  const game = atTheDoor().play('redeemer-explore-n')
  expect(game.state.tiles.slice(1)).toMatchObject([
    { kind: 'plain', openings: 'S' },
    { kind: 'pentacle' },
  ])
  expect(['redeemer', 'demon1', 'brute1'].map((id) => game.warrior(id).tile)).toEqual([3, 3, 2])
  expect(game.tokens('water')).toMatchObject([{ tile: 2, count: 2 }])
  expect(game.ids()).not.toContain('brute1-to-3')
  expect(game.state.piles.main.filter((card) => card.endsWith('-D'))).toHaveLength(7)
})

test('Trapped: a wall that the dead end faces is breached', () => {
  const game = atTheDoor('E').lay(['plain', -1, 1, 'NS']).play('redeemer-explore-e')
  expect(game.state.tiles.slice(1, 3)).toMatchObject([{ openings: 'W' }, { openings: 'NES' }])
})

test('Trapped: the Exit is never replaced', () => {
  const game = stage().begin('human-action')
  Object.assign(game.state.trail ?? {}, { value: 4 })
  game.play('redeemer-explore-n')
  expect(game.state.tiles[0]).toMatchObject({ kind: 'exit', openings: 'ESW' })
})

test('the Hammer deals the Master 2 wounds a hit, and a shot deals none', () => {
  const game = facingTheMaster().begin('human-action')
  game.willRoll(6, 6, 6).play('blade1-attack-demon1')
  expect(game.warrior('demon1').health).toBe(10)
  game.willRoll(6, 6, 1).play('redeemer-attack-demon1')
  expect(game.warrior('demon1').health).toBe(6)
})

test('the Humans win with the Master dead and two warriors at the Exit', () => {
  const game = facingTheMaster().put('blade1', 2).put('blade2', 2).put('brute1', 2)
  game.warrior('demon1').health = 2
  game.begin('human-action').play('blade1-to-1', 'end')
  expect(game.state.gone).toEqual([])
  game.put('blade1', 2).die('redeemer', 1).begin('human-action')
  game.willRoll(6, 6, 6).play('redeemer-attack-demon1')
  expect(game.state.gone).toMatchObject([{ id: 'brute2', fate: 'escaped' }])
  expect(game.winner()).toBeNull()
  expect(game.play('brute1-to-1').winner()).toBe('human')
})

test('the Demon player wins when only one Human is left', () => {
  const game = stage().wound('blade1', 1, 2, 3, 4, 5).add('trog', 1)
  game.state.warriors = game.state.warriors.filter(({ id }) => /blade|trog/.test(id))
  game.begin('demon-action').willRoll(6).play('trog1-attack-blade1')
  expect(game.winner()).toBe('demon')
})

test('the Demon player wins when no way can lead to the Master', () => {
  const game = stage().lay(['pentacle', 5, 5, 'NESW']).add('master-of-souls', 2)
  game.state.trail = null
  game.state.tiles[0].openings = ''
  expect(game.begin('initiative').winner()).toBe('demon')
})
