import { games } from '../../worker/games/index.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { addCopies } from './crowd.ts'
import { median, millisecondsOf, printTable } from './figures.ts'
import { call, type Seated, seat, uninstrumented } from './hosts.ts'
import { scriptsOf } from './scripts.ts'

const WARM_UP = 20
const SAMPLES = 120
/** Each is timed for a few moves only, so that none gets old. */
const YOUNG_GAMES = 35

interface Task {
  server: TestServer
  /** Untimed. */
  before?(): Promise<unknown>
  work(): Promise<unknown>
  /** Untimed. */
  after?(): Promise<unknown>
}

/** Makes the same move again and again, by taking it back, in each of the games in turn. */
function repeatedMove(server: TestServer, ...tables: Seated[]): Task {
  const post = (path: string, table: Seated) => {
    const { seat, choice } = table.script.rest[0]
    const body = { version: table.version++, ...(path === 'moves' && { choice }) }
    return call(`${server.url}/api/games/${table.id}/${path}`, table.players[seat].token, body)
  }
  let turn = 0
  return {
    server,
    work: () => post('moves', tables[turn % tables.length]),
    after: () => post('undo', tables[turn++ % tables.length]),
  }
}

function myGames(server: TestServer, { players }: Seated): Task {
  return { server, work: () => call(`${server.url}/api/me`, players[0].token) }
}

function sweepOfOneNotice(server: TestServer, { id }: Seated): Task {
  const job = JSON.stringify({ kind: 'turn', gameId: id, version: 0, seats: [0] })
  const insert = "insert into jobs (id, job, due_at, first_due_at) values ('turn', ?, 1, 1)"
  return {
    server,
    async before() {
      const database = await server.runtime.miniflare.getD1Database('DB')
      await database.prepare(insert).bind(job).run()
    },
    work: () => server.sweep(),
  }
}

/** The script, cut so that its next move is an early one that can be undone. */
async function atUndoableMove(server: TestServer) {
  const [script] = scriptsOf(games[0], 1)
  const moves = [...script.opening, ...script.rest]
  for (let first = 9; ; first++) {
    const cut = { ...script, opening: moves.slice(0, first), rest: moves.slice(first) }
    const table = await seat(server, cut)
    const player = table.players[cut.rest[0].seat]
    if ((await player.move(table, cut.rest[0].choice)).canUndo) return cut
  }
}

async function measured<T>(task: Task, measure: (work: Task['work']) => Promise<T>) {
  await task.before?.()
  const figure = await measure(task.work)
  await task.after?.()
  return figure
}

async function rowsReadBy(task: Task) {
  await task.server.sql('delete from jobs where due_at <= ?', Date.now())
  return (await measured(task, (work) => task.server.costOf(work))).rowsRead
}

/** The two take turns, and turns at going first. */
async function medianTimes(pair: Task[]) {
  const times = [[], []]
  for (let sample = 0; sample < WARM_UP + SAMPLES; sample++) {
    for (const side of sample % 2 ? [0, 1] : [1, 0]) {
      times[side].push(await measured(pair[side], millisecondsOf))
    }
  }
  return times.map((samples) => median(samples.slice(WARM_UP)))
}

async function pairsOn(servers: TestServer[]): Promise<[string, Task[]][]> {
  const [small, large] = servers
  const script = await atUndoableMove(small)
  const tables = [await seat(small, script), await seat(large, script)]
  await addCopies(small, tables[0].id, 1000)
  await addCopies(large, tables[1].id, 100_000)
  const bySize = (taskOf) => servers.map((server, side) => taskOf(server, tables[side]))

  const old = await seat(small, script)
  const oldMove = repeatedMove(small, old)
  while (old.version < 1000) await oldMove.work().then(oldMove.after)
  const young = await Promise.all(Array.from({ length: YOUNG_GAMES }, () => seat(small, script)))
  return [
    ['A move, among 1,000 and 100,000 games', bySize(repeatedMove)],
    ['"My games", among 1,000 and 100,000', bySize(myGames)],
    ['A sweep, among 1,000 and 100,000', bySize(sweepOfOneNotice)],
    ['About move 10, and move 1,000', [repeatedMove(small, ...young), oldMove]],
  ]
}

export async function benchScale() {
  const servers = [await startServer(), await startServer()]
  try {
    const pairs = await pairsOn(servers)
    const rowsRead = []
    for (const [, [few, many]] of pairs) {
      rowsRead.push(`${await rowsReadBy(few)} and ${await rowsReadBy(many)}`)
    }
    for (const server of servers) await uninstrumented(server)

    const rows = []
    for (const [index, [name, pair]] of pairs.entries()) {
      const [few, many] = await medianTimes(pair)
      rows.push([name, few, many, many / few, rowsRead[index]])
    }
    printTable('Growth, median in ms', ['Measure', 'Small', 'Large', 'Ratio', 'Rows read'], rows)
  } finally {
    for (const server of servers) await server.stop()
  }
}
