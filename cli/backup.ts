import {
  createWriteStream,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
} from 'node:fs'
import { dirname, resolve } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { dump, load } from './dump.ts'
import type { Database } from './migrate.ts'

/** Opens a data folder's database without the Worker, so that no job runs and nothing changes. */
async function withDatabase(data: string, work: (db: Database) => Promise<void>): Promise<void> {
  // Loaded late, since it would slow the start of every other command.
  const { Miniflare } = await import('miniflare')
  const miniflare = new Miniflare({
    cf: false,
    modules: true,
    script: 'export default {}',
    d1Databases: { DB: 'postern' },
    d1Persist: data,
  })
  try {
    await work(await miniflare.getD1Database('DB'))
  } finally {
    await miniflare.dispose()
  }
}

function holdsData(data: string): boolean {
  return existsSync(data) && readdirSync(data).length > 0
}

/** A backup that fails leaves any earlier one of that name as it was. */
export async function backUp(file: string, data: string): Promise<string> {
  if (!holdsData(data)) throw new Error(`${data} holds no games. Name their folder with --data.`)
  const unfinished = `${file}.part`
  try {
    await withDatabase(data, (db) =>
      pipeline(dump(db), createWriteStream(unfinished, { mode: 0o600 })),
    )
    renameSync(unfinished, file)
  } finally {
    rmSync(unfinished, { force: true })
  }
  return `Wrote ${file}. It holds addresses and keys, so keep it private.`
}

/** The folder appears whole or not at all. */
export async function restore(file: string, data: string): Promise<string> {
  if (holdsData(data)) throw new Error(`${data} is not empty. Name a new folder with --data.`)
  const sql = readFileSync(file, 'utf8')
  mkdirSync(dirname(resolve(data)), { recursive: true })
  const unfinished = mkdtempSync(`${resolve(data)}.part-`)
  try {
    await withDatabase(unfinished, (db) => load(db, sql))
    if (existsSync(data)) rmdirSync(data)
    renameSync(unfinished, resolve(data))
  } finally {
    rmSync(unfinished, { recursive: true, force: true })
  }
  return `Restored ${file} into ${data}.`
}
