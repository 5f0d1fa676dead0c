import { describe, expect, test } from 'vitest'
import { addToken } from '../../../worker/games/claustrophobia/board/tokens.ts'
import { claustrophobia } from '../../../worker/games/claustrophobia/game.ts'
import type { Own } from '../../../worker/games/claustrophobia/scenarios/the-relics/relics.ts'
import { Stage, started } from './staging.ts'

/** The Pentacle Room, then tunnels 2, 3 and 4 to the east, and the Exit as tile 5. */
function stage(...carriers: string[]) {
  const game = started<Own>('the-relics').lay(
    ['plain', 1, 0, 'EW'],
    ['plain', 2, 0, 'EW'],
    ['plain', 3, 0, 'EW'],
    ['exit', 4, 0, 'NESW'],
  )
  for (const carrier of carriers) addToken(game.state, 'relic', 1, { carrier })
  return game
}

const carriers = (game: Stage) => game.tokens('relic').map(({ carrier }) => carrier ?? 'ground')
const movesOf = (game: Stage, id: string) =>
  game.ids().filter((choice) => new RegExp(`^${id}-(to|explore)`).test(choice))

test.each([1, 2, 3])(
  'one Stash and the Exit are among the last four of twelve (seed %i)',
  (seed) => {
    const { state } = new Stage('the-relics', { seed })
    const pile = state.piles.main
    const stashes = (cards: string[]) => cards.filter((card) => card.startsWith('stash')).length
    expect([pile.length, stashes(pile.slice(0, 8)), stashes(pile.slice(8))]).toEqual([12, 3, 1])
    expect(pile.slice(8)).toContain('exit-X')
    expect(pile.filter((card) => card.endsWith('-D'))).toEqual(Array(3).fill('stash-D'))
  },
)

test('Don’t Do That!: there is no lamp oil', () => {
  const { advantages } = new Stage('the-relics').state
  expect(advantages.hand).toEqual([])
  expect(advantages.deck).not.toContain('oil')
})

describe('The Relics', () => {
  const found = () => stage().stack('stash-D').begin('human-action').play('sicaria-explore-n')

  test('the explorer who picks one up at once draws an Advantage', () => {
    const game = found().play('take-relic')
    expect(carriers(game)).toEqual(['sicaria'])
    expect(game.state.advantages.hand).toHaveLength(1)
  })

  test('one that is left can be picked up in a later turn, for no card', () => {
    const game = found().play('leave-relic')
    expect(game.ids()).not.toContain('sicaria-take-relic')
    expect(carriers(game.begin('human-action').play('sicaria-take-relic'))).toEqual(['sicaria'])
    expect(game.state.advantages.hand).toEqual([])
  })

  test('it is put down only as an activation begins', () => {
    const game = stage('brute', 'blade').begin('human-action')
    expect(game.play('blade-to-2').ids()).not.toContain('blade-drop-relic')
    expect(carriers(game.play('brute-drop-relic'))).toEqual(['ground', 'blade'])
  })

  test('a Condemned carries one, the Redeemer two and a troglodyte none', () => {
    const game = stage('brute', 'redeemer').add('trog', 1)
    addToken(game.state, 'relic', 1)
    addToken(game.state, 'relic', 1)
    expect(game.begin('demon-action').ids().join()).not.toContain('relic')
    expect(game.begin('human-action').ids()).not.toContain('brute-take-relic')
    expect(game.play('redeemer-take-relic').ids()).not.toContain('redeemer-take-relic')
  })
})

describe('This Thing’s Heavy', () => {
  test('every Object but the Necklace is lost for good', () => {
    const game = stage()
    addToken(game.state, 'relic', 1)
    game.begin('human-action').play('blade-take-relic', 'blade-drop-relic', 'sicaria-take-relic')
    expect(game.warrior('blade').kit).toEqual([])
    expect(game.warrior('sicaria').kit).toEqual(['necklace', 'tactician'])
  })

  test('only Blessed lifts a carrier’s MVT above 1', () => {
    const game = stage('blade', 'sicaria').die('blade', 2).die('sicaria', 2).advantages('run')
    game.begin('human-action').play('bless-blade-mvt', 'play-run-sicaria')
    expect([game.stats('blade'), game.stats('sicaria')]).toEqual(['2/2/3', '1/2/4'])
  })
})

describe('My Faith Supports Me', () => {
  test('one relic gives +1 CBT, and a second takes the Hammer and all CBT', () => {
    const game = stage().add('trog', 1).advantages('strike-hard')
    addToken(game.state, 'relic', 1)
    addToken(game.state, 'relic', 1)
    game.begin('human-action').play('redeemer-take-relic')
    expect(game.stats('redeemer')).toBe('1/4/3')
    expect(game.warrior('redeemer').kit).toContain('hammer')
    game.play('redeemer-take-relic', 'play-strike-hard-redeemer')
    expect(game.stats('redeemer')).toBe('1/0/3')
    expect(game.warrior('redeemer').kit).not.toContain('hammer')
  })

  test('Exhausted, he drops the second relic and still has 1 MVT', () => {
    const game = stage('redeemer', 'redeemer').wound('redeemer', 2).willRoll(2, 2, 2, 2)
    game.begin('initiative').play('suggested')
    expect(carriers(game)).toEqual(['redeemer', 'ground'])
    expect(game.ids()).toContain('redeemer-to-2')
    expect(game.ids()).not.toContain('redeemer-take-relic')
  })
})

