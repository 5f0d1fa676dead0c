import { describe, expect, test } from 'vitest'
import { lastNightOnEarth } from '../../../worker/games/last-night-on-earth/game.ts'
import { townOf } from '../../../worker/games/last-night-on-earth/town/town.ts'
import { simulatedGame } from '../../support/simulated-game.ts'
import { Sitting, setupFor } from '../../support/sitting.ts'
import { facingZombie, inHeroTurn, inZombieTurn, space, ZOMBIES } from './night.ts'

test.each(lastNightOnEarth.scenarios)('$id changes hands at most twice a round', ({ id }) => {
  const { handOvers } = simulatedGame(lastNightOnEarth, setupFor(lastNightOnEarth, id), 2)
  expect(Math.max(...handOvers.slice(1))).toBe(2)
})

describe('the standard scenarios', () => {
  test('Die Zombies, Die! ends with the 15th kill or the second death', () => {
    const scenario = 'die-zombies-die'
    expect(
      facingZombie({ scenario, state: { kills: 14 } })
        .fight(5, 5, 1)
        .winner(),
    ).toBe('heroes')
    const lost = facingZombie({ scenario, wounds: { jake: 2 }, state: { dead: ['sam'] } }).fight(
      1,
      2,
      6,
    )
    expect([lost.winner(), lost.state.zombies.length]).toEqual(['zombies', 1])
  })

  test('the truck leaves when it is fuelled, with two Heroes and the Keys', () => {
    const leaving = (other) =>
      inHeroTurn({ heroes: ['jake t5 gasoline', other] })
        .play('fuel-jake')
        .until('march')
        .winner()
    expect(['sam t5 keys', 'sam t5', 'sam t1 keys'].map(leaving)).toEqual(['heroes', null, null])
  })

  test('the truck can be fuelled among Zombies, where a Youth could not rest', () => {
    const game = inHeroTurn({
      heroes: ['billy t5 gasoline'],
      zombies: ['t5'],
      wounds: { billy: 1 },
    })
    expect(game.ids()).toEqual(['go-billy', 'fuel-billy'])
    expect(game.play('fuel-billy').state.truck).toEqual({ fuelled: true })
  })

  test('Townsfolk go face up, and four of them win when time ends', () => {
    const scenario = 'save-the-townsfolk'
    const lastRound = (card) =>
      inHeroTurn({
        scenario,
        heroes: ['sam h5'],
        deck: [card, 'bat'],
        state: { round: 16, rescued: ['hyde', 'sty', 'jeb'] },
      })
        .go('sam')
        .play('search', 'end-turn')
        .winner()
    expect(['gomez', 'bat'].map(lastRound)).toEqual(['heroes', 'zombies'])
  })

  test('a Townsfolk that is played no longer counts', () => {
    const game = inHeroTurn({
      scenario: 'save-the-townsfolk',
      wounds: { jake: 1 },
      state: { rescued: ['brody'] },
    })
    expect(game.play('brody-jake').state.rescued).toEqual([])
  })
})

