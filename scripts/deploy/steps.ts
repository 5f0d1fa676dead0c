import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'

/** A quiet run gives back its output. Any other has the terminal, so that it can ask questions. */
export type Wrangler = (args: string[], how: { quiet: boolean }) => { ok: boolean; output: string }

export interface Deployment {
  root: string
  wrangler: Wrangler
  say(line: string): void
}

/** `wrangler.toml` with this account's database id, which Wrangler's remote D1 commands need. */
const OWN_CONFIG = 'wrangler.deploy.toml'
const NAME_LINE = /^database_name = "(.+)"$/m
const UNCHANGED = 'The site still runs the code that it had.'

const Databases = v.array(v.object({ name: v.string(), uuid: v.string() }))
const Bookmark = v.object({ bookmark: v.string() })
const Ledger = v.tuple([v.object({ results: v.array(v.object({ name: v.string() })) })])

function run({ wrangler }: Deployment, args: string[], quiet = false): string {
  const { ok, output } = wrangler(args, { quiet })
  if (ok) return output
  throw new Error(`${output}"wrangler ${args.join(' ')}" failed. Mend the cause and deploy again.`)
}

function ask<Answer>(
  deployment: Deployment,
  args: string[],
  shape: v.GenericSchema<Answer>,
): Answer {
  const output = run(deployment, [...args, '--json'], true)
  // A notice, such as the one on proxies, may come before the JSON.
  const json = output.slice(output.search(/^[[{]/m))
  const answer = v.safeParse(v.pipe(v.string(), v.parseJson(), shape), json)
  if (answer.success) return answer.output
  throw new Error(`"wrangler ${args.join(' ')}" gave an unexpected answer:\n${output}`)
}

function findDatabase(deployment: Deployment, name: string): string | undefined {
  return ask(deployment, ['d1', 'list'], Databases).find((found) => found.name === name)?.uuid
}

function createDatabase(deployment: Deployment, name: string): string {
  run(deployment, ['d1', 'create', name, '--update-config=false'])
  const id = findDatabase(deployment, name)
  if (!id) throw new Error(`The new database "${name}" is not listed yet. Deploy again.`)
  return id
}

/** Wrangler also reports success when its question is declined, so the ledger is what counts. */
function migrate(deployment: Deployment, database: string[]): void {
  run(deployment, ['d1', 'migrations', 'apply', ...database, '--remote'])
  const query = ['--remote', '--command', 'SELECT name FROM d1_migrations']
  const [{ results }] = ask(deployment, ['d1', 'execute', ...database, ...query], Ledger)
  const applied = results.map(({ name }) => name)
  const known = readdirSync(join(deployment.root, 'db/migrations')).filter((file) =>
    file.endsWith('.sql'),
  )
  const newer = applied.find((name) => !known.includes(name))
  if (newer) throw new Error(`A newer release wrote this database (${newer}). ${UNCHANGED}`)
  const missing = known.find((name) => !applied.includes(name))
  if (missing) throw new Error(`The migration ${missing} was not applied. ${UNCHANGED}`)
}

/** Each step may be repeated, and the code goes up last, so a failure leaves the site as it was. */
export function deploy(deployment: Deployment): void {
  const { root, wrangler, say } = deployment
  const settings = readFileSync(join(root, 'wrangler.toml'), 'utf8')
  const name = NAME_LINE.exec(settings)?.[1]
  if (!name) throw new Error('wrangler.toml has no database_name.')

  run(deployment, ['deploy', '--dry-run'])
  if (!wrangler(['whoami', '--json'], { quiet: true }).ok) run(deployment, ['login'])

  const existing = findDatabase(deployment, name)
  const id = existing ?? createDatabase(deployment, name)
  const own = settings
    .replace(/^database_id = .*$/m, '')
    .replace(NAME_LINE, `$&\ndatabase_id = "${id}"`)
  writeFileSync(join(root, OWN_CONFIG), `# Written by npm run deploy. Edit wrangler.toml.\n${own}`)
  const config = ['--config', OWN_CONFIG]
  const database = [name, ...config]

  if (existing) {
    const { bookmark } = ask(deployment, ['d1', 'time-travel', 'info', ...database], Bookmark)
    say('To put the database back as it is now:')
    say(`  npx wrangler d1 time-travel restore ${database.join(' ')} --bookmark ${bookmark}`)
  }
  migrate(deployment, database)
  run(deployment, ['deploy', ...config])
  say('Postern is at the address above. docs/hosting.md says how to switch mail on.')
}
