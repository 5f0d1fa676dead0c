import { games } from '../../worker/games/index.ts'
import { accepted, type Client } from '../support/client.ts'
import { startReceiver } from '../support/receiver.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { median, printTable } from './figures.ts'
import { playNext, type Seated, seat } from './hosts.ts'
import { type Script, scriptsOf } from './scripts.ts'

const GAMES_EACH = 5

async function storedBytes(server: TestServer, id: string) {
  const [{ bytes }] = await server.sql(
    `select (select length(cast(charter || progress || position as blob)) from games where id = ?1)
      + (select total(length(cast(body as blob)) + length(game_id)) from entries where game_id = ?1)
      + (select total(length(packed)) from chapters where game_id = ?1) as bytes`,
    id,
  )
  return bytes
}

/** The most rows written by any move but the last, with the jobs that it starts. */
async function mostRows(server: TestServer, table: Seated) {
  const { rest } = table.script
  const most = { move: 0, handOver: 0 }
  for (let index = 0; index < Math.min(150, rest.length - 1); index++) {
    const { rowsWritten } = await server.costOf(() => playNext(server.url, table))
    const { waitingOn } = await table.players[0].table(table.id)
    const kind = String(waitingOn) === String(rest[index].seat) ? 'move' : 'handOver'
    most[kind] = Math.max(most[kind], rowsWritten)
  }
  return most
}

async function finishedBytes(server: TestServer, script: Script) {
  const table = await seat(server, script)
  for (const _ of script.rest) await playNext(server.url, table)
  await server.settled()
  while ((await server.sql("select 1 from jobs where job ->> 'kind' = 'pack'")).length > 0) {
    await server.sweep()
  }
  return storedBytes(server, table.id)
}

export async function benchStorage() {
  const server = await startServer()
  const receiver = await startReceiver()
  const listen = async (player: Client) =>
    accepted(await player.post('/api/me/webhooks', { url: receiver.url }))
  try {
    const rows = []
    for (const game of games) {
      const scripts = scriptsOf(game, GAMES_EACH)
      const table = await seat(server, scripts[0])
      await Promise.all(table.players.map(listen))
      const { move, handOver } = await mostRows(server, table)
      const sizes = await Promise.all(scripts.map((script) => finishedBytes(server, script)))
      const moves = median(scripts.map(({ opening, rest }) => opening.length + rest.length))
      rows.push([game.name, move, handOver, moves, Math.round(median(sizes) / 1000)])
    }
    const head = ['Game', 'Rows, a move', 'Rows, a hand-over', 'Moves a game', 'KB, finished']
    printTable('Storage: most rows written, and median size', head, rows)
  } finally {
    await receiver.close()
    await server.stop()
  }
}
