import type { GameEvent } from './events.ts'
import { formatOf, type Game, rolesOf } from './game.ts'
import { type Question, questionOf } from './question.ts'
import { forfeitBy } from './results.ts'
import { type Answer, type Inputs, Run } from './run.ts'
import type { Setup } from './scenario.ts'
import type { Result, Seat, State, Viewer } from './state.ts'

export interface Outcome {
  events: GameEvent[]
  answers: Answer[]
  /** What the game waits at now, or null if it is over. */
  question: Question | null
}

export interface Move {
  /** All the seats that the mover holds. */
  seats: Viewer
  choice: string
}

export interface Played extends Outcome {
  seat: Seat
  label: string
  undoable: boolean
  /** The occupants of these seats must now change places. */
  exchanged: [Seat, Seat] | null
}

export interface Refusal {
  refused: 'not-your-turn' | 'illegal-choice'
}

function outcomeOf(run: Run): Outcome {
  const question = run.settle()
  return { events: run.turn.events, answers: run.answers, question }
}

export function openGame(game: Game, setup: Setup, inputs: Inputs): Outcome & { state: State } {
  const { scenario, players } = setup
  const base = { format: formatOf(game), scenario, players, round: 0, stack: [], result: null }
  const state = game.setUp(base, setup)
  return { state, ...outcomeOf(new Run(game, state, inputs)) }
}

function staysWith(movers: Viewer, before: Question, after: Question | null): boolean {
  if (!after?.offers.some(({ seat }) => movers.includes(seat))) return false
  return after.offers.every(
    ({ seat }) => movers.includes(seat) || before.offers.some((offer) => offer.seat === seat),
  )
}

/**
 * Applies one move to the state, in place. A refusal changes nothing.
 * Pass `question` if you hold the one for this very state: it saves listing the choices again.
 */
export function play(
  game: Game,
  state: State,
  move: Move,
  inputs: Inputs,
  question: Question | null = questionOf(game, state),
): Played | Refusal {
  const offers = question?.offers.filter(({ seat }) => move.seats.includes(seat)) ?? []
  if (!question || offers.length === 0) return { refused: 'not-your-turn' }
  for (const { seat, choices } of offers) {
    const choice = choices.find(({ id }) => id === move.choice)
    if (!choice) continue
    const secrets = JSON.stringify(game.secrets(state))
    const run = new Run(game, state, inputs, move.seats)
    run.take(question, seat, choice)
    const { events, answers, question: next } = outcomeOf(run)
    const undoable =
      !run.turn.sealed &&
      staysWith(move.seats, question, next) &&
      JSON.stringify(game.secrets(state)) === secrets
    const { exchanged } = run.turn
    return { events, answers, question: next, seat, label: choice.label, undoable, exchanged }
  }
  return { refused: 'illegal-choice' }
}

/** Takes a seat out of the game, in place. It can never be undone. */
export function resign(game: Game, state: State, seat: Seat, inputs: Inputs): Outcome {
  const run = new Run(game, state, inputs)
  if (game.resign) game.resign(run.turn, seat)
  else run.turn.finish(forfeitBy(rolesOf(game, state), seat))
  run.closeStep()
  return outcomeOf(run)
}

/** Ends the game, in place, with a result that was reached outside its rules. */
export function endGame(game: Game, state: State, result: Result, inputs: Inputs): Outcome {
  const run = new Run(game, state, inputs)
  run.turn.finish(result)
  return outcomeOf(run)
}
