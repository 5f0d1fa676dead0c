import { games } from '../../worker/games/index.ts'
import { runDueJobs } from '../../worker/jobs/runner.ts'
import { servicesFor } from '../../worker/services.ts'
import { draftTable } from '../../worker/tables/create.ts'
import { CHAPTER_LENGTH, packingWrites } from '../../worker/tables/history.ts'
import { HOUR } from '../../worker/time.ts'
import { startServer, type TestServer } from '../support/server.ts'
import { median, printTable } from './figures.ts'
import { playNext, seat } from './hosts.ts'
import { recorded } from './replayed-database.ts'
import { type Script, scriptsOf } from './scripts.ts'

const PASSES = 5
const STARTS = 4
/** The moves after a game's first third. */
const ENOUGH_TO_PACK = CHAPTER_LENGTH * 0.7
const MAIL_SETTINGS = {
  PUBLIC_URL: 'https://play.example.org',
  MAIL_FROM: 'turns@example.org',
  REPLY_ADDRESS: 'play@example.org',
}

/** Mail to a player who has just moved waits in the outbox, so a later sweep finds it. */
async function recordedMail(server: TestServer) {
  let sent = 0
  const EMAIL = { send: async () => sent++ }
  const later = Date.now() + HOUR
  await server.settled()
  const replay = await recorded(server, (DB) =>
    runDueJobs(servicesFor({ ...MAIL_SETTINGS, EMAIL, DB }, later)),
  )
  return sent === 1 ? [replay] : []
}

async function recordedJobs(server: TestServer, script: Script) {
  const table = await seat(server, script)
  await server.sql("update players set email = id || '@example.org'")
  await server.sql('delete from jobs')
  const mails = []
  for (const [index, next] of script.rest.slice(1).entries()) {
    await playNext(server.url, table)
    if (next.seat !== script.rest[index].seat) mails.push(...(await recordedMail(server)))
  }
  const packs = []
  for (let version = 0; version + CHAPTER_LENGTH <= table.version; version += CHAPTER_LENGTH) {
    const job = { kind: 'pack', gameId: table.id, version } as const
    packs.push(await recorded(server, (DB) => packingWrites(servicesFor({ DB }, 0), job)))
  }
  return [mails, packs]
}

function startGame({ game, setup }: Script) {
  const seats = Array(setup.players).fill({ playerId: 'ann' })
  const plan = { game: game.id, scenario: setup.scenario, seats, creator: null }
  const change = draftTable(servicesFor({ DB: {} }, 0), plan)
  for (const statement of change.batch().statements) statement.toSQL()
}

/** The process's time, since compression runs on another thread. */
async function medianTime(replays: (() => Promise<void>)[]) {
  const times = []
  for (const replay of Array(PASSES).fill(replays).flat()) {
    const started = process.cpuUsage()
    await replay()
    const { user, system } = process.cpuUsage(started)
    times.push((user + system) / 1000)
  }
  return median(times)
}

export async function benchJobs() {
  const server = await startServer()
  try {
    const rows = []
    for (const game of games) {
      const [script] = scriptsOf(game, 1, ENOUGH_TO_PACK)
      const [mails, packs] = await recordedJobs(server, script)
      const starts = Array(STARTS).fill(() => startGame(script))
      const times = [await medianTime(mails), await medianTime(packs), await medianTime(starts)]
      rows.push([game.name, ...times])
    }
    const head = ['Game', 'A turn mail', 'Packing 128 moves', 'Making a game']
    printTable('CPU for background work, median in ms', head, rows)
  } finally {
    await server.stop()
  }
}
