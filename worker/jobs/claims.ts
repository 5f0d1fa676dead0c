import { and, eq, inArray, lte, notLike, type SQL, sql } from 'drizzle-orm'
import { jobs } from '../../db/schema/jobs.ts'
import { builder, compiled, isInSlot, type Statement, slot } from '../statements.ts'
import { type Job, jobId, type Retries } from './job.ts'

export type Claimed = typeof jobs.$inferSelect

const BOT_WORK: Job['kind'][] = ['bot', 'auto']

export function isBotWork({ kind }: Job): boolean {
  return BOT_WORK.includes(kind)
}

/** Well over what a job can take, since its outside calls go side by side and time out. */
const LEASE = 60_000
const MOST_LEASES = 30

/**
 * A job that gets its invocation killed, as by the CPU limit, cannot back off by itself. Its lease
 * grows instead, or it would head every sweep and hold up all the others.
 */
const leaseEnd = sql`${slot('now')} + ${LEASE} * min(${jobs.attempts} + 1, ${MOST_LEASES})`

const isDue = and(lte(jobs.dueAt, slot('now')), lte(jobs.leasedUntil, slot('now')))
const needsNoBot = and(...BOT_WORK.map((kind) => notLike(jobs.id, `${kind}:%`)))

/** One statement, so that of two sweeps at once only one gets each job. */
function claimOf(which: SQL | undefined): Statement {
  return builder
    .update(jobs)
    .set({ leasedUntil: leaseEnd, attempts: sql`${jobs.attempts} + 1` })
    .where(which)
    .returning()
}

function isAmongOldest(which: SQL | undefined): SQL {
  const due = builder.select({ id: jobs.id }).from(jobs).where(which)
  return inArray(jobs.id, due.orderBy(jobs.dueAt).limit(sql.placeholder('most')))
}

type Oldest = { most: number; now: number }

const claimByIds = compiled<{ ids: string; now: number }>(
  claimOf(and(isInSlot(jobs.id, 'ids'), isDue)),
)
const deleteById = compiled<{ id: string }>(builder.delete(jobs).where(eq(jobs.id, slot('id'))))

/** It reads only due jobs, however many are stored. */
export const claimOldest = compiled<Oldest>(claimOf(isAmongOldest(isDue)))
export const claimOldestButBots = compiled<Oldest>(claimOf(isAmongOldest(and(isDue, needsNoBot))))

export function claimThese(wanted: Job[], now: number): Statement {
  return claimByIds({ ids: JSON.stringify(wanted.map(jobId)), now })
}

/** Forgets a job, or keeps it for the deliveries that are still owed. */
export function closingWrite(id: string, retries: Retries = {}): Statement {
  const times = Object.values(retries).map(({ at }) => at)
  if (times.length === 0) return deleteById({ id })
  return builder
    .update(jobs)
    .set({ dueAt: Math.min(...times), leasedUntil: 0, attempts: 0, retries })
    .where(eq(jobs.id, id))
}
