import type { Game } from '../../worker/engine/game.ts'
import { orderKind } from '../../worker/engine/orders.ts'
import { deckOf, drawFrom, removeFrom } from '../../worker/engine/piles.ts'
import { redealPiles } from '../../worker/engine/redeal.ts'
import { levelResult, winFor } from '../../worker/engine/results.ts'
import type { State } from '../../worker/engine/state.ts'
import { stepKit } from '../../worker/engine/steps.ts'
import type { Ending } from '../conformance/stored-games.ts'

/** A race to 12 that uses every part of the engine. */
export interface ToyState extends State {
  active: number
  strides: number
  places: number[]
  deck: string[]
  hands: string[][]
}

const { steps, step, decision } = stepKit<ToyState, { gain: number }>()
const NAMES = ['Hare', 'Tortoise']

const tripping = orderKind({
  id: 'trip',
  name: 'Tripping a leap',
  policies: { long: 'Trip a leap of 4 or more', never: 'Only with an armed card' },
  default: 'long',
})

const deal = step('deal', (turn) => {
  const { state } = turn
  state.deck = turn.shuffle('cards', deckOf({ trip: 4, blank: 6 }))
  state.hands = [drawFrom(state.deck, 2), drawFrom(state.deck, 2)]
  turn.next(beginTurn({ seat: 0 }))
})

const beginTurn = step<{ seat: number }>('begin-turn', (turn, { seat }) => {
  if (seat === 0) turn.state.round++
  turn.state.active = seat
  turn.state.strides = 2
  turn.next(race())
})

const race = decision('race', {
  seat: (state) => state.active,
  ask: (state) => `${NAMES[state.active]} has ${state.strides} strides.`,
  deliberate: true,
  choices: (state, _, seat) => [
    ...(state.strides > 0 ? ['walk', 'leap', 'draw'] : []).map((id) => ({
      id,
      label: `${NAMES[seat]}: ${id}`,
      final: id !== 'walk',
      intent: { gain: { walk: 1, leap: 3, draw: 0.5 }[id] ?? 0 },
      run: (turn) => {
        state.strides--
        if (id === 'walk') state.places[seat]++
        if (id === 'draw') state.hands[seat].push(...drawFrom(state.deck, 1))
        if (id === 'draw' && state.deck.length === 0) turn.tell([seat], 'The deck is empty.')
        if (id === 'leap') turn.next(trip({ length: turn.die() }))
        turn.next(race())
      },
    })),
    {
      id: 'end',
      label: 'End the turn',
      final: true,
      run: (turn) => turn.next(beginTurn({ seat: 1 - seat })),
    },
  ],
})

export const trip = decision<{ length: number }>('trip', {
  seat: (state) => 1 - state.active,
  ask: (_, { length }) => `A leap of ${length}. Trip it?`,
  secret: true,
  final: true,
  order: {
    kind: tripping,
    decide: (policy, { choices, data, armed }) =>
      choices.length > 1 && (armed.trip || (policy === 'long' && data.length >= 4))
        ? 'trip'
        : 'pass',
  },
  choices: (state, { length }, seat) => [
    {
      id: 'pass',
      label: 'Let it go',
      pass: true,
      run: (turn) => {
        state.places[state.active] += length
        turn.log(`${NAMES[state.active]} leaps ${length}.`, { dice: [length] })
      },
    },
    ...(state.hands[seat].includes('trip') ? ['trip'] : []).map((card) => ({
      id: card,
      label: 'Play Trip',
      card,
      run: (turn) => {
        removeFrom(state.hands[seat], card)
        turn.log(`${NAMES[seat]} plays Trip.`, { topic: 'card/trip' })
      },
    })),
  ],
})

export const toyGame: Game<ToyState, { gain: number }> = {
  id: 'toy',
  name: 'Toy',
  summary: 'A race.',
  designers: [],
  publisher: '',
  scenarios: [
    {
      id: 'race',
      name: 'Race',
      summary: 'First to 12.',
      players: { min: 2, max: 2 },
      seats: () => NAMES.map((role) => ({ role, team: role })),
      options: [],
    },
  ],
  migrations: [],
  steps,
  orderKinds: [tripping],
  setUp: (base) => ({
    ...base,
    stack: [deal()],
    active: 0,
    strides: 0,
    places: [0, 0],
    deck: [],
    hands: [[], []],
  }),
  activeSeats: (state) => [state.active],
  verdict: ({ places, round }) => {
    const winner = places.findIndex((place) => place >= 12)
    if (winner >= 0) return winFor([winner], 2, `${NAMES[winner]} wins.`)
    return round > 20 ? levelResult('draw', 2, 'Night falls.') : null
  },
  view: ({ places, hands, deck }, viewer) => ({
    places: [...places],
    deck: deck.length,
    hands: hands.map((hand, seat) => (viewer.includes(seat) ? [...hand] : hand.length)),
  }),
  goal: ({ places }) => ({ text: 'Reach 12.', progress: [places.join(' to ')] }),
  describe: ({ places }) => places.map((place, seat) => `${NAMES[seat]} is on ${place}.`),
  armable: ({ hands }, seat) =>
    hands[seat].includes('trip')
      ? [{ card: 'trip', name: 'Trip', triggers: { any: 'the other leaps' } }]
      : [],
  secrets: ({ deck, hands }) => [deck, hands],
  redeal: ({ deck, hands }, viewer, random) =>
    redealPiles([deck, ...hands.filter((_, seat) => !viewer.includes(seat))], random),
  instinct: {
    rate: (_state, _seat, choices) => choices.map((choice) => choice.intent?.gain ?? 0),
    judge: ({ places }, seat) => 0.5 + (places[seat] - places[1 - seat]) / 24,
  },
  reference: () => [
    {
      title: 'Rules',
      entries: [
        { id: 'scenario/race', name: 'Race', text: 'The first to 12 wins.' },
        { id: 'card/trip', name: 'Trip', text: 'Cancels a leap.' },
      ],
    },
  ],
  sightings: () => ['card/trip'],
}

export const toyEndings: Ending<ToyState>[] = [
  { name: 'tortoise-wins', scenario: 'race', reached: (state) => state.result?.winners[0] === 1 },
]
