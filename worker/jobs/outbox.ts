import { jobs } from '../../db/schema/jobs.ts'
import type { Services } from '../services.ts'
import { builder, compiled, type Statement, slot, writeAll } from '../statements.ts'
import { type Job, jobId } from './job.ts'

const insertJob = compiled<{ id: string; job: string; dueAt: number }>(
  builder
    .insert(jobs)
    .values({ id: slot('id'), job: slot('job'), dueAt: slot('dueAt'), firstDueAt: slot('dueAt') })
    .onConflictDoNothing(),
)

/**
 * The statement that adds a job, for the batch that makes the job necessary.
 * It waits for the sweep, unless it is also put in `services.newJobs` after the batch.
 */
export function addJob(job: Job, dueAt: number): Statement {
  return insertJob({ id: jobId(job), job: JSON.stringify(job), dueAt })
}

/** Writes the statements and then the jobs in one batch, and has the jobs tried at once. */
export async function commitJobs(
  services: Services,
  added: Job[],
  statements: Statement[] = [],
): Promise<void> {
  const { now } = services
  await writeAll(services, [...statements, ...added.map((job) => addJob(job, now))])
  services.newJobs.push(...added)
}
