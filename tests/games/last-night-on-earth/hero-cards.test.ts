import { describe, expect, test } from 'vitest'
import { heroTurn } from '../../../worker/games/last-night-on-earth/heroes/turn.ts'
import { facingZombie, HEROES, inHeroTurn, inZombieTurn, Scene, ZOMBIES } from './night.ts'

function shooting(items: string, zombies: string[], shot: string, dice: number[], more = {}) {
  return inHeroTurn({ heroes: [`jake t1 ${items}`], zombies, ...more })
    .go()
    .play('stay')
    .willRoll(...dice)
    .play(shot)
}

const wielding = (items: string, more = {}) =>
  facingZombie({ heroes: [`jake t1 ${items}`], ...more })

describe('Items', () => {
  test.each([
    ['a Revolver hits on 4', 'revolver', ['t9'], 'revolver-z1', [4], 1, ['revolver']],
    ['a Revolver is empty on 1', 'revolver', ['t9'], 'revolver-z1', [1], 0, []],
    [
      'a Pump Shotgun hits each Zombie on 3',
      'shotgun',
      ['t9', 't9'],
      'shotgun-t9',
      [3, 2, 3],
      1,
      ['shotgun'],
    ],
    ['a Pump Shotgun is empty on 2', 'shotgun', ['t9'], 'shotgun-t9', [6, 2], 1, []],
    ['a Signal Flare kills even a Zombie Hero', 'flare', ['t9 sam'], 'flare-z1', [2], 1, []],
    [
      'Dynamite kills on 2',
      'dynamite lighter',
      ['t9', 't9'],
      'dynamite-t9',
      [2, 1],
      1,
      ['lighter'],
    ],
  ])('%s', (_, items, zombies, shot, dice, kills, left) => {
    const game = shooting(items, zombies, shot, dice)
    expect([game.state.kills, game.items()]).toEqual([kills, left])
  })

  test('Dynamite needs Fire, and kills a Hero on 5', () => {
    expect(wielding('dynamite').go().play('stay').ids()).toEqual(['fight-z1'])
    expect(shooting('dynamite torch', ['t1'], 'dynamite-t1', [1, 5]).state.dead).toEqual(['jake'])
  })

  test('Ammo goes in place of a Gun', () => {
    expect(shooting('revolver ammo', ['t9'], 'revolver-z1', [1]).play('drop-ammo').items()).toEqual(
      ['revolver'],
    )
  })

  test('a Baseball Bat adds dice until it breaks', () => {
    const game = wielding('bat').fight(1, 2, 4, 5, 3, 5, 2).play('bat-jake', 'bat-jake')
    expect([game.state.kills, game.items()]).toEqual([1, []])
  })

  test('a Meat Cleaver kills on a 6, before any answer', () => {
    expect(wielding('cleaver', { zombieHand: ['hate'] }).fight(6, 1, 6).state.kills).toBe(1)
  })

  test('a Pitchfork rolls chosen dice again, and lasts longer beside a Torch', () => {
    const using = (items) => wielding(items).fight(1, 2, 4, 6, 2).play('pitchfork-jake-1')
    expect(using('pitchfork').dice()).toEqual([[2, 6], [4]])
    expect([using('pitchfork').items(), using('pitchfork torch').items()]).toEqual([
      [],
      ['pitchfork', 'torch'],
    ])
  })

  test('a Fire Axe cancels a Fight card, which is still the Zombie’s only one', () => {
    const game = wielding('axe', { zombieHand: ['urgh', 'hate'] })
      .fight(5, 5, 4, 3)
      .play('axe-jake')
    expect([game.state.kills, game.items(), game.state.hands[ZOMBIES]]).toEqual([1, [], ['hate']])
  })

  test('a Chainsaw kills what it beats, and a loss costs it or Gasoline', () => {
    expect(wielding('chainsaw').fight(1, 2, 4, 5).play('chainsaw-jake').state.kills).toBe(1)
    expect(wielding('chainsaw').fight(1, 2, 4, 3).play('chainsaw-jake').items()).toEqual([])
    expect(
      wielding('chainsaw gasoline')
        .fight(1, 2, 4, 3)
        .play('chainsaw-jake', 'drop-gasoline')
        .items(),
    ).toEqual(['chainsaw'])
  })

  test('a Welding Torch rolls one die again, repeatedly', () => {
    const game = wielding('welding-torch')
      .fight(1, 2, 4, 3, 6, 5, 1)
      .play('welding-torch-jake-1', 'welding-torch-jake-2')
    expect([game.dice(), game.items()]).toEqual([[[3, 5], [4]], []])
  })

  test.each([
    ['a Crowbar wins a tie', 'crowbar', 'crowbar-jake'],
    ['a Torch makes the Zombie roll again', 'torch', 'torch-jake'],
    ['a Fire Extinguisher calls a fight off', 'extinguisher', 'extinguisher-stop-jake'],
  ])('%s', (_, item, use) => {
    const game = wielding(item).fight(4, 1, 4, 1).play(use)
    expect([game.hero().wounds, game.items(), game.state.fight]).toEqual([0, [], null])
  })

  test('a Fire Extinguisher pushes the Zombies nearby', () => {
    const game = wielding('extinguisher', { zombies: ['t1', 'h6', 't9'] }).play(
      'extinguisher-push-jake',
      'to-t2',
      'to-g5',
    )
    expect(['z1', 'z2', 'z3'].map((id) => game.at(id))).toEqual(['t2', 'g5', 't9'])
  })

  test('Keys draw two cards indoors', () => {
    expect(
      inHeroTurn({ heroes: ['jake h5 keys'] })
        .go()
        .play('keys-jake')
        .items(),
    ).toEqual(['ammo', 'ammo'])
  })

  test('a First Aid Kit fully heals a Hero next to it', () => {
    const game = inHeroTurn({
      heroes: ['jake t1 first-aid', 'sam t2', 'billy t9'],
      wounds: { sam: 3, billy: 1 },
    })
    expect(game.ids()).not.toContain('first-aid-jake-billy')
    expect(game.play('first-aid-jake-sam').hero('sam').wounds).toBe(0)
  })

  test.each(['lighter', 'revolver'])(
    'Gasoline is spilt on the move, and set off by a %s',
    (item) => {
      const game = inHeroTurn({ heroes: [`jake t5 gasoline ${item}`], zombies: ['t9', 't8', 't6'] })
      game.go().play('gasoline-jake-t9', 'to-t1').willRoll(4, 3, 2).play(`${item}-gas-t9`)
      expect([game.state.zombies.map(({ id }) => id), game.state.gas]).toEqual([[3], []])
    },
  )

  test('Old Betsy holds Zombies for a turn, and then until one rolls 5', () => {
    const setting = { heroes: ['jake t1 betsy'], zombies: ['t5', 't5'] }
    const now = inZombieTurn(setting).arm(HEROES, 'betsy', 'useful').play('march')
    expect(now.ids()).toEqual(['halt'])
    const later = inHeroTurn(setting)
      .play('betsy-jake-t5')
      .until('march')
      .willRoll(4, 5)
      .play('advance')
    expect([later.at('z1'), later.at('z2'), later.state.betsy]).toEqual(['t5', 't1', null])
  })

  test('Old Betsy may stand in an empty space', () => {
    const game = inHeroTurn({ heroes: ['jake t1 betsy'] }).play('betsy-jake', 'at-t9')
    expect([game.view().markers.find(({ kind }) => kind === 'betsy').at, game.items()]).toEqual([
      't9',
      [],
    ])
  })

  test('two copies of an Item or an Event are offered once', () => {
    const game = wielding('bat bat', { hand: ['faith', 'faith'] }).fight(1, 2, 4)
    expect(game.ids()).toEqual(['faith-jake', 'bat-jake', 'pass'])
  })
})

