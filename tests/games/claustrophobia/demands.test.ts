import { describe, expect, test } from 'vitest'
import { Stage } from './staging.ts'

const POSTS = ['redeemer-on-1', 'sicaria1-on-1', 'sicaria2-on-1', 'brute-on-3']

/** Tiles 17 to 19 hide two Stashes and the Tomb, and tiles 20 to 22 the Exit and two dead ends. */
function stage() {
  return new Stage<{ slain: { trog: number } }>('demands')
    .play('arrange-1', 'arrange-1', 'arrange-1', 'brute-shield', ...POSTS)
    .withoutCards()
}

const points = (game: Stage) =>
  game.game.goal(game.state, []).progress[0].match(/\d+/g)?.map(Number)

test('the Demon player arranges the treasure, and the Human player the rest', () => {
  const game = new Stage('demands')
  expect(game.waitingOn()).toEqual([1])
  expect(game.play('arrange-3').waitingOn()).toEqual([0])
  expect(game.play('arrange-6', 'arrange-2').ids()).toEqual(['brute-medallion', 'brute-shield'])
  expect(game.play('brute-medallion', ...POSTS.slice(0, 3)).ids()).toEqual([
    'brute-on-2',
    'brute-on-3',
  ])
  const hidden = (seat: number) =>
    game
      .view([seat])
      .tiles.slice(16)
      .map(({ kind }) => kind)
  expect(hidden(0)).toEqual([null, null, null, 'plain', 'exit', 'plain'])
  expect(hidden(1)).toEqual(['tomb', 'stash', 'stash', null, null, null])
  expect([...game.state.advantages.deck, ...game.state.advantages.hand]).not.toContain('map')
})

describe('Enclosed Area', () => {
  const sites = (game: Stage, kind: string) =>
    game
      .choices()
      .filter(({ card }) => card === kind)
      .map(({ place }) => place)

  test('troglodytes come from the Lairs, and the others from the Well', () => {
    const game = stage().beginSpawning()
    expect(sites(game, 'trog')).toEqual(['t10', 't12'])
    expect([sites(game, 'hellhound'), sites(game, 'searching-demon')]).toEqual([['t11'], ['t11']])
  })

  test('a Tough Troglodyte needs a Lair or Burrowing Monsters too', () => {
    const game = stage().eventCards('tough-trog').beginSpawning()
    const offers = () => game.ids().filter((id) => id.startsWith('play-tough-trog'))
    expect(offers()).toEqual(['play-tough-trog-10', 'play-tough-trog-12'])
    game.state.squares.burrowing = [4, 5]
    expect(offers()).toContain('play-tough-trog-5')
  })

  test('Burrowing Monsters serves only troglodytes', () => {
    const game = stage().beginSpawning()
    game.state.squares.burrowing = [4, 5]
    expect(sites(game, 'trog')).toContain('t5')
    expect([sites(game, 'hellhound'), sites(game, 'searching-demon')]).toEqual([['t11'], ['t11']])
  })
})

describe('the Humans’ points', () => {
  test('a Stash is worth 1 and an Advantage, and the Tomb 2', () => {
    const game = stage().put('brute', 14).put('redeemer', 16).begin('human-action')
    expect(points(game.play('brute-explore-e'))).toEqual([2, 0])
    expect(game.state.advantages.hand).toHaveLength(1)
    expect(points(game.play('redeemer-explore-e'))).toEqual([4, 0])
  })

  test.each([
    ['searching-demon', 'demon1', 3, 1],
    ['hellhound', 'hound1', 2, 0],
  ] as const)('killing a %s', (kind, id, total, cards) => {
    const game = stage().put('brute', 5).add(kind, 5).begin('human-action').willRoll(6, 6, 6, 6)
    expect(points(game.play(`brute-attack-${id}`))).toEqual([total, 0])
    expect(game.state.advantages.hand).toHaveLength(cards)
  })

  test('only a full six troglodytes score', () => {
    const game = stage().put('brute', 5).add('trog', 5, 3)
    game.own.slain.trog = 3
    const killing = (...dice: number[]) =>
      points(
        game
          .begin('human-action')
          .willRoll(...dice)
          .play('brute-attack-trogs5'),
      )
    expect([killing(6, 6, 1, 1), killing(6, 1, 1, 1)]).toEqual([
      [1, 0],
      [2, 0],
    ])
  })

  test('the point for water goes with the last token', () => {
    const game = stage().put('brute', 8).wound('brute', 1).wound('redeemer', 1).put('redeemer', 8)
    expect(points(game.begin('initiative').play('brute-water'))).toEqual([1, 0])
    expect(points(game.play('redeemer-water'))).toEqual([0, 0])
  })
})

describe('Exit for the Demon Player', () => {
  test('only troglodytes and Demons explore the exit zone, and only Humans the treasure', () => {
    const game = stage()
      .add('trog', 2)
      .add('searching-demon', 2)
      .add('hellhound', 2)
      .add('trog', 14)
    game.warrior('hound1').die = 3
    const explorations = () => game.ids().filter((id) => id.includes('explore'))
    game.begin('human-action')
    expect(explorations()).toEqual([])
    game.begin('demon-action')
    expect(explorations()).toEqual(['trog1-explore-w', 'demon1-explore-w'])
  })

  test('an ordinary troglodyte and a Demon each score 3, once', () => {
    const game = stage().add('trog', 1).add('tough-trog', 1).add('searching-demon', 1)
    game.put('sicaria1', 2).put('sicaria2', 2)
    game.begin('demon-action').play('trog1-explore-w', 'trog1-leave')
    expect(points(game)).toEqual([1, 3])
    expect(game.add('trog', 20).play('trog1-leave', 'trog2-to-20').ids()).not.toContain(
      'trog2-leave',
    )
    expect(points(game.put('demon1', 20).play('demon1-leave'))).toEqual([1, 6])
  })
})

describe('Limited Time', () => {
  test.each([
    [6, null],
    [7, 'human'],
  ])('after round %i the winner is %s', (round, winner) => {
    const game = stage()
    game.state.round = round
    expect(game.begin('demon-action').play('end').winner()).toBe(winner)
  })

  test('a dead Human is worth 1, and equal points are a draw', () => {
    const game = stage().put('brute', 5).wound('brute', 2, 3, 4, 5, 6).add('trog', 5)
    game.state.round = 7
    game.begin('demon-action').willRoll(6).play('trog1-attack-brute', 'end')
    expect([game.winner(), game.state.result?.scores]).toEqual(['draw', [1, 1]])
  })
})
