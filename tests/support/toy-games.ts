import type { Game } from '../../worker/engine/game.ts'
import { winFor } from '../../worker/engine/results.ts'
import type { State } from '../../worker/engine/state.ts'
import { stepKit } from '../../worker/engine/steps.ts'
import { toyGame } from './toy-game.ts'

/** Two rowers, in any order, and then the tide. It has teams, a sequel and a second format. */
interface FerryState extends State {
  strokes: number[]
  rested: number[]
  crossings: number
}

const { steps, decision } = stepKit<FerryState>()
const ROLES = [
  { role: 'Bow', team: 'crew' },
  { role: 'Stern', team: 'crew' },
  { role: 'Tide', team: 'tide' },
]

const row = decision('row', {
  seat: (state) => [0, 1].filter((seat) => !state.rested.includes(seat)),
  ask: () => 'Row or rest.',
  choices: (state, _, seat) => [
    { id: `row-${seat}`, label: 'Row', run: (turn) => turn.next(stroke({ seat })) },
    { id: `bail-${seat}`, label: 'Bail', run: (turn) => turn.next(row()) },
    {
      id: `rest-${seat}`,
      label: 'Rest',
      run: (turn) => turn.next(state.rested.push(seat) === 2 ? tide() : row()),
    },
  ],
})

const stroke = decision<{ seat: number }>('stroke', {
  seat: (_, { seat }) => seat,
  ask: () => 'How hard?',
  choices: (state, { seat }) =>
    [1, 2].map((length) => ({
      id: `pull-${length}`,
      label: `Pull ${length}`,
      run: (turn) => {
        state.strokes[seat] += length
        turn.next(row())
      },
    })),
})

const tide = decision('tide', {
  seat: () => 2,
  ask: () => 'The tide turns.',
  choices: (state) => [
    {
      id: 'ebb',
      label: 'Ebb',
      run: (turn) => {
        state.round++
        state.rested = []
        turn.next(row())
      },
    },
    { id: 'land', label: 'Land', run: (turn) => turn.finish(winFor([0, 1], 3, 'They land.')) },
  ],
})

/** Both sides at once. Only a stored position leads here. */
decision('hail', {
  seat: () => [0, 1, 2],
  ask: () => 'Who calls first?',
  choices: (_state, _data, seat) =>
    ['call', 'whistle'].map((id) => ({
      id: `${id}-${seat}`,
      label: id,
      run: (turn) => turn.next(row()),
    })),
})

/** Format 2 counts strokes in tenths. */
function ferryGame(format: number): Game<FerryState> {
  const inTenths = (state) => ({ ...state, strokes: state.strokes.map((count) => count * 10) })
  const length = { id: 'length', label: 'Length', default: 1 }
  return {
    id: 'ferry',
    name: 'Ferry',
    summary: 'A crossing.',
    designers: [],
    publisher: '',
    scenarios: [
      {
        id: 'crossing',
        name: 'Crossing',
        summary: 'Get across.',
        players: { min: 3, max: 3 },
        seats: () => ROLES,
        options: [{ ...length, values: [1, 2].map((value) => ({ value, label: `${value}` })) }],
      },
    ],
    migrations: format === 2 ? [inTenths] : [],
    steps,
    orderKinds: [],
    setUp: (base, { carry = 0 }) => ({
      ...base,
      round: 1,
      stack: [row()],
      strokes: [0, 0],
      rested: [],
      crossings: carry as number,
    }),
    activeSeats: (state) => (state.rested.length === 2 ? [2] : [0, 1]),
    sequel: ({ result, crossings }) =>
      result?.winners.includes(0) ? { scenario: 'crossing', carry: crossings + 1 } : null,
    view: ({ strokes, crossings }) => ({ strokes: [...strokes], crossings }),
    goal: () => ({ text: 'Get across.', progress: [] }),
    describe: ({ strokes }) => [`Strokes: ${strokes.join(' and ')}.`],
    secrets: () => null,
    redeal: () => {},
    instinct: { rate: (_state, _seat, choices) => [...choices.keys()], judge: () => 0.5 },
    reference: () => [],
    sightings: () => [],
  }
}

export function toyGames(format: number) {
  return [toyGame, ferryGame(format)] as Game[]
}
