import { describe, expect, test } from 'vitest'
import { quickMove } from '../../../worker/engine/bot.ts'
import { facingZombie, HEROES, inHeroTurn, inZombieTurn, space, ZOMBIES } from './night.ts'

const holding = (card: string, more = {}) => inZombieTurn({ zombieHand: [card], ...more })
const drawing = (card: string, more = {}) => inZombieTurn({ zombieDeck: [card], ...more })
/** The north-west board, and its first building. */
const CHURCH = [2, 1]

describe('in fights', () => {
  test.each([
    [
      'urgh',
      [5, 5, 2, 1, 6],
      [
        [5, 5],
        [2, 1, 6],
      ],
    ],
    ['hate', [5, 5, 2, 1, 2], [[1, 2], [2]]],
    ['brains', [5, 5, 4], [[5, 5], [5]]],
  ])('%s saves a Zombie that would die', (card, dice, after) => {
    const game = facingZombie({ zombieHand: [card] }).fight(...dice)
    expect([game.dice(), game.hero().wounds]).toEqual([after, 1])
  })

  test('Resilient takes a Gun that has killed', () => {
    const game = facingZombie({ heroes: ['jake t1 revolver'], zombieHand: ['resilient'] })
      .go()
      .play('stay')
      .willRoll(6)
      .play('revolver-z1')
    expect([game.state.kills, game.items()]).toEqual([1, []])
  })

  test('Loss of Faith cancels Faith, or has a Weapon tested again', () => {
    const zombieHand = () => ['loss-of-faith']
    expect(
      inHeroTurn({ heroes: ['joseph t1'], hand: ['faith'], zombieHand: zombieHand() })
        .play('faith-joseph')
        .inPlay(),
    ).toEqual([])
    const game = facingZombie({ heroes: ['jake t1 crowbar'], zombieHand: zombieHand() }).order(
      ZOMBIES,
      'unbroken',
      'eager',
    )
    expect(game.fight(4, 1, 4, 6, 1).play('crowbar-jake').items()).toEqual([])
  })

  test('I Feel Kinda Strange turns a Hero at the next wound, however late', () => {
    const game = facingZombie({
      heroes: ['sam t1', 'jake t9'],
      zombies: ['t1', 't1'],
      zombieHand: ['strange'],
      state: { round: 9 },
    })
    game.fight(1, 2, 6, 1, 2, 6).play('fight-z2')
    expect([game.state.zombies.at(-1).was, game.step()]).toEqual(['sam', 'choose-entry'])
  })

  test('Unnecessary Self Sacrifice swaps a fight for a wound', () => {
    const game = holding('sacrifice', { heroes: ['jake t1', 'sam t1'], zombies: ['t1'] })
      .attack()
      .play('sacrifice')
    expect(game.hero('sam').wounds).toBe(1)
    expect(game.log()).not.toContain('fights a Zombie')
  })

  test('Cornered gives Zombies two dice, and Heroes the ties', () => {
    const game = holding('cornered', { zombies: ['t1'] })
      .play('cornered')
      .attack(4, 1, 4, 2, 3)
      .play('pass')
    expect([game.dice(), game.hero().wounds]).toEqual([
      [
        [4, 1],
        [4, 2, 3],
      ],
      0,
    ])
  })
})

describe('against moves', () => {
  test('Trip has a 5 rolled again', () => {
    expect(
      inHeroTurn({ zombieHand: ['trip'], dice: [5, 2] }).play('go-jake').state.activation.steps,
    ).toBe(2)
  })

  test.each([
    ['', 'h6'],
    [' keys', 'h5'],
    [' axe', 'h5'],
  ])('Locked Door leaves Jake%s at %s', (item, at) => {
    const game = inHeroTurn({
      heroes: [`jake t1${item}`],
      zombies: ['g6'],
      zombieHand: ['locked-door'],
    })
    expect(game.go('jake', 2).play('to-h5').at('jake')).toBe(at)
  })

  test.each([
    ['jake h6', false],
    ['jake h6 torch', true],
    ['jake h6 lighter', true],
    ['rachelle h6', true],
  ])('Lights Out: %s gets past the first square: %s', (hero, passes) => {
    const game = holding('lights-out', { heroes: [hero] })
      .play('lights-out-church')
      .until('choose-hero')
    expect(game.go(hero.split(' ')[0], 2).ids().includes('to-h4')).toBe(passes)
  })

  test('Heavy Rain slows a Hero who starts outdoors', () => {
    const steps = (at) =>
      drawing('rain', { heroes: [`jake ${at}`] })
        .until('choose-hero')
        .go('jake', 3).state.activation.steps
    expect([steps('t1'), steps('h5')]).toEqual([2, 3])
  })

  test('Overconfidence pins a Hero until a lost fight and a 4', () => {
    const game = holding('overconfidence', { zombies: ['t1'] })
      .play('overconfidence-jake')
      .attack(5, 1, 2)
      .until('choose-hero')
      .go('jake', 6)
    expect(game.ids()).toEqual(['stay'])
    expect(game.play('stay').willRoll(1, 2, 6, 4).play('fight-z1').inPlay()).toEqual([])
  })

  test('I’ve Got to Get to the... bars searching until the Hero gets there', () => {
    const game = holding('errand', { heroes: ['jake e7'] })
      .willRoll(...CHURCH)
      .play('errand-jake')
      .until('choose-hero')
      .go('jake', 6)
    expect(game.ids()).not.toContain('search')
    expect(game.play('to-h5').inPlay()).toEqual([])
  })
})

