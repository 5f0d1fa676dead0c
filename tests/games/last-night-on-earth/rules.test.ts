import { describe, expect, test } from 'vitest'
import { seededRandom, shuffled } from '../../../worker/engine/luck.ts'
import { cardsOf } from '../../../worker/games/last-night-on-earth/components/card.ts'
import { HERO_CARDS } from '../../../worker/games/last-night-on-earth/components/hero-deck.ts'
import { ZOMBIE_CARDS } from '../../../worker/games/last-night-on-earth/components/zombie-deck.ts'
import { canTarget } from '../../../worker/games/last-night-on-earth/town/sight.ts'
import { Town } from '../../../worker/games/last-night-on-earth/town/town.ts'
import { facingZombie, HEROES, inHeroTurn, inZombieTurn, space, ZOMBIES } from './night.ts'

describe('the town', () => {
  test('in any layout nothing overlaps and a Hero can walk everywhere', () => {
    const random = seededRandom(1)
    for (let layout = 0; layout < 60; layout++) {
      const boards = shuffled([...'12345678'], random)
        .slice(0, layout % 2 ? 8 : 4)
        .join('')
      const town = new Town({ boards, doors: [] })
      expect(new Set(town.spaces).size).toBe(layout % 2 ? 225 : 117)
      expect(town.spaces.filter((at) => town.walk(space('t5'), at) > 40)).toEqual([])
    }
  })

  test.each([
    ['through a wall that the shooter touches', 'g6', 'g4', true],
    ['not through a wall further off', 't1', 'g5', false],
    ['not from a square diagonal to the corner', 'f6', 'g5', false],
    ['into the Cornfield from next to it', 'n7', 'o6', true],
    ['not into the Cornfield from further', 't3', 'o6', false],
  ])('sight goes %s', (_, from, to, seen) => {
    expect(canTarget(new Town({ boards: '3516', doors: [] }), space(from), space(to), 3)).toBe(seen)
  })

  test('each deck has 40, 60 or 85 cards', () => {
    for (const deck of [HERO_CARDS, ZOMBIE_CARDS]) {
      expect(([1, 2, 3] as const).map((size) => cardsOf<string>(deck, size).length)).toEqual([
        40, 60, 85,
      ])
    }
  })
})

describe('the Hero Turn', () => {
  test('a building is entered only straight through a door', () => {
    expect(
      inHeroTurn({ heroes: ['jake h6'] })
        .go()
        .ids(),
    ).toContain('to-h5')
    const ids = inHeroTurn({ heroes: ['jake g6'] })
      .go()
      .ids()
    expect(ids).toContain('to-f5')
    expect(ids).not.toContain('to-g5')
    expect(ids).not.toContain('to-h5')
  })

  test('a Zombie’s space ends a move', () => {
    const ids = inHeroTurn({ heroes: ['jake h6'], zombies: ['h5'] })
      .go('jake', 2)
      .ids()
    expect(ids).toContain('to-h5')
    expect(ids).not.toContain('to-h4')
  })

  test('a Search puts an Event in a hand that the Zombies cannot see', () => {
    const game = inHeroTurn({ heroes: ['sam h5'], deck: ['scratch', 'bat'] })
      .go('sam')
      .play('search')
    expect(game.state.hands[HEROES]).toEqual(['scratch'])
    expect(game.log([ZOMBIES]) + JSON.stringify(game.view([ZOMBIES]))).not.toMatch(/scratch/i)
  })

  test('a Pick Up comes only from the discards', () => {
    expect(
      inHeroTurn({ heroes: ['jake d7'] })
        .go()
        .ids(),
    ).not.toContain('pick-up-shotgun')
    expect(
      inHeroTurn({ heroes: ['jake d7'], discards: ['shotgun'] })
        .go()
        .play('pick-up-shotgun')
        .items(),
    ).toEqual(['shotgun'])
  })

  test('a third Weapon must go, but a Signal Flare is no such Weapon', () => {
    const finding = (card) =>
      inHeroTurn({ heroes: ['sam h5 bat axe ammo'], deck: [card] })
        .go('sam')
        .play('search')
    expect(finding('crowbar').ids()).toEqual(['drop-bat', 'drop-axe', 'drop-crowbar'])
    expect(finding('flare').step()).toBe('choose-hero')
  })

  test('no Item serves two Heroes in one turn', () => {
    const game = inHeroTurn({ heroes: ['jake t1 revolver', 'sam t1'], zombies: ['t2'] })
    game
      .go()
      .play('stay')
      .willRoll(2)
      .play('revolver-z1')
      .go('sam')
      .play('stay', 'give-revolver-jake-sam')
    expect(game.items('sam')).toEqual(['revolver'])
    expect(game.ids()).not.toContain('revolver-z1')
  })

  test('every Hero player is waited for, and any may go first', () => {
    const game = inHeroTurn({ players: 3, heroes: ['jake t1', 'sam t2'] })
    game.hero('sam').seat = 2
    expect(game.waitingOn()).toEqual([1, 2])
    expect(game.go('sam').play('stay').waitingOn()).toEqual([1])
  })
})

