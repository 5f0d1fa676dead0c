import { jobs } from '../../db/schema/jobs.ts'
import type { Services } from '../services.ts'
import { type Statement, writeAll } from '../statements.ts'
import { type Job, jobId } from './job.ts'

/**
 * The statement that adds a job, for the batch that makes the job necessary.
 * It waits for the sweep, unless it is also put in `services.newJobs` after the batch.
 */
export function addJob(db: Services['db'], job: Job, dueAt: number): Statement {
  return db
    .insert(jobs)
    .values({ id: jobId(job), job, dueAt, firstDueAt: dueAt })
    .onConflictDoNothing()
}

/** Writes the statements and then the jobs in one batch, and has the jobs tried at once. */
export async function commitJobs(
  services: Services,
  added: Job[],
  statements: Statement[] = [],
): Promise<void> {
  const { db, now } = services
  await writeAll(services, [...statements, ...added.map((job) => addJob(db, job, now))])
  services.newJobs.push(...added)
}
