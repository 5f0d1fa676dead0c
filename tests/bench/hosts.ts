import { fork } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { Agent, request } from 'node:http'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { build } from 'esbuild'
import { startRuntime } from '../../cli/runtime.ts'
import { bundleWorker } from '../../scripts/bundles.ts'
import { accepted, Client } from '../support/client.ts'
import { ROOT } from '../support/paths.ts'
import { startServer, TestServer } from '../support/server.ts'
import { rivalAction, rivalModule } from './rival.ts'
import type { Script } from './scripts.ts'

/** Each of its tables plays its script's next move, and waits for the answer. */
export interface Host {
  tables: (() => Promise<unknown>)[]
  stop(): Promise<unknown>
}

const agent = new Agent({ keepAlive: true })

/** On a kept connection, as a browser would, so that connecting is not what gets timed. */
export function call(url: string, token?: string, body?: unknown) {
  return new Promise<void>((done, fail) => {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` }
    const outgoing = request(url, { method: body ? 'POST' : 'GET', agent, headers }, (answer) => {
      const { statusCode } = answer
      answer.on('end', () => (statusCode === 200 ? done() : fail(new Error(`HTTP ${statusCode}`))))
      answer.resume()
    })
    // workerd closes a connection that has been idle, perhaps just as it is used again.
    outgoing.on('error', (error) =>
      outgoing.reusedSocket ? done(call(url, token, body)) : fail(error),
    )
    outgoing.end(body ? JSON.stringify(body) : undefined)
  })
}

export interface Seated {
  script: Script
  id: string
  players: Client[]
  version: number
}

/** A game of the script on the server, played through its opening. */
export async function seat(server: TestServer, script: Script): Promise<Seated> {
  const { game, setup, seed, opening } = script
  const names = Array.from({ length: setup.players }, (_, index) => `Player ${index + 1}`)
  const players = await Promise.all(names.map((name) => server.player(name)))
  const id = await server.game({ game: game.id, scenario: setup.scenario, seats: players, seed })
  const table = { script, id, players, version: 0 }
  while (table.version < opening.length) await playNext(server.url, table)
  return table
}

export function playNext(url: string, table: Seated) {
  const { opening, rest } = table.script
  const version = table.version++
  const { seat, choice } = opening[version] ?? rest[version - opening.length]
  return call(`${url}/api/games/${table.id}/moves`, table.players[seat].token, { version, choice })
}

/** Swaps the test server's instrumented Worker for another on the same data: by default the real one. */
export async function uninstrumented(server: TestServer, script?: string) {
  await server.settled()
  await server.runtime.stop()
  const { data } = server
  server.runtime = await startRuntime({ root: ROOT, script, data, host: '127.0.0.1', port: 0 })
}

function hostOf(server: TestServer, seated: Seated[]): Host {
  const own = seated.map((table) => ({ ...table }))
  const tables = own.map((table) => () => playNext(server.url, table))
  return { tables, stop: () => server.stop() }
}

async function copyOfSite({ data }: TestServer) {
  const copy = new TestServer({})
  cpSync(data, copy.data, { recursive: true })
  await copy.start()
  return copy
}

async function benchWorker(name: string) {
  const bundle = resolve(`.cache/${name}/index.js`)
  await bundleWorker(`tests/bench/${name}.ts`, bundle)
  return bundle
}

/**
 * Three sites with the same games. On the second, every player has a webhook at this URL. The third
 * makes Postern's queries and does nothing else.
 */
export async function posternHosts(scripts: Script[], webhook: string): Promise<Host[]> {
  const quiet = await startServer()
  const seated = await Promise.all(scripts.map((script) => seat(quiet, script)))
  await uninstrumented(quiet)
  const hooked = await copyOfSite(quiet)
  for (const { token } of seated.flatMap(({ players }) => players)) {
    accepted(await new Client(hooked, token).post('/api/me/webhooks', { url: webhook }))
  }
  await uninstrumented(hooked)
  const queries = await copyOfSite(quiet)
  await uninstrumented(queries, await benchWorker('queries-worker'))
  return [quiet, hooked, queries].map((server) => hostOf(server, seated))
}

export async function bareHost(scripts: Script[]): Promise<Host> {
  const server = await startServer()
  await server.sql('create table bare_games (id text primary key, version integer, state text)')
  await server.sql(
    'create table bare_moves (game text, version integer, move text, primary key (game, version)) without rowid',
  )
  for (const [id, { middle }] of scripts.entries()) {
    await server.sql('insert into bare_games values (?, 0, ?)', `g${id}`, JSON.stringify(middle))
  }
  await uninstrumented(server, await benchWorker('bare-worker'))
  const tables = scripts.map(
    ({ rest }, id) =>
      () =>
        call(`${server.url}/api/g${id}`, '', rest[0]),
  )
  return { tables, stop: () => server.stop() }
}

export async function rivalHost(scripts: Script[]): Promise<Host> {
  const { io } = rivalModule('socket.io-client')
  const outfile = resolve('.cache/rival/server.mjs')
  const entryPoints = ['tests/bench/rival-server.ts']
  await build({ entryPoints, outfile, bundle: true, platform: 'node', format: 'esm' })
  const data = mkdtempSync(join(tmpdir(), 'postern-rival-'))
  const child = fork(outfile, [data], { env: { ...process.env, NODE_ENV: 'production' } })
  const [port] = await once(child, 'message')

  const sockets = []
  const tables = []
  for (const [index, { middle, rest }] of scripts.entries()) {
    const id = `g${index}`
    child.send({ id, held: middle })
    await once(child, 'message')
    const socket = io(`http://127.0.0.1:${port}/postern`, {
      transports: ['websocket'],
      forceNew: true,
    })
    const ask = (event: string, ...args: unknown[]) =>
      new Promise((done) => socket.once(event, done).emit(event, ...args))
    await ask('sync', id, '0', undefined, 1)
    let version = 0
    sockets.push(socket)
    tables.push(() => ask('update', rivalAction(rest[version]), version++, id, '0'))
  }
  async function stop() {
    for (const socket of sockets) socket.close()
    child.kill()
    await once(child, 'exit')
    rmSync(data, { recursive: true })
  }
  return { tables, stop }
}
