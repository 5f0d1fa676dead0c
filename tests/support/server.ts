import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { type Runtime, type RuntimeOptions, startRuntime } from '../../cli/runtime.ts'
import type { State } from '../../worker/engine/state.ts'
import type { TablePlan } from '../../worker/tables/create.ts'
import { accepted, Client, newPlayer } from './client.ts'
import { PROBED_WORKER, ROOT } from './paths.ts'
import type { Cost, Fault } from './probed-database.ts'

export interface ServerOptions extends Pick<RuntimeOptions, 'variables' | 'miniflare'> {
  /** Setting one leaves local mode. */
  publicUrl?: string
  /** Adds the games of `toy-games.ts`: 'toy' and 'ferry'. 2 is a later release of them. */
  toys?: boolean | 2
}

export interface Scene extends Omit<TablePlan, 'seats' | 'creator' | 'secret'> {
  seats: (Client | 'open' | 'bot')[]
  /** Settles every roll, every shuffle and every choice of the bot. */
  seed?: number
}

/** The real Worker on workerd and D1. Start one in `beforeAll`, and stop it in `afterAll`. */
export class TestServer {
  readonly data = mkdtempSync(join(tmpdir(), 'postern-'))
  /** Someone who is not signed in. */
  readonly guest = new Client(this)
  runtime!: Runtime

  constructor(private options: ServerOptions) {}

  get url() {
    return this.runtime.url
  }

  async start() {
    const { toys, variables, ...options } = this.options
    this.runtime = await startRuntime({
      ...options,
      root: ROOT,
      script: PROBED_WORKER,
      data: this.data,
      host: '127.0.0.1',
      port: 0,
      // The free plan's limit, so that tests meet the bounds which a self-hosted site lifts.
      variables: {
        CALL_LIMIT: '50',
        ...variables,
        ...(toys ? { TOYS: String(Number(toys)) } : {}),
      },
    })
    return this
  }

  /** On the same data, at a new port that its clients follow. */
  async restart(changes: ServerOptions = {}) {
    await this.runtime.stop()
    this.options = { ...this.options, ...changes }
    await this.start()
  }

  async stop() {
    await this.runtime.stop()
    rmSync(this.data, { recursive: true, force: true, maxRetries: 5 })
  }

  async #control(name: string, body: unknown = {}) {
    return accepted(await this.guest.post(`/api/probe/${name}`, body))
  }

  player(name: string) {
    return newPlayer(this, name)
  }

  /** Makes a game whose luck is fixed, and gives its id. Its first jobs wait for a sweep. */
  game({ seats, seed = 1, ...plan }: Scene): Promise<string> {
    return this.#control('table', {
      ...plan,
      seats: seats.map((seat) => (typeof seat === 'string' ? seat : { playerId: seat.id })),
      creator: null,
      secret: seed.toString(16).padStart(64, '0'),
    })
  }

  stateOf<S extends State>(id: string): Promise<S> {
    return this.#control('state', { id })
  }

  /** Puts a game in play into this state, as one new entry of its history. */
  async setState(id: string, state: State) {
    await this.#control('state', { id, state })
  }

  /** The key that a mail to this address would carry. */
  mailedKey(player: Client, address: string): Promise<string> {
    return this.#control('mailedKey', { playerId: player.id, address })
  }

  sql(sql: string, ...values: unknown[]) {
    return this.#control('sql', { sql, values })
  }

  /** No sweep runs unless a test asks for it. */
  sweep(time = Date.now()) {
    return this.runtime.sweep(time)
  }

  /** Stops the Worker's clock at this time. Null lets it run again. */
  async setClock(time: number | null) {
    await this.#control('clock', { time })
  }

  /** Waits until the work that requests left to `waitUntil` is done. */
  async settled() {
    while ((await this.#control('pending')) > 0) await pause(5)
  }

  /** Replaces the faults, and gives back the earlier ones with the `times` that they had left. */
  setFaults(...faults: Fault[]): Promise<Fault[]> {
    return this.#control('faults', faults)
  }

  /** All that D1 does during the work, and in the jobs that it starts. */
  async costOf(work: () => Promise<unknown>): Promise<Cost> {
    await this.settled()
    await this.#control('meter', { on: true })
    await work()
    await this.settled()
    return this.#control('meter', { on: false })
  }
}

export function startServer(options: ServerOptions = {}) {
  return new TestServer(options).start()
}
