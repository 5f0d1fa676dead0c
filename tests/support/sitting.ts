import { eventsFor, type GameEvent } from '../../worker/engine/events.ts'
import { type Game, scenarioOf } from '../../worker/engine/game.ts'
import { type Luck, seededLuck } from '../../worker/engine/luck.ts'
import { askEverything, type Orders } from '../../worker/engine/orders.ts'
import { openGame, play, resign } from '../../worker/engine/play.ts'
import { promptFor, questionOf, waitingOn } from '../../worker/engine/question.ts'
import { Run } from '../../worker/engine/run.ts'
import { type Setup, settleOptions } from '../../worker/engine/scenario.ts'
import type { Frame, State } from '../../worker/engine/state.ts'

export function setupFor(game: Game, id: string, given: Partial<Setup> = {}): Setup {
  const scenario = scenarioOf(game, id)
  if (!scenario) throw new Error(`No scenario ${id}`)
  const settled = settleOptions(scenario, given.options ?? {})
  if ('problem' in settled) throw new Error(settled.problem)
  return { players: scenario.players.min, ...given, scenario: id, options: settled.options }
}

/** A game under test: set a position on `state`, script the dice, play the public choices. */
export class Sitting<S extends State, Intent = unknown, View = unknown> {
  readonly game: Game<S, Intent, View>
  state: S
  events: GameEvent[] = []
  orders: Orders[]
  /** Whether the last move could be taken back. */
  undoable = false
  /** Scripted dice that nothing has rolled yet. Once they run out, seeded dice follow. */
  diceLeft: number[] = []
  #luck: Luck

  constructor(
    game: Game<S, Intent, View>,
    scenario: string,
    { seed = 1, dice = [], ...given }: Partial<Setup> & { seed?: number; dice?: number[] } = {},
  ) {
    const seeded = seededLuck(seed)
    const setup = setupFor(game, scenario, given)
    this.game = game
    this.diceLeft = [...dice]
    this.orders = Array.from({ length: setup.players }, () => ({ policies: {}, armed: {} }))
    this.#luck = {
      order: seeded.order,
      roll: (count, sides) =>
        seeded.roll(count, sides).map((unscripted) => {
          const die = this.diceLeft.shift() ?? unscripted
          if (die > sides) throw new Error(`A scripted ${die} met a die with ${sides} sides`)
          return die
        }),
    }
    const opened = openGame(game, setup, this.#inputs())
    this.state = opened.state as S
    this.events.push(...opened.events)
  }

  #inputs() {
    return { luck: this.#luck, orders: this.orders }
  }

  get everyone() {
    return [...Array(this.state.players).keys()]
  }

  willRoll(...dice: number[]) {
    this.diceLeft.push(...dice)
    return this
  }

  order(seat: number, kind: string, policy: string) {
    this.orders[seat].policies[kind] = policy
    return this
  }

  arm(seat: number, card: string, trigger: string) {
    this.orders[seat].armed[card] = trigger
    return this
  }

  askEverything(seats = this.everyone) {
    for (const seat of seats) this.orders[seat] = askEverything(this.game.orderKinds)
    return this
  }

  /** Stacks these steps, the first on top, and runs on to the next decision. */
  runSteps(...frames: Frame[]) {
    const run = new Run(this.game, this.state, this.#inputs())
    run.turn.next(...frames)
    run.closeStep()
    run.settle()
    this.events.push(...run.turn.events)
    return this
  }

  /** Plays each choice in turn, for whichever seat is offered it. */
  play(...ids: string[]) {
    for (const id of ids) {
      const { seat } = this.choice(id)
      const played = play(this.game, this.state, { seats: [seat], choice: id }, this.#inputs())
      if ('refused' in played) throw new Error(played.refused)
      this.events.push(...played.events)
      this.undoable = played.undoable
    }
    return this
  }

  resign(seat: number) {
    this.events.push(...resign(this.game, this.state, seat, this.#inputs()).events)
    return this
  }

  prompt(viewer = this.everyone) {
    return promptFor(questionOf(this.game, this.state), this.state, viewer)
  }

  choices(viewer = this.everyone) {
    return this.prompt(viewer)?.choices ?? []
  }

  ids(viewer = this.everyone) {
    return this.choices(viewer).map((choice) => choice.id)
  }

  choice(id: string) {
    const choice = this.choices().find((listed) => listed.id === id)
    if (!choice) throw new Error(`${id} is not offered at ${this.step()}: ${this.ids().join(' ')}`)
    return choice
  }

  step() {
    return this.state.stack.at(-1)?.step
  }

  waitingOn() {
    return waitingOn(this.game, this.state)
  }

  view(viewer: number[] = []) {
    return this.game.view(this.state, viewer)
  }

  log(viewer: number[] = []) {
    return eventsFor(this.events, viewer)
      .map((event) => event.text)
      .join('\n')
  }
}
