import type { GameEvent } from '../engine/events.ts'
import { type Draw, keyedLuck } from '../engine/keyed-luck.ts'
import { diff, patched } from '../engine/patch.ts'
import { type Outcome, openGame, type Played, play, type Refusal } from '../engine/play.ts'
import { questionOf, waitingOn } from '../engine/question.ts'
import type { Inputs } from '../engine/run.ts'
import { copyOf, type Json, present, type Seat, type State, type Viewer } from '../engine/state.ts'
import type { Job } from '../jobs/job.ts'
import { addJob } from '../jobs/outbox.ts'
import type { Services } from '../services.ts'
import { type Statement, writeAll } from '../statements.ts'
import { punchClock, resetClock, wakeUpFor } from './clock/table-clock.ts'
import { type Before, jobsAfter } from './consequences.ts'
import { CHAPTER_LENGTH } from './history.ts'
import { exchangeSeats, seatAfter } from './seats/exchange.ts'
import {
  type Entry,
  hasEnded,
  type Position,
  type StoredSeat,
  type StoredTable,
  type Telling,
} from './stored.ts'
import { endingWrite, entryWrite, gameWrites, seatWrite } from './write.ts'

type Head = Pick<Entry, 'kind' | 'seat' | 'choice' | 'undoes'>

/**
 * The only way to alter a game. It changes a table that was read whole, in memory, and `commit`
 * then writes everything in one batch, which fails if anyone else has written since the read.
 */
export class Change {
  readonly table: StoredTable
  /** Add here whatever else must succeed or fail with the change. */
  readonly writes: Statement[] = []
  /** Add here the news that goes out with it. */
  readonly jobs: Job[] = []
  readonly #services: Services
  readonly #before: Before
  #movers: Viewer
  #exchanged = false

  /** `movers` are the seats of whoever makes the change. They get no notice of it. */
  constructor(services: Services, table: StoredTable, movers: Viewer) {
    const { status, version, progress, seats } = table
    if (status !== 'open' && !table.position) throw new Error('A change needs the whole game')
    this.table = table
    this.#services = services
    this.#movers = movers
    const playerIds = seats.map((seat) => seat.playerId)
    this.#before = { status, version, round: progress.round, waiting: progress.waiting, playerIds }
  }

  get position(): Position {
    return present(this.table.position, 'position')
  }

