import { describe, expect, test } from 'vitest'
import { giveToken } from '../../../worker/games/claustrophobia/board/tokens.ts'
import { Stage } from './staging.ts'

const [FOUNTAIN, SANCTIFIED, TOMB, WELL] = [11, 5, 6, 15]

/** The Well is hidden on tile 15, north of tile 12. */
const stage = () =>
  new Stage<{ count: number }>('the-demonic-well').play('arrange-1').withoutCards()

function withVase(bearer: string, tile: number, kind = 'vase') {
  const game = stage().put(bearer, tile)
  game.state.warriors = game.state.warriors.filter((warrior) => warrior.tile !== TOMB)
  const [vase] = game.tokens('vase')
  vase.kind = kind
  giveToken(vase, game.warrior(bearer))
  return game
}

test('the Demon player hides three tiles, and can buy only troglodytes', () => {
  expect(new Stage('the-demonic-well').ids([1])).toHaveLength(6)
  const game = stage()
  expect(game.state.warriors.map(({ tile }) => tile)).toEqual([1, 1, 1, SANCTIFIED, 1, 6, 6, 6])
  expect(
    game
      .view([0])
      .tiles.slice(12)
      .map(({ kind }) => kind),
  ).toEqual([null, null, null])
  expect(
    game
      .beginSpawning()
      .ids()
      .filter((id) => !id.startsWith('spawn-trog')),
  ).toEqual(['done'])
})

test('Cerberus weakens with each wound', () => {
  const game = stage().put('brute', TOMB)
  const wounded = () =>
    game.begin('human-action').willRoll(6, 1, 1, 1).play('brute-attack-cerberus').stats('cerberus')
  expect([game.stats('cerberus'), wounded(), wounded()]).toEqual(['0/3/4', '0/2/3', '0/1/2'])
})

test('The Guardians never move, and no Hellhound joins Cerberus', () => {
  const game = stage().put('sicaria1', 1).add('hellhound', SANCTIFIED)
  game.warrior('hound1').die = 1
  game.state.warriors = game.state.warriors.filter(({ id }) => id !== 'trog2')
  game.state.squares.speed = [1, 3]
  expect(game.begin('demon-action').ids()).toEqual(['hound1-to-4', 'end'])
  game.state.warriors = game.state.warriors.filter(({ id }) => id !== 'cerberus')
  expect(game.ids()).toEqual(['hound1-to-6', 'hound1-to-4', 'end'])
})

test('Let’s Not Waste Time: only Humans reveal tiles, and only the face-down ones', () => {
  const game = stage().put('brute', 12).add('trog', 9)
  expect(game.begin('demon-action').ids().join()).not.toContain('explore')
  const explorations = game
    .begin('human-action')
    .ids()
    .filter((id) => id.includes('explore'))
  expect(explorations).toEqual(['brute-explore-n'])
})

describe('The Sacred Vase', () => {
  test('a Human on the Tomb must take it as Cerberus dies, and has 1 MVT less', () => {
    const game = stage().put('brute', TOMB).die('sicaria1', 2).begin('human-action')
    expect(game.play('sicaria1-to-6').ids().join()).not.toContain('vase')
    expect(game.log()).not.toContain('searches')
    game.willRoll(6, 6, 6, 6).play('brute-attack-cerberus')
    expect(game.ids()).toEqual(['vase-brute', 'vase-sicaria1'])
    expect(game.play('vase-sicaria1').stats('sicaria1')).toBe('1/2/4')
  })

  function bearerKilled(prepare: (game: Stage) => void) {
    const game = withVase('blade', 3, 'full-vase').wound('blade', 2, 3, 4, 5, 6).add('trog', 3)
    prepare(game.order(0, 'human-bodyguard', 'never'))
    return game.begin('demon-action').willRoll(6).play('trog1-attack-blade')
  }

  test.each([
    ['swiftest', 'sicaria2'],
    ['healthiest', 'brute'],
    ['nobody', undefined],
  ])('when its bearer dies, the order "%s" gives it to %s', (policy, heir) => {
    const game = bearerKilled((staged) =>
      staged.put('brute', 3).put('sicaria2', 3).wound('sicaria2', 3).order(0, 'take-vase', policy),
    )
    expect(game.tokens('full-vase')[0].carrier).toBe(heir)
  })

  test('an Exhausted Human cannot pick it up, but one who passes by can', () => {
    const game = bearerKilled((staged) => staged.put('brute', 3).wound('brute', 1).die('brute', 1))
    expect(game.put('sicaria2', 2).begin('human-action').ids()).not.toContain('brute-take-vase')
    game.play('sicaria2-to-3', 'sicaria2-take-vase')
    expect(game.tokens('full-vase')[0].carrier).toBe('sicaria2')
  })

  test('it is filled on the Fountain in the Initiative, for one water token', () => {
    expect(withVase('blade', 3).begin('initiative').ids()).not.toContain('fill-vase')
    const game = withVase('blade', FOUNTAIN).begin('initiative').play('fill-vase')
    expect([game.tokens('full-vase').length, game.tokens('water')[0].count]).toEqual([1, 1])
  })

  test.each([
    ['vase', null],
    ['full-vase', 'human'],
  ])('bringing the %s to the Well gives the winner %s', (kind, winner) => {
    const game = withVase('blade', 12, kind).die('blade', 2).begin('human-action')
    expect(game.play('blade-explore-n').winner()).toBe(winner)
  })

  test('drinking the last water with the vase empty loses, after a warning', () => {
    const game = stage().put('brute', FOUNTAIN).wound('brute', 1, 2).begin('initiative')
    expect(game.choice('brute-water').confirm).toBeUndefined()
    expect(game.play('brute-water', 'heal-1').choice('brute-water').confirm).toContain('you lose')
    expect(game.play('brute-water').winner()).toBe('demon')
  })
})

describe('The Demonic Well', () => {
  const hounds = (game: Stage) =>
    game.state.warriors.filter(({ kind }) => kind === 'hellhound').map(({ tile }) => tile)

  function afterThreats(game: Stage, count: number) {
    for (let begun = 0; begun < count; begun++) game.begin('threat')
    return hounds(game)
  }

  test('every fifth Threat Phase brings a free Hellhound to the Sanctified Zone', () => {
    const game = stage()
    expect([afterThreats(game, 4), afterThreats(game, 1)]).toEqual([[], [SANCTIFIED]])
    expect(game.play('hound1-die-2').state).toMatchObject({ threat: 4, own: { count: 0 } })
  })

  test('with Cerberus and one hound in play, the next waits on 5 until one is gone', () => {
    const game = stage().add('hellhound', 9)
    expect([afterThreats(game, 7), game.own.count]).toEqual([[9], 5])
    game.state.warriors.pop()
    expect([afterThreats(game, 1), game.own.count]).toEqual([[SANCTIFIED], 0])
  })

  test('it waits while the tile is full, and comes from the Well once that is revealed', () => {
    const game = stage().add('trog', SANCTIFIED, 3).put('brute', 12)
    expect(afterThreats(game, 5)).toEqual([])
    expect(afterThreats(game.begin('human-action').play('brute-explore-n'), 1)).toEqual([WELL])
  })
})

test('the Demon player wins by killing every Human', () => {
  const game = withVase('blade', 3).wound('blade', 2, 3, 4, 5, 6)
  game.state.warriors = [game.warrior('blade')]
  game.add('trog', 3).begin('demon-action').willRoll(6).play('trog1-attack-blade')
  expect(game.winner()).toBe('demon')
})
