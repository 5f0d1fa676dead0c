import { describe, expect, test } from 'vitest'
import { corridor, started } from './staging.ts'

const plain = () => corridor('plain', 'plain', 'plain')
const pair = () => plain().recruit('blade', 1, 1).recruit('brute', 1, 1, 'shield')

describe('Gifts', () => {
  const priest = (die, gift) => plain().recruit('redeemer', 1, die, gift).recruit('brute', 1, 1)

  test('Smite hits on 2, and only on its line', () => {
    const game = priest(1, 'smite').add('tough-trog', 1).begin('human-action')
    expect(game.choice('redeemer-attack-trog1').odds).toContain('needing 2+')
    expect(game.die('redeemer', 2).choice('redeemer-attack-trog1').odds).toContain('needing 5+')
  })

  test('Slay Evil deals two wounds a hit', () => {
    const game = priest(1, 'slay').add('hellhound', 1).begin('human-action').willRoll(6, 1, 1)
    expect(game.play('redeemer-attack-hound1').warrior('hound1').health).toBe(1)
  })

  test('Courage boosts a Condemned until the next Initiative, and must come first', () => {
    expect(priest(2, 'courage').begin('human-action').play('redeemer-to-2').ids()).not.toContain(
      'gift-courage-brute',
    )
    const game = priest(2, 'courage').begin('human-action').play('gift-courage-brute', 'end')
    expect(game.stats('brute')).toBe('2/5/4')
    expect(game.begin('initiative').die('brute', 1).stats('brute')).toBe('1/4/3')
  })

  test('Anger rolls for each enemy and leaves the attack', () => {
    const game = priest(2, 'anger')
      .add('trog', 1, 2)
      .begin('human-action')
      .willRoll(4, 3)
      .play('gift-anger')
    expect([game.has('trog1'), game.has('trog2')]).toEqual([false, true])
    expect(game.ids()).toContain('redeemer-attack-trogs1')
  })

  test('Gather Round! adds two dice, even if he never moved', () => {
    expect(
      priest(3, 'gather').begin('human-action').play('end').begin('initiative').state.actionDice,
    ).toHaveLength(4)
  })

  test('Protection covers the tile that he is on', () => {
    const game = priest(3, 'protection').begin('human-action').play('redeemer-to-2')
    expect([game.stats('redeemer'), game.stats('brute')]).toEqual(['2/1/5', '1/4/3'])
  })

  test('Healing mends a Condemned on his tile, and the Ritual everyone, for his attack', () => {
    const wounded = (gift) =>
      priest(4, gift).wound('brute', 1).wound('redeemer', 1).add('trog', 1).begin('human-action')
    const healing = wounded('healing').play('gift-healing-brute')
    expect([healing.stats('brute'), healing.warrior('redeemer').health]).toEqual(['1/4/3', 5])
    const ritual = wounded('ritual').play('gift-ritual')
    expect([ritual.warrior('brute').health, ritual.warrior('redeemer').health]).toEqual([6, 6])
    expect(ritual.ids()).not.toContain('redeemer-attack-trogs1')
  })

  test('Precognition picks the next tile in secret, and orders the rest', () => {
    const game = priest(5, 'precognition').stack('lair-T', 'fog-L', 'tight-I').begin('human-action')
    game.play('gift-precognition', 'brute-explore-w')
    expect([game.view([0]).drawnTiles.length, game.view([1]).drawnTiles.length]).toEqual([3, 0])
    game.play('pick-2-swap', 'lay-ne')
    expect(game.state.piles.main.slice(0, 2)).toEqual(['tight-I', 'lair-T'])
    expect(game.log([1])).not.toContain('Lair')
  })

  test('Consecration bars spawning nearby and burns those who enter', () => {
    const game = priest(5, 'consecration')
      .add('trog', 3)
      .begin('human-action')
      .play('redeemer-to-2')
    game.state.threat = 5
    expect(game.beginSpawning().ids()).toEqual(['done'])
    expect(game.play('done').willRoll(5).play('trog1-to-2').has('trog1')).toBe(false)
  })

  test('Blessing drains 2 TP', () => {
    const game = priest(6, 'blessing')
    game.state.threat = 3
    expect(game.begin('human-action').play('redeemer-to-2').state.threat).toBe(1)
  })
})

