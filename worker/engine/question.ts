import type { Choice, OfferedChoice, Prompt } from './choice.ts'
import type { Game } from './game.ts'
import { type Frame, present, type Seat, type State, type Viewer } from './state.ts'
import type { Decision, Step } from './steps.ts'

export interface Offer {
  seat: Seat
  choices: Choice[]
}

/** The decision that a game waits at. It holds only until the state changes. */
export interface Question {
  frame: Frame
  decision: Decision<State>
  offers: Offer[]
}

export function stepOf(game: Game, frame: Frame): Step<State> {
  const step = game.steps.get(frame.step)
  if (!step) throw new Error(`${game.name} has no step named ${frame.step}`)
  return step
}

function seatsAsked(decision: Decision<State>, state: State, frame: Frame): readonly Seat[] {
  const seats = decision.seat(state, frame.data)
  return typeof seats === 'number' ? [seats] : seats
}

function waitingAt(game: Game, state: State): Omit<Question, 'offers'> | null {
  const frame = state.stack.at(-1)
  if (!frame) return null
  const step = stepOf(game, frame)
  return 'run' in step ? null : { frame, decision: step }
}

/** Null once the game is over. */
export function questionOf(game: Game, state: State): Question | null {
  const waiting = waitingAt(game, state)
  if (!waiting) return null
  const { frame, decision } = waiting
  const offers = seatsAsked(decision, state, frame).map((seat) => ({
    seat,
    choices: decision.choices(state, frame.data, seat),
  }))
  if (offers.length === 0 || offers.some((offer) => offer.choices.length === 0)) {
    throw new Error(`The step ${frame.step} offers no choice`)
  }
  return { frame, decision, offers }
}

export function offerTo({ offers }: Question, seat: Seat): Offer {
  return present(
    offers.find((offer) => offer.seat === seat),
    `turn of seat ${seat}`,
  )
}

/** The seats that may move, found without listing their choices. */
export function waitingOn(game: Game, state: State): Seat[] {
  const waiting = waitingAt(game, state)
  return waiting ? [...seatsAsked(waiting.decision, state, waiting.frame)] : []
}

function faceOf(choice: Choice, seat: Seat, decision: Decision<State>): OfferedChoice {
  const { run, intent, quiet, final = decision.final, ...face } = choice
  return final ? { ...face, seat, final } : { ...face, seat }
}

/** What the viewer's waiting seats are asked, or null if none of them is waited for. */
export function promptFor(question: Question | null, state: State, viewer: Viewer): Prompt | null {
  const offers = question?.offers.filter((offer) => viewer.includes(offer.seat)) ?? []
  const first = offers[0]
  if (!question || !first) return null
  const { frame, decision } = question
  return {
    text: decision.ask(state, frame.data, first.seat),
    choices: offers.flatMap(({ seat, choices }) =>
      choices.map((choice) => faceOf(choice, seat, decision)),
    ),
    step: frame.step,
    topic: decision.topic,
    lesson: decision.lesson,
    orderKind: decision.order?.kind.id,
  }
}
