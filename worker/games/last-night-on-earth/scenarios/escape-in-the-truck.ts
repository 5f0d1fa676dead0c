import { drawsToFind, roundsToDraw, roundsToWalk } from '../bot/pace.ts'
import { heroName } from '../components/heroes.ts'
import { heroesAt, holds, usable } from '../figures.ts'
import { discardItem } from '../heroes/items.ts'
import { worth } from '../kit.ts'
import { STANDARD_RULES, scenario } from '../scenario.ts'
import { standardSetUp } from '../setup.ts'
import type { Hero, Night } from '../state.ts'
import { MIDDLE } from '../town/spaces.ts'
import { townOf } from '../town/town.ts'

const PASSENGERS = 2

function isFound(state: Night, card: 'keys' | 'gasoline'): boolean {
  return state.heroes.some((hero) => holds(hero, card))
}

function hasFuel(state: Night): boolean {
  return state.truck?.fuelled || isFound(state, 'gasoline')
}

/** The rounds from finding the last thing to driving off. */
const GETAWAY = 3

function roundsToTruck(state: Night, heroes: readonly Hero[]): number[] {
  const town = townOf(state)
  return heroes.map(({ at }) => roundsToWalk(town.walk(MIDDLE, at))).sort((a, b) => a - b)
}

function roundsToFind(state: Night, card: 'keys' | 'gasoline', draws: number): number {
  const town = townOf(state)
  const searching = roundsToDraw(drawsToFind(state, [card], 1) - draws)
  const atThePumps =
    card === 'gasoline' && town.building('gas-station') && state.discards.heroes.includes(card)
  if (!atThePumps) return searching
  const walks = state.heroes.map(({ at }) => roundsToWalk(town.walk('gas-station', at)))
  return Math.min(searching, Math.min(...walks) + 0.5)
}

/** The jobs run side by side, so the longest counts most. */
function workLeft(state: Night, { draws }: { draws: number }): number {
  function roundsToBring(card: 'keys' | 'gasoline'): number {
    const holders = state.heroes.filter((hero) => holds(hero, card))
    return roundsToTruck(state, holders)[0] ?? roundsToFind(state, card, draws) + GETAWAY
  }
  const fuel = state.truck?.fuelled ? 0 : roundsToBring('gasoline') + 1
  const passenger = roundsToTruck(state, state.heroes)[PASSENGERS - 1] ?? GETAWAY
  return Math.cbrt(fuel ** 3 + roundsToBring('keys') ** 3 + passenger ** 3)
}

export const escapeInTheTruck = scenario({
  ...STANDARD_RULES,
  id: 'escape-in-the-truck',
  name: 'Escape in the Truck',
  summary: 'Find the keys and some gasoline, and drive out of town before it is too late.',
  goal: `The Heroes must fuel the truck, and gather ${PASSENGERS} of them there with the Keys.`,
  text: `The truck stands in the middle of the town square. A Hero there with Gasoline may give up an activation to fuel it, even among Zombies. The Heroes win if a Hero Turn ends with the truck fuelled and ${PASSENGERS} or more of them at it, one holding Keys.`,
  house:
    'Where the truck stands, how it is fuelled and when it leaves. Just What I Needed can fetch Keys or Gasoline.',
  rounds: 15,
  deaths: 4,
  searchItems: ['keys', 'gasoline'],
  setUp(turn, draft) {
    turn.state.truck = { fuelled: false }
    turn.next(...standardSetUp(draft))
  },
  progress: (state) => [
    `Truck: ${state.truck?.fuelled ? 'fuelled' : hasFuel(state) ? 'Gasoline found' : 'empty'}`,
    `Keys: ${isFound(state, 'keys') ? 'found' : 'missing'}`,
  ],
  labours(state, hero) {
    if (state.truck?.fuelled || hero.at !== MIDDLE || !usable(hero, 'gasoline')) return []
    return [
      {
        id: `fuel-${hero.id}`,
        label: `${heroName(hero.id)} fuels the truck`,
        piece: hero.id,
        intent: worth(9),
        run(turn) {
          discardItem(state, hero, 'gasoline')
          state.truck = { fuelled: true }
          turn.log(`${heroName(hero.id)} fuels the truck.`, { piece: hero.id })
        },
      },
    ]
  },
  heroesWinAsTurnEnds(state) {
    const aboard = heroesAt(state, MIDDLE)
    const leaves =
      state.truck?.fuelled &&
      aboard.length >= PASSENGERS &&
      aboard.some((hero) => holds(hero, 'keys'))
    return leaves ? 'The truck roars out of town.' : null
  },
  mission(state, hero) {
    if (hasFuel(state) && isFound(state, 'keys')) return MIDDLE
    return holds(hero, 'gasoline') && !state.truck?.fuelled ? MIDDLE : 'search'
  },
  workLeft,
  haste: 0.15,
})