describe('Advantages', () => {
  const holding = (card, game = pair()) => game.advantages(card).begin('human-action')

  test('a Grenade rolls for friend and foe on the next tile', () => {
    const game = holding('grenade', pair().put('brute', 2).add('tough-trog', 2, 2))
    game.willRoll(3, 3, 2).play('play-grenade-blade-2', 'lose-2')
    expect([game.warrior('brute').health, game.has('trog1'), game.has('trog2')]).toEqual([
      5,
      false,
      true,
    ])
  })

  test('Oil leaves two Dice of Destiny, and loses the extras', () => {
    const game = holding('oil')
    game.state.extraDice = 2
    expect(game.play('play-oil', 'end').state).toMatchObject({
      destinyDice: { length: 2 },
      extraDice: 0,
    })
  })

  test('the Map picks a tile, and Lost waits', () => {
    const game = holding('map', pair().eventCards('lost').beginSpawning().play('arm-lost'))
    expect(game.play('play-map', 'blade-explore-w').step()).toBe('pick-tile')
    expect(game.state.events.armed).toEqual(['lost'])
  })

  test('the Flask heals, which ends Exhaustion', () => {
    expect(holding('flask', pair().wound('blade', 1)).play('play-flask-blade').stats('blade')).toBe(
      '1/3/3',
    )
  })

  test('a Gift comes back with its line only if nobody has acted yet', () => {
    const spent = () =>
      holding('flask', pair().recruit('redeemer', 1, 2, 'courage').wound('redeemer', 2))
    expect(spent().play('play-flask-redeemer').ids()).toContain('gift-courage-brute')
    const late = spent().play('blade-to-2', 'play-flask-redeemer')
    expect(late.stats('redeemer')).toBe('1/2/4')
    expect(late.ids()).not.toContain('gift-courage-brute')
  })

  test('Run! gives an Exhausted Human its step, but no Talent', () => {
    const game = holding('run', pair().wound('brute', 1)).play('play-run-brute')
    expect([game.stats('brute'), game.hasTalent('brute', 'elusive')]).toEqual(['1/0/3', false])
  })

  test('Run! gives a step and Elusive', () => {
    expect(
      holding('run', pair().add('trog', 1, 3))
        .play('play-run-brute')
        .ids(),
    ).toContain('brute-to-3')
  })

  test('Close Ranks shields a tile, and Strike Hard adds two dice', () => {
    expect(holding('close-ranks').play('play-close-ranks-1', 'end').stats('blade')).toBe('1/3/4')
    const game = holding('strike-hard', pair().add('trog', 1)).play('play-strike-hard-blade')
    expect(game.choice('blade-attack-trogs1').odds).toContain('5 dice')
  })

  test('Steady Nerves turns a die', () => {
    const game = pair().advantages('steady-nerves').willRoll(1, 2).begin('initiative')
    expect(game.play('play-steady-nerves-1-6').state.actionDice).toEqual([2, 6])
  })

  test('Holy Water hits a Demon beside a Human', () => {
    const game = holding('holy-water', pair().add('sorcerer', 1))
    expect(game.play('play-holy-water-demon1').warrior('demon1').health).toBe(3)
  })

  test('Our Faith cancels a serious Event by order, or the one that it is armed for', () => {
    const stage = () =>
      pair().add('sorcerer', 3).advantages('faith').eventCards('rage', 'defect').beginSpawning()
    const both = ['play-rage-demon1', 'play-defect-brute-shield']
    const outcome = (game) => [game.hasTalent('demon1', 'frantic'), game.warrior('brute').kit]
    expect(outcome(stage().play(...both))).toEqual([true, ['shield']])
    expect(
      outcome(
        stage()
          .arm(0, 'faith', 'rage')
          .play(...both),
      ),
    ).toEqual([false, []])
  })

  test('"ask me" pauses whether or not the Humans hold Our Faith', () => {
    const game = pair().advantages('oil').eventCards('fumes').askEverything().beginSpawning()
    expect(game.play('play-fumes-1').ids([0])).toEqual(['pass'])
  })
})