describe('Events', () => {
  test.each(['hyde', 'sty'])('%s turns any die either way, even past 6', (card) => {
    const turning = (use) =>
      facingZombie({ hand: [card] })
        .fight(1, 2, 6)
        .play(`${card}-${use}`)
        .dice()
    expect(['zombie-up-6', 'zombie-down-6', 'hero-up-2', 'hero-down-1'].map(turning)).toEqual([
      [[1, 2], [7]],
      [[1, 2], [5]],
      [[1, 3], [6]],
      [[0, 2], [6]],
    ])
  })

  test('a player with no Hero left still plays Events', () => {
    const game = new Scene({ scenario: 'die-zombies-die', players: 3, wounds: { jake: 1 } })
    game.state.hands[2] = ['recovery']
    game.askEverything([2]).runSteps(heroTurn())
    expect(game.waitingOn()).toEqual([2])
    expect(game.play('recovery-jake-s2').hero().wounds).toBe(0)
  })

  test('Recovery heals one wound, by itself before a fight that could kill', () => {
    expect(
      inHeroTurn({ hand: ['recovery'], wounds: { jake: 2 } })
        .play('recovery-jake')
        .hero().wounds,
    ).toBe(1)
    expect(
      inZombieTurn({ zombies: ['t1'], hand: ['recovery'], wounds: { jake: 2 } })
        .attack(1, 2, 6)
        .hero().wounds,
    ).toBe(2)
  })

  test('Get Back You Devils kills a beaten Zombie', () => {
    expect(
      facingZombie({ hand: ['get-back'] })
        .fight(5, 2, 4)
        .play('get-back').state.kills,
    ).toBe(1)
  })

  test('Faith adds a die at once, and remains only on a Holy Hero', () => {
    const game = facingZombie({ hand: ['faith'] })
      .fight(1, 2, 4, 5)
      .play('faith-jake')
    expect(game.dice()).toEqual([[1, 2, 5], [4]])
    expect(game.until('march').inPlay()).toEqual([])
    const holy = inHeroTurn({ heroes: ['joseph t1'], hand: ['faith', 'faith'] }).play(
      'faith-joseph',
      'faith-joseph',
    )
    expect(holy.until('march').inPlay()).toEqual(['faith'])
  })

  test('At Last cancels a card in play, only before anyone has moved', () => {
    const setting = { hand: ['at-last'], inPlay: ['rain'] }
    expect(inHeroTurn(setting).play('at-last-30').state.discards.zombies).toEqual(['rain'])
    expect(inHeroTurn(setting).go().play('stay').ids()).toEqual(['end-turn'])
  })

  test('Just a Scratch is kept for a fatal wound', () => {
    const bitten = (wounds) =>
      inZombieTurn({ zombies: ['t1'], hand: ['scratch'], wounds: { jake: wounds } }).attack(1, 2, 6)
    expect([bitten(0).hero().wounds, bitten(2).hero().wounds]).toEqual([1, 2])
  })

  test.each([
    ['billy', 'hyde', 'hyde-stop', 0],
    ['jake', 'hyde', 'hyde-hero-up-3', 1],
    ['jake', 'sty', 'sty-zombie-down-4', 0],
    ['jake', 'taylor', 'taylor-stop', 0],
    ['jake', 'gomez', 'gomez-reroll', 0],
    ['jake', 'jeb', 'jeb-die-jake', 0],
  ])('%s is saved by %s: %s', (id, card, use, kills) => {
    const [own, extra] = kills ? [[4, 3, 3], 1] : [[4, 3, 4], card === 'jeb' ? 6 : 1]
    const game = facingZombie({ heroes: [`${id} t1`], hand: [card] }).order(
      HEROES,
      'hero-fight',
      'ask',
    )
    game.fight(...own, extra).play(use)
    expect([game.hero(id).wounds, game.state.kills, game.state.fight]).toEqual([0, kills, null])
  })

  test('Doc Brody heals fully, and returns to the deck from Becky', () => {
    const game = inHeroTurn({ heroes: ['becky t1'], hand: ['brody'], wounds: { becky: 2 } }).play(
      'brody-becky',
    )
    expect([game.hero('becky').wounds, game.state.decks.heroes.includes('brody')]).toEqual([
      0,
      true,
    ])
  })

  test('Farmer Sty holds a Zombie still', () => {
    const game = inZombieTurn({ zombies: ['t2'], hand: ['sty'] }).order(
      HEROES,
      'before-move',
      'eager',
    )
    expect(game.until('close-turn').at('z1')).toBe('t2')
  })

  test.each(['gomez', 'jeb'])(
    '%s cancels a card in play, or one that would lose the game',
    (card) => {
      expect(
        inHeroTurn({ hand: [card], inPlay: ['rain'] })
          .play(`${card}-cancel-30`)
          .inPlay(),
      ).toEqual([])
      const game = inZombieTurn({ hand: [card], deck: ['bat'], zombieDeck: ['overrun'] })
      expect([game.winner(), game.state.hands[HEROES]]).toEqual([null, []])
    },
  )

  test('Deputy Taylor shuffles up to three discards back', () => {
    const game = inHeroTurn({ hand: ['taylor'], deck: [], discards: ['bat', 'bat', 'axe', 'keys'] })
    game.play('taylor-restock', 'return-bat', 'return-bat', 'return-axe')
    expect([game.state.decks.heroes.sort(), game.step()]).toEqual([
      ['axe', 'bat', 'bat'],
      'choose-hero',
    ])
  })

  test('Just What I Needed takes a discard or a scenario Item', () => {
    const game = inHeroTurn({
      heroes: ['sam h5'],
      deck: ['needed', 'ammo', 'keys'],
      discards: ['bat'],
    })
      .go('sam')
      .play('search')
    expect(game.ids()).toEqual(['take-bat', 'fetch-keys'])
    expect(game.play('fetch-keys').items('sam')).toEqual(['keys'])
  })

  test('Heroic Resolve adds a die and wins ties until a Search, and bars a second Heroic card', () => {
    const setting = { heroes: ['sam h5'], zombies: ['h5', 'h5'], hand: ['resolve', 'rage'] }
    const game = inHeroTurn(setting).play('resolve-sam')
    expect(game.ids()).toEqual(['go-sam'])
    expect(game.fight(1, 4, 4, 4).state.kills).toBe(1)
    expect(inHeroTurn(setting).play('resolve-sam').go('sam').play('search').inPlay()).toEqual([])
  })

  test('Hero’s Rage adds a die and kills what is beaten', () => {
    expect(facingZombie({ hand: ['rage'] }).ids()).toEqual(['go-jake'])
    expect(
      facingZombie({ zombies: ['t1', 't1'], hand: ['rage'] })
        .play('rage-jake')
        .fight(1, 2, 5, 4).state.kills,
    ).toBe(1)
  })

  test('Blocked Windows keeps Zombies out, and so calms their Hunger', () => {
    const game = inZombieTurn({ heroes: ['jake h5'], zombies: ['h6'], hand: ['blocked-windows'] })
    const ids = game.order(HEROES, 'before-move', 'eager').play('march').ids()
    expect(ids).toContain('z1-g6')
    expect(ids).not.toContain('z1-h5')
  })

  test('Escape Through the Window leads outdoors only, and cancels Locked Door', () => {
    const ids = inHeroTurn({ heroes: ['jake i5'], hand: ['escape'] })
      .go()
      .play('escape')
      .ids()
    expect(ids).toContain('to-i6')
    expect(ids).not.toContain('to-j5')
    const game = inHeroTurn({
      heroes: ['jake h6'],
      zombies: ['g6'],
      hand: ['escape'],
      zombieHand: ['locked-door'],
    })
    expect(game.go().play('to-h5', 'escape').at('jake')).toBe('h5')
  })
})
