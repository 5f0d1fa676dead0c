import { drawFrom, removeFrom } from '../../../engine/piles.ts'
import { present, type Seat } from '../../../engine/state.ts'
import { isHeroCard } from '../components/cards.ts'
import { HERO_IDS, HEROES, type HeroId, heroName } from '../components/heroes.ts'
import { buildingsUnder } from '../effects.ts'
import { heroOf, livingHero, rangeToNearest } from '../figures.ts'
import { decision, merits, type NightTurn, step } from '../kit.ts'
import { byMerit, ORDERS } from '../orders.ts'
import { rulesOf } from '../scenario.ts'
import type { Hero, Night } from '../state.ts'
import type { BuildingId } from '../town/boards.ts'
import { firstSquare, randomBuilding } from '../town/random-building.ts'
import { MIDDLE, placeId, type Space } from '../town/spaces.ts'
import { townOf } from '../town/town.ts'
import { drawHeroCards, gain, receive, shuffleHeroDeck } from './drawing.ts'
import { checkLoad } from './items.ts'

export function unusedHeroes(state: Night): HeroId[] {
  return HERO_IDS.filter((id) => !livingHero(state, id) && !state.dead.includes(id))
}

export function enterHero(turn: NightTurn, id: HeroId, seat: Seat, at: Space): Hero {
  const { state } = turn
  const hero: Hero = { id, seat, at, wounds: 0, items: [] }
  state.heroes.push(hero)
  turn.log(`${heroName(id)} joins the Heroes.`, { piece: id, topic: `hero/${id}` })
  const { gear } = HEROES[id]
  if (gear && removeFrom(state.decks.heroes, gear)) {
    shuffleHeroDeck(turn)
    gain(turn, hero, [gear])
  } else if (gear && removeFrom(state.discards.heroes, gear)) {
    gain(turn, hero, [gear])
  }
  return hero
}

/** All are dealt before any is resolved, and limits come last. */
export function dealStartingCards(turn: NightTurn, heroes: readonly Hero[]): void {
  const { state } = turn
  for (const hero of heroes) {
    const cards = drawFrom(state.decks.heroes, rulesOf(state).startingCards)
    for (const card of cards.filter(isHeroCard)) turn.next(...receive(turn, hero, card))
  }
  turn.next(...heroes.map(({ id }) => checkLoad({ hero: id })))
}

function enterReplacement(turn: NightTurn, id: HeroId, seat: Seat, at: Space): Hero {
  const hero = enterHero(turn, id, seat, at)
  dealStartingCards(turn, [hero])
  return hero
}

export const replaceHero = step<{ seat: Seat }>('replace-hero', (turn, { seat }) => {
  turn.next(chooseEntry({ hero: turn.pick(unusedHeroes(turn.state)), seat }))
})

const chooseEntry = decision<{ hero: HeroId; seat: Seat }>('choose-entry', {
  seat: (_, { seat }) => seat,
  ask: (_, { hero }) => `${heroName(hero)} takes the dead Hero’s place. Where?`,
  topic: 'rule/death',
  final: true,
  order: byMerit(ORDERS.heroPlaces),
  choices: (_, { hero, seat }) => [
    {
      id: 'town-square',
      label: `${heroName(hero)} arrives in the town square, with a free card`,
      intent: merits({ usual: 1, indoors: 0 }),
      run: (turn) => drawHeroCards(turn, enterReplacement(turn, hero, seat, MIDDLE), 1),
    },
    {
      id: 'building',
      label: `${heroName(hero)} arrives in a Random Building`,
      intent: merits({ usual: 0, indoors: 1 }),
      run: (turn) => turn.next(arriveIndoors({ hero, seat })),
    },
  ],
})

const arriveIndoors = randomBuilding('arrival', {
  text: 'for the new Hero',
  eligible: (state, { id }) => !buildingsUnder(state, 'taken').includes(id),
  appeal: (state, building, side) =>
    rangeToNearest(state, firstSquare(building), state.zombies) * (side === 'heroes' ? 1 : -1),
  settle(turn, building, occasion) {
    const hero = present(occasion.hero, 'Hero')
    enterReplacement(turn, hero, present(occasion.seat, 'seat'), firstSquare(building))
    turn.next(chooseSquare({ hero, building: building.id }))
  },
})

const chooseSquare = decision<{ hero: HeroId; building: BuildingId }>('choose-square', {
  seat: (state, { hero }) => heroOf(state, hero).seat,
  ask: (_, { hero }) => `On which square does ${heroName(hero)} stand?`,
  topic: 'rule/death',
  final: true,
  order: byMerit(ORDERS.heroPlaces),
  choices: (state, { hero, building }) =>
    townOf(state)
      .squaresOf(building)
      .map((square) => ({
        id: `to-${placeId(square)}`,
        label: `${heroName(hero)} stands at ${townOf(state).nameOf(square)}`,
        place: placeId(square),
        intent: merits({ usual: rangeToNearest(state, square, state.zombies) }),
        run() {
          heroOf(state, hero).at = square
        },
      })),
})
