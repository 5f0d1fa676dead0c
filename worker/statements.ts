import {
  type Column,
  fillPlaceholders,
  getTableColumns,
  inArray,
  type Query,
  type SQL,
  sql,
  type Table,
} from 'drizzle-orm'
import { drizzle } from 'drizzle-orm/sqlite-proxy'
import { present } from './engine/state.ts'
import { Failure, rootMessage } from './failure.ts'
import type { Services } from './services.ts'

/** Any Drizzle query is one. */
export interface Statement {
  toSQL(): Query
}

/** Builds queries for `compiled`, and runs none. */
export const builder = drizzle(() => Promise.reject(new Error('This only builds queries')))

export function slot(name: string): SQL {
  return sql`${sql.placeholder(name)}`
}

/** The slot takes a list as JSON, so that one statement serves lists of any length. */
export function isInSlot(column: Column, name: string): SQL {
  return inArray(column, sql`(select value from json_each(${slot(name)}))`)
}

/** Renders a query once, for the paths on which Drizzle's building would cost more than the rules. */
export function compiled<Values extends Record<string, unknown>>(
  statement: Statement,
): (values: Values) => Statement {
  const query = statement.toSQL()
  return (values) => ({
    toSQL: () => ({ sql: query.sql, params: fillPlaceholders(query.params, values) }),
  })
}

export function prepared({ env }: Services, statement: Statement): D1PreparedStatement {
  const query = statement.toSQL()
  return env.DB.prepare(query.sql).bind(...query.params)
}

/** Whole rows of a table from a compiled query, as Drizzle would have given them. */
export function rowsOf<T extends Table>(
  table: T,
  answer: D1Result | undefined,
): T['$inferSelect'][] {
  const columns = Object.entries(getTableColumns(table))
  const rows = present(answer, 'answer from D1').results as Record<string, unknown>[]
  return rows.map((row) =>
    Object.fromEntries(
      columns.map(([field, column]) => {
        const value = row[column.name]
        return [field, value === null ? null : column.mapFromDriverValue(value)]
      }),
    ),
  )
}

/** One round trip, all or nothing. */
export function runBatch(services: Services, statements: Statement[]): Promise<D1Result[]> {
  return services.env.DB.batch(statements.map((statement) => prepared(services, statement)))
}

export async function writeAll(services: Services, statements: Statement[]): Promise<void> {
  await runBatch(services, statements)
}

const LOST_RACE = /constraint failed/
const TRANSIENT =
  /Network connection lost|caused object to be reset|code was updated|transient issue/
/** Trying again at once would only add to the load. */
const OVERLOADED = /overloaded|exceeded (timeout|its)/
const MOST_ATTEMPTS = 8

export function lostRace(error: unknown): boolean {
  return LOST_RACE.test(rootMessage(error))
}

/** D1 is in trouble, through no fault of the query's. */
export function isOutage(error: unknown): boolean {
  const message = rootMessage(error)
  return TRANSIENT.test(message) || OVERLOADED.test(message)
}

/**
 * Runs work that reads and then writes, again if another writer came between or D1 hiccupped.
 * A write may have committed before the hiccup, so the work must recognise its own result.
 */
export async function untilSettled<T>(work: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work()
    } catch (error) {
      if (error instanceof Failure) throw error
      if (!lostRace(error) && !TRANSIENT.test(rootMessage(error))) throw error
      if (attempt === MOST_ATTEMPTS) {
        throw new Failure('busy', 'The site is busy. Try again.', { 'Retry-After': '1' })
      }
    }
  }
}
