import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { deploy } from '../../scripts/deploy/steps.ts'

const MIGRATIONS = ['0000_initial.sql', '0001_later.sql']
const root = mkdtempSync(join(tmpdir(), 'postern-deploy-'))
mkdirSync(join(root, 'db/migrations/meta'), { recursive: true })
for (const name of MIGRATIONS) writeFileSync(join(root, 'db/migrations', name), '')
copyFileSync('wrangler.toml', join(root, 'wrangler.toml'))
afterAll(() => rmSync(root, { recursive: true }))

const hosted = (ledger = [MIGRATIONS[0]]) => ({ signedIn: true, hasDatabase: true, ledger })

/** A stand-in for Wrangler and the account behind it. */
function accountWith(given = {}) {
  const account = {
    signedIn: false,
    hasDatabase: false,
    ledger: [],
    deployedOn: null,
    said: [],
    ...given,
  }
  const databases = () => [
    { name: 'other', uuid: 'id-0' },
    ...(account.hasDatabase ? [{ name: 'postern', uuid: 'id-1' }] : []),
  ]
  const commands = {
    'deploy --dry-run': () => null,
    login: () => (account.signedIn = true),
    whoami: () => ({ loggedIn: true }),
    'd1 list': databases,
    'd1 create postern': () => {
      expect(account.hasDatabase).toBe(false)
      account.hasDatabase = true
    },
    'd1 time-travel info postern': () => ({ bookmark: `at-${account.ledger.length}` }),
    'd1 migrations apply postern': () => {
      if (!account.declines) account.ledger = [...new Set([...account.ledger, ...MIGRATIONS])]
    },
    'd1 execute postern': () => [{ results: account.ledger.map((name) => ({ name })) }],
    deploy: () => (account.deployedOn = [...account.ledger]),
  }
  function wrangler(args) {
    const command = Object.keys(commands).find((name) => args.join(' ').startsWith(name))
    const allowed = account.signedIn || /dry-run|login/.test(command)
    if (!allowed || command === account.failing) return { ok: false, output: '' }
    if (/migrations|execute/.test(command)) expect(args).toContain('--remote')
    if (/migrations|execute|time-travel|^deploy$/.test(command)) {
      const config = readFileSync(join(root, args[args.indexOf('--config') + 1]), 'utf8')
      expect(config).toContain('database_name = "postern"\ndatabase_id = "id-1"\n')
    }
    return { ok: true, output: `A notice.\n${JSON.stringify(commands[command]())}` }
  }
  const say = (line) => account.said.push(line)
  return Object.assign(account, { deploy: () => deploy({ root, wrangler, say }) })
}

test('a new account is signed in and gets its database, its tables and then the code', () => {
  const account = accountWith()
  account.deploy()
  expect(account.deployedOn).toEqual(MIGRATIONS)
})

test('an upgrade keeps the database, and says how to get it back as it was', () => {
  const account = accountWith(hosted())
  account.deploy()
  expect(account.deployedOn).toEqual(MIGRATIONS)
  expect(account.said.join('\n')).toMatch(/time-travel restore postern .* --bookmark at-1/)
})

test.each([
  'deploy --dry-run',
  'login',
  'd1 list',
  'd1 create postern',
  'd1 migrations apply postern',
])('if "%s" fails no code goes up, and a second run succeeds', (failing) => {
  const account = accountWith({ failing })
  expect(account.deploy).toThrow(failing)
  expect(account.deployedOn).toBeNull()
  account.failing = null
  account.deploy()
  expect(account.deployedOn).toEqual(MIGRATIONS)
})

test.each([
  ['0001_later.sql was not applied', { ...hosted(), declines: true }],
  ['A newer release', hosted([...MIGRATIONS, '0002_newer.sql'])],
])('code never meets a database that it does not fit: %s', (reason, state) => {
  const account = accountWith(state)
  expect(account.deploy).toThrow(reason)
  expect(account.deployedOn).toBeNull()
})
