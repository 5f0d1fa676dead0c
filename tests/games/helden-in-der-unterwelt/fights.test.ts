import { expect, test } from 'vitest'
import { chanceThat } from '../../../worker/engine/odds.ts'
import { chanceOf, keptSum } from '../../../worker/games/helden-in-der-unterwelt/rolls/tests.ts'
import { facing } from './position.ts'

test.each([
  [2, [8, 17, 28, 42, 58, 72, 83]],
  [3, [20, 36, 52, 68, 81, 89, 95]],
  [4, [32, 52, 69, 83, 91, 96, 98]],
  [5, [43, 65, 81, 91, 96, 98, 100]],
])('the chances of %i dice against targets 3 to 9', (dice, expected) => {
  const chance = (_, index) =>
    Math.round(100 * chanceOf({ dice, target: index + 3, keep: 'lowest' }))
  expect(expected.map(chance)).toEqual(expected)
})

test('a red enemy must be fought in a skill with the fewest cubes, and pays its reward', () => {
  const { game, hero, here } = facing('skeleton')
  hero.skills.ranged.black = 1
  expect(game.play('stay').ids()).toEqual(['fight-melee', 'fight-magic'])
  game.willRoll(3, 3).play('fight-melee')
  expect([hero.skills.melee.coloured, hero.gold, here.marker]).toEqual([1, 2, undefined])
})

test.each([
  ['fury', { life: 4 }],
  ['cerberus', { life: 3 }],
  ['harpy', { gold: 0 }],
  ['gorgon', { slowed: 1 }],
  ['lamia', { lowerings: 1, skills: { melee: { number: 4 } } }],
  ['siren', { skills: { magic: { coloured: 0 } } }],
])('losing to the %s costs its penalty and ends the turn', (marker, after) => {
  const { game, hero, here } = facing(marker)
  hero.skills.magic.coloured = 1
  expect(game.willRoll(6, 6).play('stay', 'fight-melee').ids()).toEqual(['end'])
  expect(hero).toMatchObject(after)
  expect(here.marker.id).toBe(marker)
})

test('a hero may try to lose, keeping his highest dice, and a gray marker adds one cube only', () => {
  const { game, state, hero, restart } = facing('chimera')
  hero.skills.ranged.coloured = 1
  game.willRoll(1, 2, 6).play('stay', 'fail-ranged', 'cube-magic')
  restart().willRoll(1, 2, 6).play('stay', 'fight-ranged')
  expect([hero.skills.magic.black, state.doom, state.treasuresOwed]).toEqual([1, 1, 1])
})

test('an Avatar gives a treasure and any cube, which turns black behind a black one', () => {
  const { game, state, hero } = facing('envy')
  hero.skills.magic.black = 1
  game.willRoll(2, 3).play('stay', 'fight-ranged', 'cube-magic')
  expect([hero.skills.magic.black, state.treasuresOwed, state.avatarsDefeated]).toEqual([2, 1, 1])
})

test.each(['wrath', 'cyclops', 'sisyphus'])(
  'the Mail turns a loss to %s into a wound',
  (marker) => {
    const { game, hero } = facing(marker, 'shaman')
    hero.items = ['mail']
    expect(game.willRoll(6, 6).play('stay', 'fight-melee').ids()).toEqual(['end'])
    expect(hero.life).toBe(3)
  },
)

test('a trap holds one hero, safe from duels, and eases until his order frees him', () => {
  const { game, hero, rival } = facing('rockfall')
  rival.skills.magic.black = 1
  game.willRoll(3, 3).play('stay', 'fight-melee', 'end', 'go-great-cave')
  expect(game.ids()).toEqual(['end'])
  game.willRoll(3, 3).play('end')
  expect(hero).toMatchObject({ held: 0, life: 5, skills: { melee: { coloured: 1 } } })
  expect([game.step(), game.waitingOn()]).toEqual(['act', [0]])
})

test('the Gladiator pays a life to fight again', () => {
  const { game, hero, here } = facing('fury', 'gladiator')
  game.willRoll(6, 6, 1, 1).play('stay', 'fight-melee', 'again')
  expect([hero.life, here.marker]).toEqual([4, undefined])
})

