import type { Choice } from './choice.ts'
import { type Game, rolesOf } from './game.ts'
import type { Luck } from './luck.ts'
import { ASK, DEFAULT_ORDERS, type Orders, policyFor } from './orders.ts'
import { type Offer, type Question, questionOf, stepOf } from './question.ts'
import { present, type Seat, type State, type Viewer } from './state.ts'
import { Turn } from './turn.ts'

/** What a move needs besides the state. */
export interface Inputs {
  luck: Luck
  /** By seat. A seat without any follows the defaults. */
  orders?: readonly (Orders | null | undefined)[]
  /** Collects the steps, cards and effects that come up. */
  sightings?: Set<string>
}

/** What a standing order chose. It is as secret as the order. */
export interface Answer {
  seat: Seat
  kind: string
  choice: string
}

/** No honest move comes near this. It turns an endless loop into an error. */
const MOST_STEPS = 50_000

/** Runs a game, in place, from one decision that needs a player to the next. */
export class Run {
  readonly turn: Turn
  readonly answers: Answer[] = []
  readonly #game: Game
  readonly #inputs: Inputs
  readonly #movers: Viewer

  constructor(game: Game, state: State, inputs: Inputs, movers: Viewer = []) {
    this.turn = new Turn(state, inputs.luck, inputs.sightings)
    this.#game = game
    this.#inputs = inputs
    this.#movers = movers
  }

  /** Applies a listed choice. One that logs nothing itself is logged by its label. */
  take({ decision }: Question, seat: Seat, choice: Choice): void {
    const { turn } = this
    const logged = turn.events.length
    turn.state.stack.pop()
    choice.run(turn)
    if (turn.events.length === logged && !choice.pass && !choice.quiet) {
      if (decision.secret) turn.whisper([seat], `${choice.label}.`)
      else turn.log(`${choice.label}.`)
    }
    this.closeStep()
  }

  closeStep(): void {
    const { turn } = this
    turn.stackQueued()
    const verdict = turn.state.result ? null : this.#game.verdict?.(turn.state)
    if (verdict) turn.finish(verdict)
  }

  /** Runs automatic steps, forced choices and standing orders. Null means the game is over. */
  settle(): Question | null {
    const { turn } = this
    for (let count = 0; !turn.state.result; count++) {
      const frame = present(turn.state.stack.at(-1), 'step: the game has stopped without a result')
      if (count === MOST_STEPS) throw new Error(`The game loops for ever at ${frame.step}`)
      this.#inputs.sightings?.add(`step/${frame.step}`)
      const step = stepOf(this.#game, frame)
      if ('run' in step) {
        turn.state.stack.pop()
        step.run(turn, frame.data)
        this.closeStep()
      } else {
        const question = present(questionOf(this.#game, turn.state), 'question')
        if (!this.#answer(question)) return question
      }
    }
    return null
  }

  #answer(question: Question): boolean {
    const { decision, offers } = question
    const offer = offers[0]
    if (!offer || offers.length > 1) return false
    const only = offer.choices.length === 1 ? offer.choices[0] : undefined
    if (only && !decision.secret && !decision.deliberate) {
      this.take(question, offer.seat, only)
      return true
    }
    return this.#answerByOrder(question, offer)
  }

  #answerByOrder(question: Question, offer: Offer): boolean {
    const { turn } = this
    const { seat } = offer
    const { order } = question.decision
    if (!order) return false
    const applies =
      order.applies?.(turn.state, question.frame.data) ??
      !this.#game.activeSeats(turn.state).includes(seat)
    const orders = this.#inputs.orders?.[seat] ?? DEFAULT_ORDERS
    const policy = policyFor(orders, order.kind)
    if (!applies || policy === ASK) return false

    const choice = choiceByPolicy(question, turn.state, offer, policy, orders.armed)
    // Even a pass is a barrier: undoing it would probe the other player's hand and orders.
    if (!this.#movers.includes(seat)) turn.sealed = true
    if (!choice.pass) this.#announce(question, seat, order.kind.id, choice)
    this.answers.push({ seat, kind: order.kind.id, choice: choice.id })
    turn.state.stack.pop()
    choice.run(turn)
    this.closeStep()
    return true
  }

  #announce({ decision }: Question, seat: Seat, kind: string, choice: Choice): void {
    const by = `Standing order (${rolesOf(this.#game, this.turn.state)[seat]?.role})`
    const event = { text: `${by}: ${choice.label}.`, order: { seat, kind } }
    this.turn.events.push(
      decision.secret ? { ...event, only: [seat], cover: `${by} acts.` } : event,
    )
  }
}

export function choiceByPolicy(
  { decision, frame }: Question,
  state: State,
  { seat, choices }: Offer,
  policy: string,
  armed: Orders['armed'],
): Choice {
  const id = decision.order?.decide(policy, { state, data: frame.data, seat, choices, armed })
  const choice = choices.find((listed) => listed.id === id)
  if (!choice) throw new Error(`At ${frame.step}, the policy ${policy} chose ${id}: not listed`)
  return choice
}
