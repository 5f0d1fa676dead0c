import { counted, listed } from '../../../engine/phrases.ts'
import { distinct } from '../../../engine/piles.ts'
import { bestBy } from '../../../engine/preference.ts'
import { present, type Seat } from '../../../engine/state.ts'
import { removeZombie } from '../fights/damage.ts'
import { addZombie, pieceOf, poolOf, rangeToNearest, unlike, zombieWhere } from '../figures.ts'
import { decision, type NightChoice, type NightTurn, step, worth } from '../kit.ts'
import type { Night, Zombie } from '../state.ts'
import { placeId, type Space } from '../town/spaces.ts'
import { townOf } from '../town/town.ts'

export interface Placing {
  seat: Seat
  left: number
  /** The spaces that have had one since all were level. */
  used: Space[]
  /** Where they go, if not on the pits. Such Zombies stay put this turn. */
  squares?: Space[]
  /** Fewer may be placed. */
  optional?: true
  /** Zombies may be lifted off the board once the pool is empty. */
  lifts?: true
}

export function pitsOf(state: Night): Space[] {
  return [...townOf(state).pits, ...state.pits]
}

function ordinaryZombies(state: Night, seat: Seat): Zombie[] {
  return state.zombies.filter((zombie) => zombie.seat === seat && !zombie.was)
}

function openSpots(state: Night, { squares, used }: Placing): Space[] {
  return (squares ?? pitsOf(state)).filter((space) => !used.includes(space))
}

function put(state: Night, placing: Placing, space: Space): Placing {
  const zombie = addZombie(state, placing.seat, space)
  if (placing.squares) state.held.push(zombie.id)
  const used = openSpots(state, placing).length === 1 ? [] : [...placing.used, space]
  return { ...placing, left: placing.left - 1, used }
}

function spread(turn: NightTurn, from: Placing): void {
  const { state } = turn
  const spaces: Space[] = []
  let placing = from
  while (placing.left > 0 && poolOf(state, placing.seat) > 0) {
    const space = present(
      bestBy(openSpots(state, placing), (spot) => -rangeToNearest(state, spot, state.heroes)),
      'pit',
    )
    placing = put(state, placing, space)
    spaces.push(space)
  }
  turn.log(
    `${counted(spaces.length, 'Zombie rises', 'Zombies rise')} at ${listed(distinct(spaces).map(placeId))}.`,
    {
      place: placeId(present(spaces[0], 'pit')),
    },
  )
  turn.next(placeZombies(placing))
}

export const placeZombies = step<Placing>('place-zombies', (turn, placing) => {
  const { state } = turn
  const pool = poolOf(state, placing.seat)
  if (placing.left <= 0 || (pool <= 0 && !placing.lifts)) return
  if (placing.squares && pool >= placing.left) spread(turn, placing)
  else turn.next(choosePit(placing))
})

const choosePit = decision<Placing>('choose-pit', {
  seat: (_, { seat }) => seat,
  ask(state, { seat, left }) {
    const pool = poolOf(state, seat)
    if (pool <= 0)
      return `Your pool is empty. Lift a Zombie to spawn it again? ${left} more may spawn.`
    return `Place ${counted(Math.min(left, pool), 'Zombie')}, spread evenly.`
  },
  topic: 'rule/spawning',
  lesson:
    'New Zombies climb out of the spawning pits, and no pit gets a second until each has had one. Tap the pits yourself, or have them placed nearest to the Heroes.',
  final: true,
  choices(state, placing) {
    const stop: NightChoice[] = placing.optional
      ? [{ id: 'stop', label: 'Spawn no more', pass: true, intent: worth(0), run() {} }]
      : []
    if (poolOf(state, placing.seat) <= 0) {
      const nearestPit = Math.min(
        ...openSpots(state, placing).map((pit) => rangeToNearest(state, pit, state.heroes)),
      )
      const lifts = unlike(ordinaryZombies(state, placing.seat)).map(
        (zombie): NightChoice => ({
          id: `lift-${pieceOf(zombie.id)}`,
          label: `Lift ${zombieWhere(state, zombie)}`,
          piece: pieceOf(zombie.id),
          final: false,
          intent: worth(rangeToNearest(state, zombie.at, state.heroes) - nearestPit - 1.5),
          run(turn) {
            removeZombie(state, zombie)
            turn.next(placeZombies(placing))
          },
        }),
      )
      return [...stop, ...lifts]
    }
    return [
      {
        id: 'spread',
        label: 'Place them nearest to the Heroes',
        intent: worth(1),
        run: (turn) => spread(turn, placing),
      },
      ...openSpots(state, placing).map(
        (space): NightChoice => ({
          id: `at-${placeId(space)}`,
          label: `A Zombie rises at ${townOf(state).nameOf(space)}`,
          place: placeId(space),
          final: Math.min(placing.left, poolOf(state, placing.seat)) === 1,
          intent: worth(0),
          run: (turn) => turn.next(placeZombies(put(state, placing, space))),
        }),
      ),
      ...stop,
    ]
  },
})
