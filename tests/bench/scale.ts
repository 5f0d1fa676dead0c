import { games } from '../../worker/games/index.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { median, millisecondsOf, printTable } from './figures.ts'
import { call, type Seated, seat, uninstrumented } from './hosts.ts'
import { scriptsOf } from './scripts.ts'

const SAMPLES = 200
const COPIES_AT_ONCE = 1000
const NEXT_YEAR = Date.now() + 365 * 86_400_000

/** Copies a game in mid-play, with its seats, its last entries and a job that is not yet due. */
async function addCopies(server: TestServer, id: string, count: number) {
  const [{ columns }] = await server.sql(
    "select group_concat(name) as columns from pragma_table_info('games') where name != 'id'",
  )
  for (let first = 0; first < count; first += COPIES_AT_ONCE) {
    const each = `with recursive numbers(n) as (select ${first} union all
      select n + 1 from numbers where n + 1 < ${first + COPIES_AT_ONCE}),
      copies(copy) as (select printf('%08x', n * 2654435761 % 4294967296) from numbers)`
    for (const insert of [
      `insert into games (id, ${columns}) select copy, ${columns} from copies, games where id = ?1`,
      `insert into seats (game_id, seat, kind, player_id)
        select copy, seat, kind, copy || seat from copies, seats where game_id = ?1`,
      `insert into entries select copy, version, body from copies, entries
        where game_id = ?1 and version between 1 and 3`,
      `insert into jobs (id, job, due_at, first_due_at)
        select copy, json_object('kind', 'bot', 'gameId', ?1), ${NEXT_YEAR}, 0 from copies`,
    ]) {
      await server.sql(`${each} ${insert}`, id)
    }
  }
}

/** Makes the same move again and again, by taking it back, so that only the history differs. */
function repeater(server: TestServer, table: Seated) {
  const { seat, choice } = table.script.rest[0]
  const post = (path: string, body: object) =>
    call(`${server.url}/api/games/${table.id}/${path}`, table.players[seat].token, {
      ...body,
      version: table.version++,
    })
  return { work: () => post('moves', { choice }), after: () => post('undo', {}) }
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

export async function benchScale() {
  const servers = [await startServer(), await startServer()]
  try {
    const [small, large] = servers
    const script = await atUndoableMove(small)
    const tables = [await seat(small, script), await seat(large, script)]
    await addCopies(small, tables[0].id, 1000)
    await addCopies(large, tables[1].id, 100_000)
    const old = await seat(small, script)
    const ageing = repeater(small, old)
    while (old.version < 1000) await ageing.work().then(ageing.after)
    const young = []
    for (let count = 0; count < SAMPLES / 5; count++)
      young.push(repeater(small, await seat(small, script)))
    let turn = 0
    const youngMove = {
      work: () => young[++turn % young.length].work(),
      after: () => young[turn % young.length].after(),
    }

    const bySize = (make) => servers.map((server, index) => make(server, tables[index]))
    const pairs = {
      'A move: 1,000 and 100,000 games': bySize(repeater),
      '"My games": 1,000 and 100,000 games': bySize((server, { players }) => ({
        work: () => call(`${server.url}/api/me`, players[0].token),
      })),
      'A sweep: 1,000 and 100,000 games': bySize((server) => ({ work: () => server.sweep() })),
      'A move: about the 10th and the 1,000th': [youngMove, ageing],
    }

    for (const server of servers) {
      const due = () => server.sql('select 1 from jobs where due_at <= ? limit 1', Date.now())
      while ((await due()).length > 0) await server.sweep()
    }
    const rowsRead = new Map()
    for (const [name, pair] of Object.entries(pairs)) {
      for (const [side, task] of pair.entries()) {
        const server = name.includes('games') ? servers[side] : small
        rowsRead.set(task, (await server.costOf(task.work)).rowsRead)
        await task.after?.()
      }
    }
    for (const server of servers) await uninstrumented(server)

    const rows = []
    for (const [name, pair] of Object.entries(pairs)) {
      const times = [[], []]
      for (let sample = 0; sample < SAMPLES; sample++) {
        for (const [side, task] of pair.entries()) {
          times[side].push(await millisecondsOf(task.work))
          await task.after?.()
        }
      }
      const [few, many] = times.map(median)
      rows.push([name, few, many, many / few, pair.map((task) => rowsRead.get(task)).join(' and ')])
    }
    printTable('Growth, median in ms', ['Measure', 'Small', 'Large', 'Ratio', 'Rows read'], rows)
  } finally {
    for (const server of servers) await server.stop()
  }
}