describe('at the start and the end of the turn', () => {
  test('Shamble moves a Zombie by a die', () => {
    expect(
      holding('shamble', { zombies: ['d4'] })
        .play('march')
        .willRoll(3)
        .play('shamble-z1', 'to-t1')
        .at('z1'),
    ).toBe('t1')
  })

  test('Relentless Advance is an extra step', () => {
    const game = holding('relentless', { zombies: ['t9'] })
      .willRoll(1)
      .play('relentless', 'z1-t5', 'march', 'z1-t1')
    expect(game.at('z1')).toBe('t1')
  })

  test('There’s Too Many lifts Zombies once the pool is empty', () => {
    const game = holding('too-many', { zombies: Array(13).fill('t9') })
      .attack()
      .willRoll(2)
    game.play('too-many', 'at-d4', 'lift-z1', 'spread')
    expect(game.state.zombies.filter(({ at }) => at !== space('t9'))).toHaveLength(2)
  })

  test('This Can’t Be Happening costs a die until the Hero has company', () => {
    const game = holding('denial', { heroes: ['jake t1', 'sam t1'] }).play('denial-jake')
    expect(game.view().heroes[0].dice).toBe(1)
    expect(game.until('choose-hero').go().inPlay()).toEqual([])
  })

  test('Teen Angst costs a Student a die in company', () => {
    const dice = (at) =>
      holding('angst', { heroes: ['billy t1', `sam ${at}`] })
        .play('angst-billy')
        .view().heroes[0].dice
    expect([dice('t1'), dice('t2')]).toEqual([1, 2])
  })

  test('Haunted by the Past makes a Hero Strange, and keeps Townsfolk away', () => {
    const game = inZombieTurn({
      heroes: ['sam t1'],
      wounds: { sam: 1 },
      hand: ['brody'],
      zombieHand: ['haunted', 'distrust'],
    })
    expect(game.ids()).not.toContain('distrust-sam')
    expect(game.play('haunted-sam', 'distrust-sam').until('choose-hero').ids()).toEqual(['go-sam'])
  })

  test.each(['distrust-all', 'distrust-jake'])('I Don’t Trust ’em stops exchanges: %s', (use) => {
    const game = holding('distrust', { heroes: ['jake t1 bat', 'sam t1'] })
      .play(use)
      .until('choose-hero')
    expect(game.go('sam').play('stay').ids()).toEqual(['go-jake'])
  })

  test.each([
    ['last-night', 'last-night-jake-becky', ['go-sam']],
    ['bickering', 'bickering-t1', ['end-turn']],
  ])('%s costs Heroes their turn', (card, use, ids) => {
    const game = holding(card, { heroes: ['jake t1', 'becky t1', 'sam t1'], wounds: { sam: 1 } })
      .until('close-turn')
      .play(use, 'end-turn')
    expect(game.ids()).toEqual(ids)
    expect(game.until('march').hero('sam').wounds).toBe(1)
  })

  test('My God, He’s a Zombie places a Zombie, or removes a Townsfolk on 4', () => {
    expect(holding('hes-a-zombie').play('hes-a-zombie-t2').view().zombies[0].at).toBe('t2')
    const game = inHeroTurn({
      hand: ['brody'],
      wounds: { jake: 1 },
      zombieHand: ['hes-a-zombie'],
      dice: [4],
    }).play('brody-jake')
    expect([game.hero().wounds, game.state.discards.heroes]).toEqual([1, []])
  })

  test('the bot keeps My God, He’s a Zombie for Townsfolk, unless a Hero is near death', () => {
    const move = (jake) => {
      const { game, state } = holding('hes-a-zombie', {
        hand: ['faith', 'faith'],
        wounds: { jake },
      })
      return quickMove(game, state, ZOMBIES, 1)
    }
    expect([move(0), move(2)]).toEqual(['march', expect.stringMatching(/^hes-a-zombie/)])
  })

  test('Loss of Faith, declared as the turn ends, removes a Faith that remains in play', () => {
    const game = holding('loss-of-faith', { heroes: ['joseph t1'], inPlay: ['faith joseph'] })
    expect(game.until('close-turn').play('loss-of-faith-30', 'end-turn', 'pass').inPlay()).toEqual(
      [],
    )
  })

  test('There’s No Time removes a Hero discard', () => {
    expect(
      holding('no-time', { discards: ['bat', 'keys'] }).play('no-time-keys').state.discards.heroes,
    ).toEqual(['bat'])
  })
})