describe('fights', () => {
  test.each([
    ['a tie wounds the Hero', [4, 2, 4], 1, 0],
    ['a win only fends the Zombie off', [5, 2, 4], 0, 0],
    ['a win with doubles kills', [5, 5, 4], 0, 1],
    ['doubles are nothing without a win', [3, 3, 4], 1, 0],
  ])('%s', (_, dice, wounds, kills) => {
    const game = facingZombie().fight(...dice)
    expect([game.hero().wounds, game.state.kills]).toEqual([wounds, kills])
  })

  test('Zombies are shared evenly, and the odd one goes to the healthiest', () => {
    const game = inZombieTurn({ heroes: ['jake t1', 'sam t1'], zombies: ['t1', 't1', 't1'] })
    game.attack(1, 1, 6, 1, 1, 6, 1, 1, 6).until('close-turn')
    expect([game.hero().wounds, game.hero('sam').wounds]).toEqual([1, 2])
  })

  test('an early death makes a Zombie Hero and brings a replacement', () => {
    const game = facingZombie({ heroes: ['jake t1 keys', 'sam t9'], wounds: { jake: 2 } })
      .fight(1, 2, 6)
      .play('town-square')
    expect(game.view().zombies[1]).toMatchObject({ at: 't1', health: 3, was: { id: 'jake' } })
    expect(game.state.discards.heroes).toEqual(['keys'])
    expect(game.view().heroes[1]).toMatchObject({ at: 't5', status: 'waiting' })
  })

  test('a replacement may arrive on any square of a Random Building', () => {
    const game = facingZombie({ wounds: { jake: 2 } }).fight(1, 2, 6, 2)
    game.willRoll(2, 1).play('building', 'to-i5')
    expect([game.at('billy'), game.items('billy')]).toEqual(['i5', []])
  })

  test('the healthiest Hero fights first', () => {
    const game = inZombieTurn({ heroes: ['billy t1', 'sam t9'], zombies: ['t1', 't9'] })
    const log = game.attack(1, 1, 6, 1, 1, 6).until('close-turn').log()
    expect(log.match(/\w+(?= fights a Zombie)/g)).toEqual(['Sam', 'Billy'])
  })

  test('a late death does neither, unless it was the player’s last Hero', () => {
    const dying = (heroes) =>
      facingZombie({ heroes, wounds: { jake: 2 }, state: { round: 3 } }).fight(1, 2, 6)
    expect(dying(['jake t1', 'sam t9']).state.zombies).toHaveLength(1)
    expect(dying(['jake t1']).state.zombies).toHaveLength(2)
  })

  test('asking stops the game for any card in hand, useful or not', () => {
    const game = facingZombie({ zombieHand: ['angst'] }).order(ZOMBIES, 'zombie-fight', 'ask')
    expect(game.fight(5, 2, 4).ids([ZOMBIES])).toEqual(['pass'])
  })

  test('an armed card is played when the order would keep it, or kept when it would play it', () => {
    expect(facingZombie({ zombieHand: ['urgh'] }).fight(5, 2, 4).state.hands[ZOMBIES]).toEqual([
      'urgh',
    ])
    expect(
      facingZombie({ zombieHand: ['urgh'] })
        .arm(ZOMBIES, 'urgh', 'useful')
        .fight(5, 2, 4).state.hands[ZOMBIES],
    ).toEqual([])
    expect(
      facingZombie({ zombieHand: ['urgh'] })
        .arm(ZOMBIES, 'urgh', 'never')
        .fight(5, 5, 4).state.kills,
    ).toBe(1)
  })
})

describe('the Zombie Turn', () => {
  test('Hunger draws a Zombie through a wall, and holds one that has a Hero', () => {
    const game = inZombieTurn({ heroes: ['jake g5'], zombies: ['g6', 'g5'] }).play('march')
    expect(game.ids()).toEqual(['advance', 'halt', 'z1-g5'])
    expect(game.play('halt').at('z1')).toBe('g5')
  })

  test('advancing the rest is one move that can be undone', () => {
    const game = inZombieTurn({ zombies: ['t9', 't9'] }).play('march', 'z1-t6', 'advance')
    expect([game.at('z1'), game.at('z2'), game.undoable]).toEqual(['t6', 't5', true])
  })

  test('a Zombie Hero moves half a die, and Hunger turns it on the way', () => {
    const game = inZombieTurn({ zombies: ['t9 sam'] })
      .play('march')
      .willRoll(3)
      .play('roll-z1')
    expect(game.ids()).toContain('to-t1')
    expect(game.ids()).not.toContain('to-t5')
  })

  test('the spawn check must beat the Zombies on the board, and pits fill evenly', () => {
    const checking = (dice) => inZombieTurn({ zombies: ['t9', 't9', 't9'], dice }).attack(5)
    expect(checking([1, 2]).step()).toBe('close-turn')
    const game = checking([2, 2]).play('at-d4')
    expect(game.ids()).not.toContain('at-d4')
    expect(game.play('spread').state.zombies).toHaveLength(8)
  })

  test('each of two Zombie players draws, moves and spawns in one visit', () => {
    const game = inZombieTurn({ players: 4, zombies: ['t9'], dice: [6] })
      .attack(5)
      .play('spread')
    expect([game.state.hands[0].length, game.state.zombies.length, game.waitingOn()]).toEqual([
      2,
      4,
      [0],
    ])
    expect(game.play('end-turn', 'march').ids([1])).toEqual(['halt'])
  })
})

