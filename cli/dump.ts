import type { Database } from './migrate.ts'

type Row = Record<string, unknown>

/** D1 takes 100 KB in a statement and 2 MB in a row, so a long text is written in pieces. */
const PIECE = /.{1,8000}/gsu
const ROWS_AT_ONCE = 2000
/** In characters, of up to three bytes each. */
const SENT_AT_ONCE = 30_000
const QUOTED_OR_END = /'[^']*'|"[^"]*"|`[^`]*`|;/g
const LEDGER = 'd1_migrations'

async function rowsOf(db: Database, sql: string): Promise<Row[]> {
  const [answer] = await db.batch([db.prepare(sql)])
  return (answer?.results ?? []) as Row[]
}

function literal(value: unknown): string {
  if (value === null || typeof value === 'number') return String(value)
  if (typeof value !== 'string') throw new Error('A dump holds only text and numbers.')
  return `'${value.replaceAll("'", "''").replaceAll('\0', "' || char(0) || '")}'`
}

function rowStatements(table: string, key: string[], row: Row): string[] {
  const columns = Object.entries(row).map(([name, value]) => {
    const [first, ...rest] = (typeof value === 'string' && value.match(PIECE)) || [value]
    return { name: `"${name}"`, first, rest }
  })
  const where = key.map((name) => `"${name}" = ${literal(row[name])}`).join(' AND ')
  const names = columns.map(({ name }) => name)
  return [
    `INSERT INTO "${table}" (${names}) VALUES (${columns.map(({ first }) => literal(first))})`,
    ...columns.flatMap(({ name, rest }) =>
      rest.map(
        (piece) => `UPDATE "${table}" SET ${name} = ${name} || ${literal(piece)} WHERE ${where}`,
      ),
    ),
  ]
}

/** The whole database as SQL that D1 accepts. The ledger comes last, to mark the dump as whole. */
export async function* dump(db: Database): AsyncGenerator<string> {
  const schema = await rowsOf(
    db,
    `SELECT type, name, sql FROM sqlite_master
      WHERE sql IS NOT NULL AND name NOT GLOB 'sqlite_*' AND name NOT GLOB '_cf_*'
      ORDER BY name = '${LEDGER}', type DESC, name`,
  )
  for (const { type, name, sql } of schema) {
    yield `${sql};\n`
    if (type !== 'table') continue
    const columns = await rowsOf(db, `PRAGMA table_info("${name}")`)
    const key = columns.filter(({ pk }) => pk).map((column) => String(column.name))
    for (let offset = 0, more = true; more; offset += ROWS_AT_ONCE) {
      const rows = await rowsOf(
        db,
        `SELECT * FROM "${name}" LIMIT ${ROWS_AT_ONCE} OFFSET ${offset}`,
      )
      for (const row of rows) yield `${rowStatements(String(name), key, row).join(';\n')};\n`
      more = rows.length === ROWS_AT_ONCE
    }
  }
}

/** Runs of whole statements, each short enough for one query. */
function* runsOf(sql: string): Generator<string> {
  let start = 0
  let end = 0
  for (const { 0: token, index } of sql.matchAll(QUOTED_OR_END)) {
    if (token !== ';') continue
    if (index - start > SENT_AT_ONCE && end > start) {
      yield sql.slice(start, end)
      start = end
    }
    end = index + 1
  }
  if (sql.slice(end).trim() !== '') throw new Error('The backup is cut short.')
  yield sql.slice(start, end)
}

/** Fills an empty database from `dump`, or from `wrangler d1 export`. */
export async function load(db: Database, sql: string): Promise<void> {
  if (!new RegExp(`^INSERT INTO "?${LEDGER}`, 'm').test(sql)) {
    throw new Error('That is not a whole backup of Postern.')
  }
  for (const run of runsOf(sql)) await rowsOf(db, run)
}
