import { removeFrom } from '../../../engine/piles.ts'
import { bestBy } from '../../../engine/preference.ts'
import { present } from '../../../engine/state.ts'
import { addZombie } from '../figures.ts'
import { dealStartingCards } from '../heroes/arrival.ts'
import { type NightChoice, type NightTurn, step } from '../kit.ts'
import { seatsOf } from '../seats.ts'
import { castHeroes, deploy, raiseZombies, rollStartingZombies } from '../setup.ts'
import type { Night } from '../state.ts'
import { randomBuilding, rollOnBoard } from '../town/random-building.ts'
import { MIDDLE, placeId, SIDE } from '../town/spaces.ts'
import { type Building, type Door, townOf } from '../town/town.ts'
import { CIRCLE_SPACES, ritualOf } from './ritual-circle.ts'

export const EXTRA_DOORS = 2
const OUTER_SLOTS = [4, 5, 6, 7]

function takesToken(state: Night, { id }: Building): boolean {
  return id !== 'church' && !state.tokens.includes(id)
}

function placeToken(turn: NightTurn, { id, name }: Building): void {
  turn.state.tokens.push(id)
  turn.log(`A Number token lies in the ${name}.`, { topic: 'rule/number-tokens' })
}

const hideToken = randomBuilding('number-token', {
  text: 'for a Number token',
  eligible: takesToken,
  appeal: (state, { id }, side) => townOf(state).walk(id, MIDDLE) * (side === 'heroes' ? -1 : 1),
  settle: placeToken,
})

export function setUpRitual(turn: NightTurn, draft: boolean): void {
  const { state } = turn
  const town = townOf(state)
  state.actor = state.zombieSeats
  state.heroes.push({
    id: 'joseph',
    seat: state.zombieSeats,
    at: MIDDLE,
    wounds: 0,
    items: [],
    rooted: true,
  })
  state.ritual = {
    circle: present(CIRCLE_SPACES[1], 'space'),
    used: false,
    crossInChurch: true,
    book: 0,
    amulet: 0,
  }
  for (const [index, square] of town.squaresOf('church').entries())
    addZombie(state, index % state.zombieSeats, square)
  for (const slot of OUTER_SLOTS) {
    const eligible = town.buildings.filter((building) => takesToken(state, building))
    placeToken(turn, rollOnBoard(turn, slot, eligible, []))
  }
  turn.next(
    hideToken({}),
    hideToken({}),
    hideArtifacts(),
    castHeroes({ draft }),
    gather(),
    deploy(),
    raiseHorde(),
  )
}

const hideArtifacts = step('hide-artifacts', (turn) => {
  const { state } = turn
  const ritual = ritualOf(state)
  state.numbers = turn.shuffle('tokens', [1, 2, 3, 4, 5, 6])
  ritual.book = turn.die()
  do ritual.amulet = turn.die()
  while (ritual.amulet === ritual.book)
  turn.log(`Token ${ritual.book} is the Book, and token ${ritual.amulet} the Amulet.`, {
    dice: [ritual.book, ritual.amulet],
  })
  state.freeSearches = townOf(state)
    .buildings.filter((building) => takesToken(state, building))
    .map(({ id }) => id)
})

const gather = step('gather', (turn) => {
  const { state } = turn
  const town = townOf(state)
  const heroes = state.heroes.filter(({ rooted }) => !rooted)
  const free = [...CIRCLE_SPACES]
  for (const [index, hero] of heroes.entries()) {
    const goal = present(state.tokens[index], 'Number token')
    hero.at = present(
      bestBy(free, (space) => -town.walk(goal, space)),
      'space',
    )
    removeFrom(free, hero.at)
  }
  ritualOf(state).circle = present(
    bestBy(CIRCLE_SPACES, (space) => -town.walk('church', space)),
    'space',
  )
  dealStartingCards(turn, heroes)
})

/** Each stretch of wall that has a space on both sides and no door, once. */
function walls(state: Night): Door[] {
  const town = townOf(state)
  return town.spaces.flatMap((space) =>
    town
      .adjacent(space)
      .filter(
        (next) =>
          (next === space + 1 || next === space + SIDE) && !town.walkable(space).includes(next),
      )
      .map((next): Door => [space, next]),
  )
}

function cutDoor(turn: NightTurn, door: Door): void {
  const [a, b] = door.map((space) => townOf(turn.state).nameOf(space))
  turn.state.doors.push(door)
  turn.log(`A new door joins ${a} and ${b}.`, { topic: 'rule/extra-doors' })
}

export function ritualDeployments(state: Night): NightChoice[] {
  const ritual = ritualOf(state)
  const town = townOf(state)
  const circles = CIRCLE_SPACES.filter((space) => space !== ritual.circle).map((space) => ({
    id: `circle-${placeId(space)}`,
    label: `The Ritual Circle starts at ${placeId(space)}`,
    piece: 'circle',
    place: placeId(space),
    run() {
      ritual.circle = space
    },
  }))
  const doors = (state.doors.length < EXTRA_DOORS ? walls(state) : []).map(
    ([a, b]): NightChoice => ({
      id: `door-${placeId(a)}-${placeId(b)}`,
      label: `Put a door between ${town.nameOf(a)} and ${town.nameOf(b)}`,
      piece: 'door',
      place: `${placeId(a)}-${placeId(b)}`,
      run: (turn) => cutDoor(turn, [a, b]),
    }),
  )
  return [...circles, ...doors]
}

/** The steps that a door would save on the way from the town square to the Artifacts. */
function shortCut(state: Night, door: Door): number {
  const town = townOf(state)
  const [near, far] =
    town.walk(MIDDLE, door[0]) < town.walk(MIDDLE, door[1]) ? door : [door[1], door[0]]
  let saved = 0
  for (const goal of [...state.tokens, 'church' as const]) {
    saved += Math.max(
      0,
      town.walk(goal, MIDDLE) - town.walk(MIDDLE, near) - 1 - town.walk(goal, far),
    )
  }
  return saved
}

const raiseHorde = step('raise-horde', (turn) => {
  const { state } = turn
  while (state.doors.length < EXTRA_DOORS) {
    cutDoor(
      turn,
      present(
        bestBy(walls(state), (door) => shortCut(state, door)),
        'wall',
      ),
    )
  }
  const total = rollStartingZombies(turn, 3)
  for (const seat of seatsOf(state, 'zombies')) {
    turn.next(raiseZombies({ seat, count: Math.ceil((total - seat) / state.zombieSeats) }))
  }
})
