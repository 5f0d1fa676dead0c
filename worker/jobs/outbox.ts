import type { BatchItem } from 'drizzle-orm/batch'
import type { DrizzleD1Database } from 'drizzle-orm/d1'
import { jobs } from '../../db/schema/jobs.ts'
import type { Statement } from '../statements.ts'
import { type Job, jobId } from './job.ts'

/**
 * The statement that adds a job, for the batch that makes the job necessary.
 * After the batch, `tryJobs` runs it at once. Otherwise it waits for the sweep.
 */
export function addJob(
  db: DrizzleD1Database,
  job: Job,
  dueAt: number,
): BatchItem<'sqlite'> & Statement {
  return db
    .insert(jobs)
    .values({ id: jobId(job), job, dueAt })
    .onConflictDoNothing()
}
