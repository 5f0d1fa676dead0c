import { expect, test } from 'vitest'
import { quickMove } from '../../../worker/engine/bot.ts'
import { searchingMove } from '../../../worker/engine/search.ts'
import { lastNightOnEarth } from '../../../worker/games/last-night-on-earth/game.ts'
import { HEROES, inHeroTurn, inZombieTurn, type Scene, ZOMBIES } from './night.ts'

const { judge } = lastNightOnEarth.instinct

function heroChances(setting: Parameters<typeof inHeroTurn>[0]) {
  return judge(inHeroTurn(setting).state, HEROES)
}

function movesOf({ state }: Scene, seat: number) {
  return {
    quick: quickMove(lastNightOnEarth, state, seat, 1),
    searching: searchingMove(lastNightOnEarth, state, seat, 1),
  }
}

test.each(lastNightOnEarth.scenarios.map(({ id }) => id))(
  'in %s, the judge counts wounds and nearby Zombies against the Heroes',
  (scenario) => {
    const calm = { scenario, heroes: ['jake t1'], zombies: ['o15'] }
    expect(heroChances({ ...calm, wounds: { jake: 2 } })).toBeLessThan(heroChances(calm))
    expect(heroChances({ ...calm, zombies: ['t1'] })).toBeLessThan(heroChances(calm))
    expect(judge(inHeroTurn(calm).state, ZOMBIES)).toBeCloseTo(1 - heroChances(calm))
  },
)

test('the searching Zombies spend a Fight card to wound a Hero who only fends them off', () => {
  const scene = inZombieTurn({ zombies: ['t1'], zombieHand: ['brains'] }).attack(4, 1, 3)
  expect(movesOf(scene, ZOMBIES)).toEqual({ quick: 'pass', searching: 'brains' })
})

test('an overloaded searching Hero drops the worst Weapon, and not the newest', () => {
  const scene = inHeroTurn({ heroes: ['sam h5 revolver axe'], deck: ['chainsaw', 'keys'] })
  scene.go('sam').play('search')
  expect(movesOf(scene, HEROES)).toEqual({ quick: 'drop-chainsaw', searching: 'drop-axe' })
})
