import type { Choice } from './choice.ts'
import type { OrderKind } from './orders.ts'
import type { Frame, Seat, State } from './state.ts'
import type { Turn } from './turn.ts'

export interface AutomaticStep<S extends State, Data = unknown> {
  run(turn: Turn<S>, data: Data): void
}

/** What a policy decides on. It must use only what `seat` may know. */
export interface Situation<S extends State, Intent, Data> {
  state: S
  data: Data
  seat: Seat
  choices: readonly Choice<S, Intent>[]
  /** The trigger of each card that the seat has armed. */
  armed: Readonly<Record<string, string>>
}

export interface StandingOrder<S extends State, Intent, Data, Policy extends string = string> {
  kind: OrderKind<Policy>
  /** The id of the choice that this policy takes. */
  decide(policy: Policy, situation: Situation<S, Intent, Data>): string
  /** By default an order answers only while it is not the seat's own turn. Use public facts. */
  applies?(state: S, data: Data): boolean
}

export interface Decision<S extends State, Intent = unknown, Data = unknown> {
  /** Several seats means that whoever arrives first may act. */
  seat(state: S, data: Data): Seat | readonly Seat[]
  ask(state: S, data: Data, seat: Seat): string
  /** The only statement of what is legal. Never empty, and it changes nothing. */
  choices(state: S, data: Data, seat: Seat): Choice<S, Intent>[]
  order?: StandingOrder<S, Intent, Data>
  /**
   * The choices depend on something hidden, such as a hand. The step then never runs by itself,
   * and its labels stay out of the public log. Queue it on public facts only.
   */
  secret?: boolean
  /** It never runs by itself, even with one choice: ending a turn is a deliberate act. */
  deliberate?: boolean
  /** Marks each of its choices as `final`, unless the choice says otherwise. */
  final?: boolean
  topic?: string
  lesson?: string
}

export type Step<S extends State, Intent = unknown> = AutomaticStep<S> | Decision<S, Intent>

/** Makes the frame that `turn.next` takes. */
export interface StepMaker<Data> {
  (data: Data): Frame
  step: string
  /** The data of a frame of this step, or undefined for a frame of another. */
  dataOf(frame: Frame | undefined): Data | undefined
}

export interface StepKit<S extends State, Intent> {
  steps: ReadonlyMap<string, Step<S, Intent>>
  step<Data = void>(name: string, run: (turn: Turn<S>, data: Data) => void): StepMaker<Data>
  decision<Data = void>(name: string, decision: Decision<S, Intent, Data>): StepMaker<Data>
}

/**
 * One game's steps, by name. A frame leaves the stack before it runs, so a step that repeats
 * queues itself again. Keep the kit in a file that imports no rules: every rule file imports it.
 */
export function stepKit<S extends State, Intent = never>(): StepKit<S, Intent> {
  const steps = new Map<string, Step<S, Intent>>()

  function register<Data>(name: string, step: Step<S, Intent>): StepMaker<Data> {
    if (steps.has(name)) throw new Error(`Two steps are named ${name}`)
    steps.set(name, step)
    const make = (data: Data): Frame => (data === undefined ? { step: name } : { step: name, data })
    const dataOf = (frame: Frame | undefined): Data | undefined =>
      frame?.step === name ? (frame.data as Data) : undefined
    return Object.assign(make, { step: name, dataOf })
  }

  return {
    steps,
    step: (name, run) => register(name, { run }),
    decision: (name, decision) => register(name, decision),
  }
}
