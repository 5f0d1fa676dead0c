import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Job, Retries } from '../../worker/jobs/job.ts'

/** The outbox. A row lives until its work is done, so the table holds only what is still owed. */
export const jobs = sqliteTable(
  'jobs',
  {
    id: text('id').primaryKey(),
    job: text('job', { mode: 'json' }).$type<Job>().notNull(),
    dueAt: integer('due_at').notNull(),
    firstDueAt: integer('first_due_at').notNull(),
    /** Kept out of the index, so that a claim writes one row and not two. */
    leasedUntil: integer('leased_until').notNull().default(0),
    /** Claims since the job last ran to its end. */
    attempts: integer('attempts').notNull().default(0),
    /** Null until the job has run. Then only the deliveries named here are still owed. */
    retries: text('retries', { mode: 'json' }).$type<Retries>(),
  },
  (table) => [index('jobs_due').on(table.dueAt)],
)
