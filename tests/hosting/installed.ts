// npm run try-install -- [pack] [git]
// Installs Postern outside the checkout, and plays a game through `npx postern serve`.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { accepted, newPlayer } from '../support/client.ts'
import { ROOT } from '../support/paths.ts'
import { playOn } from '../support/play-on.ts'

const scratch = mkdtempSync(join(tmpdir(), 'postern-install-'))

// `npm run` puts the checkout's own tools on the path, and they must not stand in for missing ones.
const PATH = process.env.PATH.split(':').filter((folder) => !folder.includes('node_modules'))
const env = { ...process.env, PATH: PATH.join(':') }

function run(cwd: string, program: string, ...args: string[]) {
  execFileSync(program, args, { cwd, env, stdio: ['ignore', 'inherit', 'inherit'] })
}

const SOURCES = {
  pack() {
    run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', scratch)
    return join(
      scratch,
      readdirSync(scratch).find((name) => name.endsWith('.tgz')),
    )
  },
  /** What is committed, and nothing else. */
  git() {
    const commit = execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).trim()
    return `git+${pathToFileURL(ROOT)}#${commit}`
  },
}

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const url = line.match(/serving (http:\S+)/)?.[1]
    if (url) return url
  }
  throw new Error('The server ended without serving')
}

async function playGame(url: string) {
  const player = await newPlayer({ url }, 'Ann')
  const script = (await player.get('/')).text.match(/<script[^>]* src="([^"]+)"/)[1]
  assert.match((await player.get(script)).headers['content-type'], /javascript/)
  const [{ id: game, scenarios }] = accepted(await player.get('/api/catalog')).games
  const [{ id: scenario, players }] = scenarios
  const table = await player.create({ game, scenario, seats: Array(players.min).fill('me') })
  await player.move(table, table.prompt.choices[0].id)
  assert.equal((await playOn(player, table.id)).status, 'finished')
  return (await player.get(`/api/games/${table.id}/export`)).text
}

async function tryInstall(source: string) {
  const cwd = join(scratch, source)
  mkdirSync(cwd)
  writeFileSync(join(cwd, 'package.json'), '{ "private": true }')
  run(cwd, 'npm', 'install', '--no-audit', '--no-fund', SOURCES[source]())

  // With --no, npx never fetches a package of that name in place of the installed one.
  const postern = ['--no', '--', 'postern']
  const server = spawn('npx', [...postern, 'serve', '--port', '0', '--host', '127.0.0.1'], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  })
  const closed = once(server, 'close')
  try {
    const url = await addressOf(server)
    server.stdout.resume()
    writeFileSync(join(cwd, 'game.json'), await playGame(url))
  } finally {
    // npx runs the command in a shell, which passes no signal on, so the whole group gets it.
    if (server.exitCode === null) process.kill(-server.pid, 'SIGTERM')
    await closed
  }
  run(cwd, 'npx', ...postern, 'verify', 'game.json')
  console.log(`Installed from ${source}, Postern played a game to its end.`)
}

const asked = process.argv.slice(2)
try {
  for (const source of asked) assert(source in SOURCES, `Choose pack or git, not "${source}"`)
  for (const source of asked.length > 0 ? asked : Object.keys(SOURCES)) await tryInstall(source)
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 })
}
