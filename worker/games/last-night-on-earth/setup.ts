import { counted } from '../../engine/phrases.ts'
import { sum } from '../../engine/piles.ts'
import { bestBy } from '../../engine/preference.ts'
import type { Setup } from '../../engine/scenario.ts'
import { type Frame, present, type Seat, type State } from '../../engine/state.ts'
import { cardsOf } from './components/card.ts'
import { HERO_CARDS } from './components/hero-deck.ts'
import { HEROES, heroName } from './components/heroes.ts'
import { ZOMBIE_CARDS } from './components/zombie-deck.ts'
import { heroOf, rangeToNearest } from './figures.ts'
import { enterHero, unusedHeroes } from './heroes/arrival.ts'
import { drawHeroCards } from './heroes/drawing.ts'
import { decision, merits, type NightChoice, type NightTurn, step, worth } from './kit.ts'
import { byMerit, ORDERS } from './orders.ts'
import { rulesOf, seatingOf } from './scenario.ts'
import { captainOf, seatsOf } from './seats.ts'
import type { Hero, Night } from './state.ts'
import { randomBuilding } from './town/random-building.ts'
import { CENTRE, MIDDLE, placeId, type Space } from './town/spaces.ts'
import { type Building, townOf } from './town/town.ts'
import { pitsOf, placeZombies } from './zombies/spawning.ts'
import { zombieTurn } from './zombies/turn.ts'

export function setUp(base: State, { options }: Setup): Night {
  return {
    ...base,
    stack: [layOutTown({ draft: options.heroes === 'chosen' })],
    boards: '',
    doors: [],
    zombieSeats: seatingOf(rulesOf(base), base.players).zombies,
    side: 'zombies',
    actor: 0,
    serial: 0,
    heroes: [],
    dead: [],
    zombies: [],
    kills: 0,
    decks: { heroes: [], zombies: [] },
    discards: { heroes: [], zombies: [] },
    hands: Array.from({ length: base.players }, () => []),
    rescued: [],
    looking: [],
    drawn: [],
    declared: [],
    playing: [],
    effects: [],
    pits: [],
    gas: [],
    betsy: null,
    freeSearches: [],
    dropped: [],
    opening: false,
    moved: [],
    held: [],
    attacked: [],
    activated: [],
    benched: [],
    activation: null,
    fight: null,
    bleeding: null,
    tokens: [],
    numbers: [],
    ritual: null,
    truck: null,
  }
}

const layOutTown = step<{ draft: boolean }>('lay-out-town', (turn, { draft }) => {
  const { state } = turn
  const rules = rulesOf(state)
  const boards = rules.rings === 2 ? '12345678' : '123456'
  state.boards = turn
    .shuffle('boards', [...boards])
    .slice(0, rules.rings * 4)
    .join('')
  state.decks.heroes = turn.shuffle('heroes', cardsOf(HERO_CARDS, rules.decks))
  state.decks.zombies = turn.shuffle('zombies', cardsOf(ZOMBIE_CARDS, rules.decks))
  turn.log(rules.name, { heading: true, topic: `scenario/${rules.id}` })
  rules.setUp(turn, draft)
  turn.next(zombieTurn())
})

/** Every Hero comes in at the middle of the town square, to be moved by the scenario. */
export const castHeroes = step<{ draft: boolean }>('cast-heroes', (turn, { draft }) => {
  const { state } = turn
  const seats = seatingOf(rulesOf(state), state.players).heroes.flatMap((count, index) =>
    Array<Seat>(count).fill(state.zombieSeats + index),
  )
  if (draft) return turn.next(...seats.map((seat) => draftHero({ seat })))
  const cast = turn.shuffle('cast', unusedHeroes(state))
  for (const seat of seats) enterHero(turn, present(cast.shift(), 'Hero'), seat, MIDDLE)
})