describe('played at once', () => {
  test('a building that is Taken Over fills with Zombies, and is shut', () => {
    const game = drawing('taken', { heroes: ['jake g4', 'sam h6'], dice: CHURCH })
    expect(game.state.zombies).toHaveLength(5)
    expect(game.play('march').ids()).toEqual(['halt'])
    game.until('choose-hero').go()
    expect(game.ids()).not.toContain('search')
    expect(game.play('to-f4').go('sam').ids()).not.toContain('to-h5')
  })

  test('Oh the Horror draws three, which are discarded down next turn', () => {
    const game = drawing('horror')
    expect(game.state.hands[ZOMBIES]).toHaveLength(6)
    expect(game.until('discard-and-draw').state.hands[ZOMBIES]).toHaveLength(4)
  })

  test('Surprise Attack finds only a Hero indoors', () => {
    expect(drawing('surprise', { heroes: ['sam t1', 'jake h5'] }).view().zombies).toMatchObject([
      { at: 'h5' },
    ])
    expect(drawing('surprise').state.zombies).toEqual([])
  })

  test('New Spawning Pit adds a pit', () => {
    const game = drawing('new-pit', { dice: CHURCH }).play('at-h4')
    expect(game.attack().ids()).toContain('at-h4')
  })

  test('A Town Overrun discards ten, and wins by taking the last card', () => {
    expect(drawing('overrun').state.decks.heroes).toHaveLength(20)
    expect(drawing('overrun', { deck: Array(10).fill('bat') }).winner()).toBe('zombies')
  })

  test('Living Nightmare drains the deck, and gives Zombie Heroes two dice', () => {
    expect(
      drawing('nightmare').until('choose-hero').until('march').state.decks.heroes,
    ).toHaveLength(28)
    expect(
      facingZombie({ zombies: ['t1 sam'], inPlay: ['nightmare'] })
        .fight()
        .dice()[1],
    ).toHaveLength(3)
  })

  test('Night That Never Ends returns every copy of one card to each deck', () => {
    const discards = { heroes: ['bat', 'axe', 'bat'], zombies: ['urgh', 'hate', 'urgh'] }
    const game = drawing('endless-night', { state: { discards } }).play('return-urgh')
    expect(game.state.discards).toEqual({ heroes: ['axe'], zombies: ['hate', 'endless-night'] })
    expect(game.state.hands[HEROES]).toEqual([])
  })

  test('Rotten Bodies may take the other player’s Zombies, but no Zombie Hero', () => {
    const zombies = [
      { id: 1, seat: 0, at: space('t9') },
      { id: 2, seat: 1, at: space('t9') },
      { id: 3, seat: 0, at: space('t9'), was: 'sam' },
    ]
    const game = drawing('rotten', { players: 4, dice: [1], state: { zombies } })
    expect(game.ids()).toEqual(['lift-z1', 'lift-z2'])
  })

  test('Rotten Bodies returns Zombies to the pool, and the rest cannot die', () => {
    const game = drawing('rotten', { zombies: ['t1', 't9'], dice: [1] })
      .play('lift-z2')
      .attack(5, 5, 1)
      .play('pass')
    expect([game.state.zombies.length, game.state.kills]).toEqual([1, 0])
  })
})