test('the Bard may ignore a red enemy', () => {
  expect(facing('fury', 'bard').game.play('stay').ids()).toContain('end')
})

test.each([
  ['shaman', 'fury', [], 'fight-magic', 8],
  ['shaman', 'empusa', [], 'fight-magic', 7],
  ['shaman', 'hecate', ['wand'], 'earn-staff', 7],
  ['gnome', 'wrath', [], 'fight-melee', 4],
  ['centaur', 'gorgon', [], 'fight-ranged', 5],
  ['centaur', 'gorgon', ['mirror'], 'fight-ranged', 7],
  ['centaur', 'fury', ['sword', 'dagger', 'ring'], 'fight-melee', 7],
])('a %s facing %s with %j has, for %s, a target of %i', (kind, marker, items, id, target) => {
  const { game, hero } = facing(marker, kind)
  hero.items = items
  expect(game.play('stay').choice(id).odds).toContain(`: ${target} or less`)
})

test('against a red enemy the Gnome adds only a skill tied for the fewest cubes', () => {
  const { game, hero } = facing('fury', 'gnome')
  hero.skills.ranged.coloured = 1
  expect(game.play('stay').choice('fight-melee').label).toBe('Fight in melee and magic')
  hero.skills.magic.coloured = 1
  expect(game.choice('fight-melee').odds).toContain(': 3 or less')
})

test('the Counsel of Hermes frees the choice of skill and adds 2, once', () => {
  const { game, state, hero, here } = facing('fury')
  hero.items = ['counsel']
  hero.skills.ranged.coloured = 1
  game.willRoll(4, 5, 6).play('stay', 'fight-ranged-counsel')
  expect([here.marker, hero.items, state.discards]).toEqual([undefined, [], ['counsel']])
})

test('death returns a hero to the Styx with one item and no cubes', () => {
  const { game, state, hero } = facing('cerberus')
  state.specialsOnBoard = []
  Object.assign(hero, {
    life: 1,
    gold: 7,
    slowed: 1,
    tasks: ['oar'],
    items: ['bow', 'ring', 'dagger'],
  })
  hero.skills.magic = { number: 6, coloured: 2, black: 1 }
  expect(game.willRoll(6, 6).play('stay', 'fight-melee').ids()).toEqual([
    'keep-ring',
    'keep-dagger',
  ])
  game.play('keep-ring')
  expect(hero).toMatchObject({
    at: 'styx',
    life: 5,
    gold: 1,
    slowed: 0,
    items: ['ring'],
    tasks: [],
  })
  expect(hero.skills.magic).toEqual({ number: 6, coloured: 0, black: 0 })
  expect([state.specialsOnBoard, state.discards]).toEqual([['bow'], ['dagger']])
  expect(state.droppedTasks).toEqual([{ id: 'oar', at: 'great-cave' }])
})

test('the Shoes of Hermes may decline an enemy just turned up, whose cube still counts', () => {
  const { game, state, hero } = facing('cyclops')
  hero.items = ['shoes']
  expect(game.play('stay').ids()).toContain('end')
  expect(state.doom).toBe(1)
})

test('a held hero who wants to be asked can only test', () => {
  const { game, hero } = facing('rockfall')
  Object.assign(hero, { life: 1, items: ['nectar'] })
  game.askEverything([0]).willRoll(6, 6).play('stay', 'fight-melee', 'end', 'stay', 'end')
  expect([game.step(), game.ids()]).toEqual(['escape-trap', ['fight-melee', 'fail-melee']])
})

test('on a full track a black cube replaces a coloured one', () => {
  const { game, hero } = facing('cyclops')
  hero.skills.magic.coloured = 6
  game.willRoll(6, 6).play('stay', 'fight-melee', 'cube-magic')
  expect(hero.skills.magic).toMatchObject({ coloured: 5, black: 1 })
})

test.each(['lowest', 'highest'] as const)('the odds on the %s two dice are exact', (keep) => {
  for (const dice of [2, 3, 4, 5]) {
    for (let target = 1; target <= 13; target++) {
      const counted = chanceThat(dice, (faces) => keptSum(faces, keep) <= target)
      expect(chanceOf({ dice, target, keep })).toBeCloseTo(counted, 12)
    }
  }
})