const draftHero = decision<{ seat: Seat }>('draft-hero', {
  seat: (_, { seat }) => seat,
  ask: () => 'Choose a Hero.',
  topic: 'rule/set-up',
  final: true,
  choices: (state, { seat }) =>
    unusedHeroes(state).map((id) => ({
      id,
      label: `${heroName(id)}, health ${HEROES[id].health}`,
      odds: HEROES[id].text,
      intent: worth(HEROES[id].health + (HEROES[id].gear ? 1 : 0)),
      run: (turn) => enterHero(turn, id, seat, MIDDLE),
    })),
})

function moveIn(state: Night, hero: Hero, { squares }: Building): void {
  const pits = pitsOf(state).map((at) => ({ at }))
  hero.at = present(
    bestBy(squares, (square) => rangeToNearest(state, square, pits)),
    'square',
  )
}

const startAnywhere = randomBuilding('start', {
  text: 'for the Hero to start in',
  eligible: () => true,
  appeal: (state, { id }, side) => townOf(state).walk(id, MIDDLE) * (side === 'heroes' ? -1 : 1),
  settle: ({ state }, building, { hero }) => moveIn(state, heroOf(state, hero), building),
})

const goHome = step('go-home', (turn) => {
  const { state } = turn
  for (const hero of state.heroes) {
    const { start } = HEROES[hero.id]
    const home = start === 'random' ? undefined : townOf(state).building(start)
    if (home) moveIn(state, hero, home)
    else if (start === 'random') turn.next(startAnywhere({ hero: hero.id }))
    else drawHeroCards(turn, hero, 1)
  }
})

function startingSpaces(state: Night, hero: Hero): readonly Space[] {
  if (hero.rooted) return []
  return rulesOf(state).startsInSquare ? CENTRE : (townOf(state).buildingAt(hero.at)?.squares ?? [])
}

function shifts(state: Night, hero: Hero): NightChoice[] {
  return startingSpaces(state, hero)
    .filter((space) => space !== hero.at)
    .map((space) => ({
      id: `${hero.id}-${placeId(space)}`,
      label: `${heroName(hero.id)} starts at ${townOf(state).nameOf(space)}`,
      piece: hero.id,
      place: placeId(space),
      run() {
        hero.at = space
      },
    }))
}

function thenDeployAgain(choice: NightChoice): NightChoice {
  const { run } = choice
  choice.run = (turn) => {
    run(turn)
    turn.next(deploy())
  }
  return choice
}

export const deploy = decision<void>('deploy', {
  seat: (state) => captainOf(state, 'heroes'),
  ask: () => 'Change the Heroes’ places if you wish, then say that they are ready.',
  topic: 'rule/set-up',
  lesson:
    'The Heroes have been put in sensible places, so you can simply say that they are ready. To change something, tap it and then a lit space.',
  deliberate: true,
  order: byMerit(ORDERS.heroPlaces),
  choices: (state) => [
    {
      id: 'ready',
      label: 'The Heroes are ready',
      pass: true,
      final: true,
      intent: merits({ usual: 1 }),
      run() {},
    },
    ...[
      ...state.heroes.flatMap((hero) => shifts(state, hero)),
      ...(rulesOf(state).deployments?.(state) ?? []),
    ].map(thenDeployAgain),
  ],
})

export const raiseZombies = step<{ seat: Seat; count: number }>(
  'raise-zombies',
  (turn, { seat, count }) => {
    turn.state.side = 'zombies'
    turn.state.actor = seat
    turn.next(placeZombies({ seat, left: count, used: [] }))
  },
)

export function rollStartingZombies(turn: NightTurn, diceCount: number): number {
  const dice = turn.roll(diceCount)
  turn.log(`${counted(sum(dice), 'Zombie')} to start with.`, { dice })
  return sum(dice)
}

const standardHorde = step('standard-horde', (turn) => {
  for (const seat of seatsOf(turn.state, 'zombies')) {
    turn.next(raiseZombies({ seat, count: rollStartingZombies(turn, 2 / turn.state.zombieSeats) }))
  }
})

export function standardSetUp(draft: boolean): Frame[] {
  return [castHeroes({ draft }), goHome(), deploy(), standardHorde()]
}
