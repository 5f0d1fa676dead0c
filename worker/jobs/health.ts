import { between } from 'drizzle-orm'
import { jobs } from '../../db/schema/jobs.ts'
import type { Health } from '../contract/catalog.ts'
import { Failure } from '../failure.ts'
import { logFault } from '../log.ts'
import { RELEASE } from '../release.ts'
import type { Services } from '../services.ts'

/** One indexed lookup, which shows that the database answers and whether the sweep keeps up. */
export async function checkHealth({ db, now }: Services): Promise<Health> {
  const [oldest] = await db
    .select({ dueAt: jobs.dueAt })
    .from(jobs)
    // A job that jumps the queue is due at 0, which says nothing of how long it has waited.
    .where(between(jobs.dueAt, 1, now))
    .orderBy(jobs.dueAt)
    .limit(1)
    .catch((error: unknown) => {
      logFault('health-fault', error)
      throw new Failure('busy', 'The database does not answer.')
    })
  return { ok: true, release: RELEASE, outboxDelay: oldest ? now - oldest.dueAt : 0 }
}
