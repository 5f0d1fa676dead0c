import { type ChildProcess, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { afterAll, expect, test } from 'vitest'
import { WORKER_SETTINGS } from '../../cli/runtime.ts'
import { Client, newPlayer } from '../support/client.ts'
import { COMMAND } from '../support/paths.ts'
import { toySite } from '../tables/toy-table.ts'

const site = toySite()
const folder = mkdtempSync(join(tmpdir(), 'postern-cli-'))
const started: ChildProcess[] = []
afterAll(() => {
  for (const child of started) child.kill()
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
})

function postern(...args: string[]) {
  return spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' })
}

function verify(exported: unknown) {
  const file = join(folder, 'export.json')
  writeFileSync(file, JSON.stringify(exported))
  return postern('verify', file)
}

async function serve() {
  const args = ['serve', '--port', '0', '--host', '127.0.0.1', '--data', join(folder, 'data')]
  const child = spawn(process.execPath, [COMMAND, ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  started.push(child)
  const [line] = await once(createInterface(child.stdout), 'line')
  return { child, url: line.match(/http:\S+/)[0] }
}

test('verify accepts a finished game, and names the entry with one die changed', async () => {
  const id = await site.race()
  const exported = async () => (await site.ann.get(`/api/games/${id}/export`)).body
  expect(verify(await exported()).stderr).toContain('not out yet')
  await site.playOut(id)
  const game = await exported()
  expect(verify(game)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Verified \d+/) })

  const refused = (changed) => {
    const { status, stderr } = verify(changed)
    expect(status).toBe(1)
    return stderr
  }
  expect(refused({ ...game, dice: { ...game.dice, secret: 'f'.repeat(64) } })).toContain(
    'commitment',
  )
  expect(refused({ ...game, entries: game.entries.slice(0, -1) })).toContain('missing')
  expect(refused({ ...game, entries: 3 })).toContain("not a game's export")
  const entry = game.entries.findLast(({ draws }) => draws[0]?.dice)
  entry.draws[0].dice[0] = (entry.draws[0].dice[0] % 6) + 1
  expect(refused(game)).toContain(`Entry ${entry.version} is false`)
})

test('serve keeps its data through a SIGKILL, which leaves no server behind', async () => {
  const first = await serve()
  const player = await newPlayer(first, 'Ann')
  expect((await player.get('/api/site')).body).toMatchObject({ local: true, url: first.url })
  expect((await player.get('/games/any')).headers['content-type']).toContain('text/html')
  first.child.kill('SIGKILL')
  // Its output closes only when the process that it forked has gone too.
  await once(first.child, 'close')

  const second = await serve()
  expect((await new Client(second, player.token).get('/api/me')).body.player.name).toBe('Ann')
  second.child.kill('SIGTERM')
  expect(await once(second.child, 'close')).toEqual([0, null])
})

test('a wrong command line is refused with its cause', () => {
  const { port } = new URL(site.server.url)
  expect(postern().status).toBe(2)
  expect(postern('serve', '--port', 'eighty').stderr).toContain('--port takes a number')
  expect(postern('serve', '--public-url', 'example.org').stderr).toContain('--public-url takes')
  const taken = postern('serve', '--port', port, '--data', folder)
  expect([taken.status, taken.stderr]).toEqual([1, expect.stringContaining('is in use')])
})

test('serve and Cloudflare run the Worker with the same settings', () => {
  const config = readFileSync('wrangler.toml', 'utf8')
  const setting = (name) => JSON.parse(config.match(new RegExp(`^${name} = (.*)$`, 'm'))[1])
  expect(WORKER_SETTINGS).toEqual({
    compatibilityDate: setting('compatibility_date'),
    compatibilityFlags: setting('compatibility_flags'),
    workerPaths: setting('run_worker_first'),
  })
})