describe('Events', () => {
  const holding = (card, game = pair()) => game.eventCards(card).beginSpawning()

  test('Lost, once armed in secret, picks the worst of three tiles', () => {
    const game = holding('lost').play('arm-lost').stack('fog-I', 'plain-D', 'lair-X')
    expect(game.log([0])).not.toContain('Lost')
    expect(game.begin('human-action').play('blade-explore-w').state.tiles[3].openings).toBe('E')
  })

  test('Lost puts the other two tiles back as they were', () => {
    const game = holding('lost').play('arm-lost').stack('fog-I', 'plain-D', 'lair-X')
    game.askEverything([1]).begin('human-action').play('blade-explore-w')
    expect(game.ids()).toEqual(['pick-1', 'pick-2', 'pick-3'])
    expect(game.play('pick-2').state.piles.main.slice(0, 2)).toEqual(['fog-I', 'lair-X'])
  })

  test('Critical Hit leaves the Bodyguard alone until the Demon Action Phase', () => {
    const game = holding('critical-hit', pair()).play('play-critical-hit-brute')
    expect(game.hasTalent('brute', 'bodyguard')).toBe(true)
    expect(game.play('done').hasTalent('brute', 'bodyguard')).toBe(false)
  })

  test('Panic! gives the dice out at random', () => {
    const game = holding('panic').play('arm-panic').willRoll(2, 5, 2).begin('initiative')
    expect(game.ids()).toEqual(['scramble'])
    expect(game.play('scramble').warrior('blade').die).toBe(5)
  })

  test('Crisis of Faith silences the Gifts', () => {
    const game = holding('crisis', pair().recruit('redeemer', 1, 2, 'courage')).play('arm-crisis')
    game.willRoll(2, 2, 2).begin('initiative').play('suggested')
    expect(game.ids().join()).not.toContain('gift')
  })

  test('a Tough Troglodyte appears among the Humans', () => {
    expect(holding('tough-trog').play('play-tough-trog-1').stats('trog1')).toBe('2/1/5')
  })

  test('a possessed Brute cannot guard his victim', () => {
    const game = holding('possession', pair().wound('blade', 2)).willRoll(3, 3, 1, 1)
    expect(game.play('play-possession-brute-blade').warrior('blade').health).toBe(3)
  })

  test('Critical Hit removes a Bodyguard, and aims the first attack that hits', () => {
    const game = holding('critical-hit', pair().wound('blade', 2).add('trog', 1, 2))
    game.play('play-critical-hit-brute', 'done').willRoll(6, 6).play('trog1-attack-blade')
    expect(game.waitingOn()).toEqual([1])
    expect(game.play('lose-6', 'trog2-attack-blade').warrior('blade').lost).toEqual([2, 6, 4])
  })

  test('Terror ignores Blocking', () => {
    expect(
      holding('terror', pair().add('trog', 1, 3))
        .play('play-terror-brute-2')
        .warrior('brute').tile,
    ).toBe(2)
  })

  test('a Suicide Attack rolls three dice and kills the attacker', () => {
    const game = holding('suicide', pair().add('trog', 1)).play('done').willRoll(6, 6, 6)
    game.play('play-suicide-trog1-brute')
    expect([
      game.has('trog1'),
      game.warrior('blade').health + game.warrior('brute').health,
    ]).toEqual([false, 9])
  })

  test('Toxic Fumes hit on 3 or more', () => {
    const game = holding('fumes').willRoll(3, 2).play('play-fumes-1')
    expect([game.warrior('blade').health, game.warrior('brute').health]).toEqual([5, 6])
  })

  test('a Cave-In shuts a passage until CBT 2 clears it', () => {
    const game = holding('cave-in')
      .play('play-cave-in', 'block-1-2')
      .die('blade', 3)
      .begin('human-action')
    expect(game.ids().join()).not.toMatch(/-to-2|blade-clear/)
    expect(game.play('brute-clear-e').ids()).toContain('brute-to-2')
  })

  test('the Sign of Satan adds one to each number', () => {
    expect(
      holding('satan', pair().add('sorcerer', 3)).play('play-satan-demon1').stats('demon1'),
    ).toBe('2/3/5')
  })

  test('Survival Instinct saves a monster once', () => {
    const game = holding('survival', pair().add('hellhound', 1)).play('play-survival-hound1')
    game.begin('human-action').willRoll(6, 6, 6).play('blade-attack-hound1')
    expect(game.warrior('hound1').health).toBe(1)
    expect(game.willRoll(6, 1, 1, 1).play('brute-attack-hound1').has('hound1')).toBe(false)
  })

  test('Teleport carries one warrior', () => {
    const game = holding('teleport', pair().add('trog', 3, 2)).play(
      'play-teleport',
      'mark-1',
      'done',
    )
    expect(game.play('trog1-to-1').ids()).not.toContain('trog2-to-1')
  })

  test('De Profundis limits the hand to three before any is played', () => {
    const game = started('cleansing-with-fire')
      .eventCards('fumes', 'terror', 'defect')
      .willRoll(3, 3, 3)
    game.begin('threat').play('roll', 'destiny-3', 'done')
    expect(game.step()).toBe('discard-event')
    expect(game.play('discard-terror').step()).toBe('choose-spawns')
  })
})