describe('The Ritual', () => {
  const scenario = 'the-ritual'
  const ritual = () => ({
    circle: space('t1'),
    used: false,
    crossInChurch: true,
    book: 2,
    amulet: 5,
  })
  const night = (setting = {}, state = {}) =>
    inHeroTurn({ scenario, ...setting, state: { ritual: ritual(), ...state } })
  function deployed(seed: number) {
    const game = new Sitting(lastNightOnEarth, scenario, { seed })
    while (game.step() !== 'deploy') game.play(game.ids()[0])
    return game
  }

  test.each([1, 2, 3])('set-up %i follows the scenario sheet', (seed) => {
    const game = deployed(seed)
    const { tokens, freeSearches, heroes, zombies, numbers, boards } = game.state
    const town = townOf(game.state)
    expect([...boards].sort().join('')).toBe('12345678')
    expect(heroes[0]).toMatchObject({ id: 'joseph', at: space('t5'), items: [], rooted: true })
    expect(game.view().heroes.map(({ at }) => at[0])).toEqual(Array(7).fill('t'))
    expect(game.log().match(/ finds /g).length).toBeGreaterThanOrEqual(18)
    expect(zombies.map(({ at }) => at)).toEqual(town.squaresOf('church'))
    expect(tokens.slice(0, 4).map((id) => town.building(id).slot)).toEqual([4, 5, 6, 7])
    expect(new Set([...tokens, ...freeSearches, 'church']).size).toBe(21)
    expect([tokens.length, freeSearches.length, numbers.toSorted()]).toEqual([
      6,
      14,
      [1, 2, 3, 4, 5, 6],
    ])
    expect(game.state.ritual.book).not.toBe(game.state.ritual.amulet)
    expect(game.ids()).not.toContain('circle-t5')
    game.willRoll(1, 2, 3).play('ready', 'spread')
    expect([game.state.doors.length, game.state.zombies.at(11).id]).toEqual([2, 12])
    expect(game.log()).toContain('6 Zombies to start with')
  })

  test('an extra door may join two buildings', () => {
    const game = deployed(1)
    game.state.boards = '35162478'
    game.play('door-i4-j4')
    expect(townOf(game.state).walkable(space('i4'))).toContain(space('j4'))
  })

  test('a second die picks the ring, and a building with a token is not Taken Over', () => {
    const taken = (dice, tokens = []) =>
      inZombieTurn({ scenario, zombieDeck: ['taken'], dice, state: { tokens } }).state.effects[0]
        .building
    expect(taken([2, 3, 4])).toBe('police-station')
    expect(taken([2, 4, 1])).toBe('junkyard')
    expect(taken([2, 4, 1, 3], ['junkyard'])).toBe('bank')
  })

  test.each([
    [2, ['book']],
    [5, ['amulet']],
    [3, []],
  ])('token %i is turned over by a Search', (number, items) => {
    const game = night({ heroes: ['jake d7'] }, { tokens: ['police-station'], numbers: [number] })
      .go()
      .play('token')
    expect([game.items(), game.state.tokens]).toEqual([items, []])
  })

  test('a Free Search follows a move, once', () => {
    const game = night({ heroes: ['sam f7'] }, { freeSearches: ['police-station'] })
      .go('sam')
      .play('to-e7', 'free-search')
    expect([game.items('sam'), game.state.freeSearches]).toEqual([['ammo'], []])
  })

  test('the Cross is searched for, adds a die and makes its holder Holy', () => {
    const game = night({ heroes: ['jake h5'], hand: ['faith'] })
      .go()
      .play('take-cross')
    expect(game.view().heroes[1].dice).toBe(3)
    expect(game.play('faith-jake').state.effects[0].until).toBe('cancelled')
  })

  test('the Amulet adds health, and stays with a Hero who needs it', () => {
    const game = night({ heroes: ['jake t5 amulet'], wounds: { jake: 3 } })
      .go()
      .play('stay')
    expect([game.view().heroes[1].health, game.step()]).toEqual([4, 'choose-hero'])
  })

  test('the Book wins ties, and wounds unseen Zombies within 2 on a 5', () => {
    expect(
      night({ heroes: ['jake t1 book'], zombies: ['t1'] })
        .fight(4, 1, 4)
        .hero().wounds,
    ).toBe(0)
    const game = night({ heroes: ['jake t1 book'], zombies: ['g5', 't9', 'g4'] })
      .go()
      .play('stay')
      .willRoll(5, 4)
      .play('read-book')
    expect([game.state.zombies.map(({ id }) => id), game.diceLeft]).toEqual([[2, 3], []])
  })

  test('a dead Hero always rises and is replaced, and leaves an Artifact to a passer-by', () => {
    const game = night(
      { heroes: ['jake h5 cross', 'billy h6'], zombies: ['h5'], wounds: { jake: 2 } },
      { round: 12 },
    )
    game.fight(1, 2, 3, 6, 2).play('pass', 'town-square')
    expect([game.state.zombies[1].was, game.state.heroes.at(-1).items.length]).toEqual(['jake', 4])
    game.state.zombies = []
    expect(game.go('billy').play('to-h4').items('billy')).toEqual(['cross'])
  })

  test('the active Hero picks up an Artifact that falls in the same space', () => {
    const game = night({ heroes: ['jake t9 dynamite lighter', 'sam t9 cross'], zombies: ['t9'] })
    game.go().play('stay').willRoll(2, 1, 5).play('dynamite-t9', 'town-square')
    expect([game.items(), game.state.dropped]).toEqual([['lighter', 'cross'], []])
  })

  test('Father Joseph at once takes an Artifact that falls at the Table', () => {
    const game = night({ heroes: ['jake t5 cross'], zombies: ['t5'], wounds: { jake: 2 } })
    expect(game.fight(1, 2, 3, 6).play('pass').items('joseph')).toEqual(['cross'])
  })

  test('Faith leaves a Hero who hands over the last Artifact', () => {
    const game = night({ heroes: ['jake t5 cross'], inPlay: ['faith jake'] })
    expect(game.go().play('stay', 'give-cross-jake-joseph').inPlay()).toEqual([])
  })

  test('the Church is Taken Over only once the Cross has gone', () => {
    const taken = (crossInChurch) =>
      inZombieTurn({
        scenario,
        zombieDeck: ['taken'],
        dice: [2, 1, 1, 4],
        state: { ritual: { ...ritual(), crossInChurch } },
      }).state.effects[0].building
    expect([true, false].map(taken)).toEqual(['police-station', 'church'])
  })

  test('the Circle may be used in mid-fight, but not in the Zombie Turn', () => {
    const game = night({ zombies: ['t1'] })
      .fight(1, 2, 6, 4)
      .play('holy-fire')
    expect([game.state.kills, game.hero().wounds]).toEqual([1, 0])
    const attacked = inZombieTurn({ scenario, zombies: ['t1'], state: { ritual: ritual() } })
    expect(attacked.askEverything([1]).attack(1, 2, 6).hero().wounds).toBe(1)
  })

  test('a card that costs Father Joseph his turn costs the Circle too', () => {
    const game = inZombieTurn({
      scenario,
      heroes: ['jake t5', 'sam t1'],
      zombieHand: ['bickering'],
    })
    game.until('close-turn').play('bickering-t5', 'end-turn')
    expect(game.ids()).toEqual(['circle-cancel', 'pass'])
    expect(game.play('pass').ids()).toEqual(['go-sam'])
  })

  test('the fourth death loses, though every Hero is replaced', () => {
    const game = night(
      { zombies: ['t1'], wounds: { jake: 2 } },
      { dead: ['sam', 'billy', 'sally'] },
    )
    expect(game.fight(1, 2, 6).play('pass').winner()).toBe('zombies')
  })

  test('two Zombie players have 11 and 10 figures', () => {
    expect(night({ players: 5 }).view().pools).toEqual([11, 10])
  })

  test('Father Joseph never acts, but takes Items, cards and nursing', () => {
    const game = night({
      heroes: ['becky t5 bat'],
      hand: ['recovery'],
      wounds: { joseph: 2 },
      inPlay: ['rain'],
    })
    expect(game.ids().filter((id) => id.includes('joseph'))).toEqual(['recovery-joseph'])
    game.play('recovery-joseph').go('becky').play('stay', 'give-bat-becky-joseph').until('march')
    expect([game.items('joseph'), game.hero('joseph').wounds]).toEqual([['bat'], 0])
  })

  test('Father Joseph is attacked, wins ties, and loses the game by dying', () => {
    const attacked = (...dice) =>
      inZombieTurn({ scenario, zombies: ['t9'], wounds: { joseph: 2 } })
        .attack(...dice)
        .until('close-turn')
    expect([attacked(4, 1, 4).winner(), attacked(4, 1, 5).winner()]).toEqual([null, 'zombies'])
  })

  test('his own turn starts with the Hero Turn', () => {
    expect(night({ heroes: ['jake t5'], inPlay: ['denial joseph'] }).inPlay()).toEqual([])
  })

  test('the Circle moves to any outer space of the square, as its one use of the turn', () => {
    const game = night({ zombies: ['t9'] })
    expect(game.ids().filter((id) => id.startsWith('circle-to'))).toHaveLength(7)
    expect(game.play('circle-to-t9').ids()).toEqual(['go-jake'])
  })

  test('Holy Fire kills on 4, or on 3 while Father Joseph has the Book, and spares Heroes', () => {
    const burning = (items) => {
      const game = night({ zombies: ['t1 sam', 'h6', 't9'], dice: [4, 3] })
      game.hero('joseph').items = items
      return [game.play('holy-fire').state.kills, game.hero().wounds]
    }
    expect([burning([]), burning([{ card: 'book' }])]).toEqual([
      [1, 0],
      [2, 0],
    ])
  })

  test('the Circle cancels on 4 a card in play, or one played in the Hero Turn', () => {
    expect(
      [3, 4].map((die) =>
        night({ inPlay: ['rain'], dice: [die] })
          .play('circle-cancel-30')
          .inPlay(),
      ),
    ).toEqual([['rain'], []])
    const game = night({ zombieHand: ['trip'], dice: [6, 4] }).play('go-jake', 'circle-cancel')
    expect([game.state.activation.steps, game.state.discards.zombies]).toEqual([6, ['trip']])
  })

  test('an unused Circle fires as the turn ends', () => {
    expect(
      night({ zombies: ['t2'] })
        .go()
        .play('stay')
        .willRoll(4)
        .play('end-turn').state.kills,
    ).toBe(1)
  })

  test('Zombies spawn without a check, up to 21', () => {
    const game = inZombieTurn({ scenario, zombies: Array(19).fill('a1') })
      .attack(6)
      .play('spread')
    expect([game.state.zombies.length, game.view().pools[ZOMBIES]]).toEqual([21, 0])
  })

  test('all three Artifacts in the middle win at once, and midnight loses', () => {
    expect(
      night({ heroes: ['jake t1 cross', 'sam t5 book amulet'] })
        .go()
        .play('to-t5')
        .winner(),
    ).toBe('heroes')
    expect(night({}, { round: 18 }).until('march').winner()).toBe('zombies')
  })
})
