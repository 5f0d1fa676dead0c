// Writes the SQL for a change in db/schema: npm run migration -- NAME
import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const FOLDER = 'db/migrations'

/** SQLite reads a whole row to compare its key in a table without rowids, and these are big. */
const KEEP_ROWID = /^(__new_)?(games|chapters)$/

function migrationFiles(): string[] {
  return existsSync(FOLDER) ? readdirSync(FOLDER).filter((file) => file.endsWith('.sql')) : []
}

/** D1 bills an insert under a text key as two rows, or as one if the table has no rowid. */
function withoutRowids(migration: string): string {
  return migration.replace(/CREATE TABLE `(\w+)` \([^;]*\n\);/g, (statement, table: string) =>
    KEEP_ROWID.test(table) || /` integer PRIMARY KEY/.test(statement)
      ? statement
      : statement.replace(/;$/, ' WITHOUT ROWID;'),
  )
}

const name = process.argv[2]
if (!name) {
  console.error('Name the change: npm run migration -- NAME')
  process.exit(2)
}

const earlier = migrationFiles()
execFileSync(process.execPath, ['node_modules/drizzle-kit/bin.cjs', 'generate', '--name', name], {
  stdio: 'inherit',
})
for (const file of migrationFiles().filter((file) => !earlier.includes(file))) {
  const path = join(FOLDER, file)
  writeFileSync(path, withoutRowids(readFileSync(path, 'utf8')))
}
