import { type SQL, sql } from 'drizzle-orm'
import { players } from '../../db/schema/players.ts'

/** Whether a turn notice can reach the player, in a query that joins `seats` and `players`. */
export const isReachable: SQL = sql`${players.email} is not null`