describe('Hero abilities', () => {
  test('the Sheriff picks up a Revolver in any building', () => {
    const game = inHeroTurn({ heroes: ['sheriff h5'], discards: ['revolver'] }).go('sheriff')
    expect(game.play('pick-up-revolver').items('sheriff')).toEqual(['revolver'])
  })

  test.each([
    ['sheriff', 1],
    ['rachelle', 9],
  ])('%s arrives with a Revolver', (id, die) => {
    const game = facingZombie({ wounds: { jake: 2 }, deck: ['ammo', 'revolver'] }).fight(
      1,
      2,
      6,
      die,
    )
    expect(game.play('town-square').items(id)).toEqual(['revolver', 'ammo'])
  })

  test.each([
    ['billy', 3, 4],
    ['sam', 3, 2],
    ['sam', 1, 1],
  ])('%s rolls %i and moves %i', (id, die, steps) => {
    expect(inHeroTurn({ heroes: [`${id} t1`] }).go(id, die).state.activation.steps).toBe(steps)
  })

  test('Youth heals a wound instead of acting, away from Zombies', () => {
    const setting = { heroes: ['billy t1'], wounds: { billy: 1 } }
    const game = inHeroTurn(setting).play('rest-billy')
    expect([game.hero('billy').wounds, game.ids()]).toEqual([0, ['end-turn']])
    expect(facingZombie(setting).ids()).toEqual(['go-billy'])
  })

  test('Johnny wins a tie in a Blitz, and runs on', () => {
    const game = inHeroTurn({ heroes: ['johnny t1'], zombies: ['t5'] })
      .go('johnny', 2)
      .play('to-t5')
    expect(game.ids()).toEqual(['stay', 'blitz'])
    game.willRoll(4, 1, 4).play('blitz', 'to-t9')
    expect([game.hero('johnny').wounds, game.at('johnny')]).toEqual([0, 't9'])
  })

  test('Sally makes the Zombie roll again, once', () => {
    const game = facingZombie({ heroes: ['sally t1'] })
      .fight(4, 1, 6, 5)
      .play('lucky-sally')
    expect([game.dice(), game.hero('sally').wounds]).toEqual([[[4, 1], [5]], 1])
  })

  test('Jenny fights better on the farm, and her Weapons last longer', () => {
    expect(
      ['t1', 'o4', 'j4', 'n8'].map(
        (at) => inHeroTurn({ heroes: [`jenny ${at}`] }).view().heroes[0].dice,
      ),
    ).toEqual([2, 3, 3, 3])
    expect(
      facingZombie({ heroes: ['jenny t1 crowbar'] })
        .fight(4, 1, 4, 2)
        .play('crowbar-jenny')
        .items('jenny'),
    ).toEqual(['crowbar'])
  })

  test('Becky heals another Hero as the turn ends', () => {
    const game = inHeroTurn({
      heroes: ['becky t1', 'jake t1'],
      wounds: { becky: 1, jake: 2 },
    }).until('march')
    expect([game.hero('becky').wounds, game.hero().wounds]).toEqual([1, 1])
  })

  test('Jake keeps one of two cards', () => {
    const game = inHeroTurn({ heroes: ['jake h5'], deck: ['needed', 'bat'] })
      .go()
      .play('search', 'keep-bat')
    expect([game.items(), game.state.discards.heroes]).toEqual([['bat'], ['needed']])
  })

  test('Amanda gives a die to the others in her space', () => {
    expect(
      inHeroTurn({ heroes: ['amanda t1', 'jake t1', 'sam t2'] })
        .view()
        .heroes.map(({ dice }) => dice),
    ).toEqual([2, 3, 2])
  })

  test('Kenny carries six Items, three of them Weapons', () => {
    const game = inHeroTurn({ heroes: ['kenny h5 bat axe ammo ammo ammo'], deck: ['crowbar'] })
      .go('kenny')
      .play('search')
    expect([game.items('kenny').length, game.step()]).toEqual([6, 'choose-hero'])
  })

  test('Father Joseph fires no Gun, and cancels a card even as the wound kills him', () => {
    expect(
      facingZombie({ heroes: ['joseph t1 revolver'] })
        .go('joseph')
        .play('stay')
        .ids(),
    ).toEqual(['fight-z1'])
    const game = inHeroTurn({
      heroes: ['joseph t1'],
      wounds: { joseph: 2 },
      inPlay: ['rain'],
      dice: [3],
    }).play('spirit-joseph-30')
    expect([game.state.dead, game.inPlay()]).toEqual([['joseph'], []])
  })
})
