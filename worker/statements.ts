import { fillPlaceholders, type Query, type SQL, sql } from 'drizzle-orm'
import { drizzle } from 'drizzle-orm/sqlite-proxy'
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

/** One round trip, all or nothing. */
export async function writeAll(services: Services, statements: Statement[]): Promise<void> {
  await services.env.DB.batch(statements.map((statement) => prepared(services, statement)))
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
