import type { EventDetail, GameEvent } from './events.ts'
import type { Luck } from './luck.ts'
import { tidied } from './phrases.ts'
import { type Frame, present, type Result, type Seat, type State } from './state.ts'

/** All that a rule can do: change the state, queue steps, use luck and write the log. */
export class Turn<S extends State = State> {
  readonly state: S
  readonly events: GameEvent[] = []
  /** Something happened that an undo must not cross. */
  sealed = false
  /** The two seats whose occupants change places once the move is over. */
  exchanged: [Seat, Seat] | null = null
  readonly #luck: Luck
  readonly #sightings: Set<string> | undefined
  #queued: Frame[] = []

  constructor(state: S, luck: Luck, sightings?: Set<string>) {
    this.state = state
    this.#luck = luck
    this.#sightings = sightings
  }

  /** Runs these steps in the order given, after any queued so far and before all older ones. */
  next(...frames: Frame[]): void {
    this.#queued.push(...frames)
  }

  /** The engine calls this when a step is done. */
  stackQueued(): void {
    if (this.#queued.length === 0) return
    if (!this.state.result) this.state.stack.push(...this.#queued.reverse())
    this.#queued = []
  }

  roll(count: number, sides = 6): number[] {
    if (count <= 0) return []
    this.sealed = true
    return this.#luck.roll(count, sides)
  }

  die(sides = 6): number {
    return present(this.roll(1, sides)[0], 'die')
  }

  /** One of the items, by a die with that many sides. A lone item takes no roll. */
  pick<T>(items: readonly T[]): T {
    return present(items[items.length > 1 ? this.die(items.length) - 1 : 0], 'item to pick')
  }

  /** A shuffled copy, from the deck's own stream. The top of a pile is index 0. */
  shuffle<T>(deck: string, items: readonly T[]): T[] {
    if (items.length < 2) return [...items]
    this.sealed = true
    return this.#luck.order(deck, items.length).map((index) => items[index] as T)
  }

  log(text: string, detail?: EventDetail): void {
    if (detail?.topic) this.saw(detail.topic)
    this.events.push({ text: tidied(text), ...detail })
  }

  /** Shows these seats a secret. Everyone else reads `cover`, or nothing. */
  tell(seats: readonly Seat[], text: string, cover?: string, detail?: EventDetail): void {
    this.sealed = true
    this.whisper(seats, text, cover, detail)
  }

  /** A private line about what these seats knew already, so it can be undone. */
  whisper(seats: readonly Seat[], text: string, cover?: string, detail?: EventDetail): void {
    if (detail?.topic) this.saw(detail.topic)
    this.events.push({
      text: tidied(text),
      ...detail,
      only: [...seats],
      ...(cover ? { cover } : {}),
    })
  }

  /** For a choice that settles who plays which side. Neither seat may know a secret yet. */
  exchangeSeats(one: Seat, other: Seat): void {
    this.sealed = true
    this.exchanged = [one, other]
  }

  /** Tells the fuzzer that a card or an effect came up. A logged topic counts by itself. */
  saw(name: string): void {
    this.#sightings?.add(name)
  }

  /** Ends the game. The first result stands. */
  finish(result: Result): void {
    if (this.state.result) return
    this.state.result = result
    this.state.stack = []
    this.log(result.summary, { heading: true })
  }
}