  /** Gives a seat to a player or the bot, or opens it. Its standing orders go. */
  seat(seat: Seat, occupant: Omit<StoredSeat, 'orders'>): void {
    const taken = { ...occupant, orders: null }
    this.table.seats[seat] = taken
    this.table.progress.marks[seat] = {}
    this.table.progress.proposal = undefined
    if (this.table.position) this.position.undo = []
    resetClock(this.table, this.#services.now, seat)
    this.writes.push(seatWrite(this.#services, this.table.id, seat, taken))
  }

  start(carry?: Json): void {
    const { table } = this
    const { scenario, options, seed } = table.charter
    const cursors = {}
    const draws: Draw[] = []
    const setup = { scenario, players: table.seats.length, options, carry }
    const orders = table.seats.map((seat) => seat.orders)
    const luck = keyedLuck(seed, cursors, draws)
    const { state, ...outcome } = openGame(table.game, setup, { luck, orders })
    const head = { kind: 'start', seat: null } as const
    table.status = 'playing'
    table.position = { state, cursors, undo: [], latest: this.#telling(head, outcome.events) }
    this.#record(head, outcome, draws, null)
  }

  /** A 'bot' move is never undone, and does not count as its player's visit. */
  move(kind: 'move' | 'bot', seats: Viewer, choice: string): Played | Refusal {
    // The caller's seats are no longer its own.
    if (this.#exchanged) return { refused: 'not-your-turn' }
    const { table, position } = this
    const before = copyOf(position.state)
    const draws: Draw[] = []
    const inputs = this.#inputs(draws)
    const played = play(table.game, position.state, { seats, choice }, inputs, table.question)
    if ('refused' in played) return played

    const { seat } = played
    const undoable = kind === 'move' && played.undoable
    if (!undoable || position.undo.some((step) => !seats.includes(step.seat))) position.undo = []
    if (undoable) {
      position.undo.push({ version: table.version + 1, seat, patch: diff(position.state, before) })
    }
    this.#record({ kind, seat, choice }, played, draws, before)
    if (played.exchanged) this.#exchange(played.exchanged)
    return played
  }

  undo(events: GameEvent[]): void {
    const { position } = this
    const { version, seat, patch } = present(position.undo.pop(), 'move to undo')
    const before = copyOf(position.state)
    position.state = patched(position.state, patch)
    const question = questionOf(this.table.game, position.state)
    const outcome = { events, answers: [], question }
    this.#record({ kind: 'undo', seat, undoes: version }, outcome, [], before)
  }

  /** An entry that is not a listed choice, such as a resignation. No undo crosses it. */
  intervene(head: Head, act: (state: State, inputs: Inputs) => Outcome): void {
    const { position } = this
    const before = copyOf(position.state)
    const draws: Draw[] = []
    position.undo = []
    this.#record(head, act(position.state, this.#inputs(draws)), draws, before)
  }

  /** An entry that only adds a line to the log. */
  announce(head: Head, text: string): void {
    this.intervene(head, (state) => ({
      events: [{ text }],
      answers: [],
      question: questionOf(this.table.game, state),
    }))
  }

  /** Closes the change, for a caller that writes several in one batch. Others use `commit`. */
  batch(): { statements: Statement[]; jobs: Job[] } {
    const { table } = this
    const services = this.#services
    const { now } = services
    // Nothing but an entry may store a lifted state: it is the snapshot that later patches need.
    if (table.lifted) this.announce({ kind: 'ruling', seat: null }, 'The rules were updated.')
    if (hasEnded(table)) table.progress.waiting = []
    table.revision++
    table.updatedAt = now
    const jobs = [...jobsAfter(this.#before, table, this.#movers), ...this.jobs]
    const wakeUp = wakeUpFor(table)
    const statements = [
      ...gameWrites(services, table),
      ...this.writes,
      ...jobs.map((job) => addJob(job, now)),
    ]
    if (wakeUp) statements.push(addJob(wakeUp, wakeUp.at))
    if (wakeUp && wakeUp.at <= now) jobs.push(wakeUp)
    const ends = hasEnded(table) && table.status !== this.#before.status
    if (ends) statements.push(endingWrite(services, table.id))
    return { statements, jobs }
  }

  async commit(): Promise<void> {
    const { statements, jobs } = this.batch()
    await writeAll(this.#services, statements)
    this.#services.newJobs.push(...jobs)
  }

  #exchange(pair: [Seat, Seat]): void {
    this.writes.push(...exchangeSeats(this.#services, this.table, pair))
    this.#movers = this.#movers.map((seat) => seatAfter(pair, seat))
    this.#exchanged = true
  }

  #inputs(draws: Draw[]): Inputs {
    const { charter, seats } = this.table
    const luck = keyedLuck(charter.seed, this.position.cursors, draws)
    return { luck, orders: seats.map((seat) => seat.orders) }
  }

  #telling({ kind, seat, undoes }: Head, events: GameEvent[]): Telling {
    return { kind, seat, at: this.#services.now, events, undoes }
  }

  #record(head: Head, outcome: Outcome, draws: Draw[], before: State | null): void {
    const { table, position } = this
    const { state } = position
    if (before) table.version++
    const { version } = table
    position.latest = this.#telling(head, outcome.events)

    const entry: Entry = { version, ...position.latest, choice: head.choice }
    if (draws.length > 0) entry.draws = draws
    if (outcome.answers.length > 0) entry.answers = outcome.answers
    if (table.lifted || version % CHAPTER_LENGTH === 0) entry.snapshot = state
    else entry.patch = diff(before, state) ?? undefined
    this.writes.push(entryWrite(table.id, entry))
    table.lifted = false
    table.question = outcome.question
    this.#noteProgress(head)
  }

  #noteProgress({ kind, seat }: Head): void {
    const { table } = this
    const { game, progress, version } = table
    const { state } = this.position
    progress.round = state.round
    progress.waiting = waitingOn(game, state)
    punchClock(table, this.#services.now, seat)
    if (seat !== null && (kind === 'move' || kind === 'undo')) {
      progress.marks[seat] = { ...progress.marks[seat], moved: { version, at: this.#services.now } }
    }
    if (!state.result || table.status === 'finished') return
    table.status = 'finished'
    progress.result = state.result
    const sequel = game.sequel?.(state)
    if (sequel) progress.sequel = { scenario: sequel.scenario, id: null }
  }
}
