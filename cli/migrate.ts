import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

interface Statement {
  bind(...values: unknown[]): Statement
}

/** The part of D1 that migrating needs. */
export interface Database {
  prepare(sql: string): Statement
  batch(statements: Statement[]): Promise<{ results: unknown[] }[]>
}

/** Wrangler's own table, so that a dump can move between this server and Cloudflare. */
const LEDGER = `CREATE TABLE IF NOT EXISTS d1_migrations (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT UNIQUE,
  applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL
)`

/** Applies each new migration in one batch with its record, so a crash leaves none half done. */
export async function migrate(db: Database, folder: string): Promise<void> {
  const [, ledger] = await db.batch([
    db.prepare(LEDGER),
    db.prepare('SELECT name FROM d1_migrations'),
  ])
  const applied = (ledger?.results ?? []).map((row) => (row as { name: string }).name)
  const known = readdirSync(folder).filter((name) => name.endsWith('.sql'))
  const newer = applied.find((name) => !known.includes(name))
  if (newer) throw new Error(`A newer release wrote this data (${newer}). Upgrade Postern.`)

  for (const name of known.sort().filter((file) => !applied.includes(file))) {
    const statements = readFileSync(join(folder, name), 'utf8').split('--> statement-breakpoint')
    await db.batch([
      ...statements.map((statement) => db.prepare(statement)),
      db.prepare('INSERT INTO d1_migrations (name) VALUES (?)').bind(name),
    ])
  }
}