describe('Follow Me!', () => {
  test('a carrier stays on or next to the Redeemer’s tile', () => {
    const game = stage('brute').put('redeemer', 2).begin('human-action')
    expect(movesOf(game, 'brute')).toEqual(['brute-to-2'])
    expect(game.ids()).toEqual(expect.arrayContaining(['end', 'blade-explore-n']))
  })

  test('from further off it must move nearer before its activation or the turn ends', () => {
    const game = stage('brute').put('brute', 2).put('redeemer', 5).add('trog', 2)
    expect(movesOf(game.begin('human-action'), 'brute')).toEqual(['brute-to-3'])
    expect(game.ids()).not.toContain('end')
    expect(game.willRoll(6).play('brute-attack-trogs2').ids()).toEqual(['brute-to-3'])
    expect(game.play('brute-to-3').ids()).toContain('end')
  })

  test('if it cannot get nearer, it stays', () => {
    const game = stage('brute').put('brute', 2).put('redeemer', 5)
    game.state.tiles[2].kind = 'tight'
    game.put('blade', 3).begin('human-action')
    expect(movesOf(game, 'brute')).toEqual([])
    expect(game.ids()).toContain('end')
  })

  test('with the Redeemer dead, the first to act is free and the others follow', () => {
    const game = stage('brute', 'blade').put('brute', 3).put('blade', 3)
    game.state.warriors.shift()
    game.begin('human-action').play('sicaria-explore-n')
    expect(movesOf(game, 'brute')).toEqual(['brute-to-2'])
    expect(
      movesOf(game.play('brute-to-2', 'blade-to-2', 'end').begin('human-action'), 'brute'),
    ).toHaveLength(2)
  })
})

describe('Destructive Rage', () => {
  test.each([
    ['demon1', []],
    ['trog1', ['ground']],
  ])('a carrier killed by %s leaves %j', (killer, left) => {
    const game = stage('blade').put('blade', 3).wound('blade', 2, 3, 4, 5, 6)
    game.add('demon-of-destruction', 3).add('trog', 3).begin('demon-action')
    expect(carriers(game.willRoll(6).play(`${killer}-attack-blade`))).toEqual(left)
  })

  test.each([
    [1, ['ground']],
    [3, []],
  ])('the Demon ends its activation on a relic on tile %i, leaving %j', (tile, left) => {
    const game = stage().add('demon-of-destruction', 2)
    addToken(game.state, 'relic', tile)
    game.begin('demon-action').play(`demon1-to-${tile}`, 'end')
    expect(carriers(game)).toEqual(left)
  })
})

describe('Turn Around!', () => {
  function atLastOpening() {
    const game = started<Own>('the-relics').stack('stash-D', 'plain-I')
    game.state.tiles[0].openings = 'N'
    return game
  }

  test('the Stash is replaced for good, and the explorer gets its relic', () => {
    const game = atLastOpening().begin('human-action').play('brute-explore-n')
    expect(game.state.tiles[1].kind).toBe('plain')
    expect(game.tokens('relic')).toMatchObject([{ carrier: 'brute', tile: 2 }])
    expect([game.state.discards, game.warrior('brute').kit]).toEqual([[], []])
    expect(game.state.advantages.hand).toHaveLength(1)
  })

  test('the Exit is laid even where it closes the board', () => {
    const game = atLastOpening().stack('exit-X')
    game.lay(['plain', -1, 1, 'E'], ['plain', 1, 1, 'W'], ['plain', 0, 2, 'S'])
    expect(game.begin('human-action').play('brute-explore-n').state.tiles[4].kind).toBe('exit')
  })

  test('with no hand free, the relic lies on the new tile', () => {
    const game = atLastOpening()
    addToken(game.state, 'relic', 1, { carrier: 'brute' })
    game.begin('human-action').play('brute-explore-n')
    expect(carriers(game)).toEqual(['brute', 'ground'])
    expect(game.tokens('relic')[1].tile).toBe(2)
  })
})

describe('the way out', () => {
  test('Un Dernier Effort: leaving takes 1 MVT, whatever enemies are there', () => {
    const game = stage('redeemer').put('redeemer', 4).begin('human-action').play('redeemer-to-5')
    expect(game.ids()).not.toContain('redeemer-leave')
    expect(game.own.out).toBe(0)
    expect(game.add('trog', 5, 2).begin('human-action').play('redeemer-leave').own.out).toBe(1)
    expect(game.winner()).toBeNull()
  })

  test('two relics win, and are handed on to Sisters in Arms', () => {
    const game = stage('redeemer', 'redeemer').put('redeemer', 5).begin('human-action')
    expect(game.play('redeemer-leave').winner()).toBe('human')
    const { scenario, carry } = claustrophobia.sequel(game.state)
    expect(new Stage(scenario, { carry }).state.advantages.hand).toHaveLength(5)
  })

  test('one relic is a draw, once no other can come out', () => {
    const game = stage('redeemer').put('redeemer', 5).begin('human-action')
    game.own.destroyed = 3
    expect(game.play('redeemer-leave').winner()).toBe('draw')
  })

  test('with none the Demon player wins, though everybody escapes', () => {
    const party = ['redeemer', 'brute', 'blade', 'sicaria']
    const game = stage()
    for (const id of party) game.put(id, 5)
    game.begin('human-action').play(...party.map((id) => `${id}-leave`))
    expect(game.winner()).toBe('demon')
  })
})
