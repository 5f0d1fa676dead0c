import { eq } from 'drizzle-orm'
import { jobs } from '../../db/schema/jobs.ts'
import { logFault, logWarning } from '../log.ts'
import { planOf } from '../plan.ts'
import type { Services } from '../services.ts'
import { prepared, rowsOf, type Statement, untilSettled, writeAll } from '../statements.ts'
import { Allowance } from './allowance.ts'
import { backoff } from './backoff.ts'
import {
  type Claimed,
  claimOldest,
  claimOldestButBots,
  claimThese,
  closingWrite,
  isBotWork,
} from './claims.ts'
import { deliver } from './deliveries.ts'
import { handle } from './handlers.ts'
import type { Job } from './job.ts'
import { Postponed } from './postponed.ts'

/** The calls that an invocation needs for its own work, apart from jobs. */
const KEPT_CALLS = { request: 20, sweep: 4 }
/** Three for the handler, and the write that closes the job. */
const QUERIES_PER_JOB = 4
/** A job is only claimed if there is room to deliver something too. */
const ROOM_PER_JOB = QUERIES_PER_JOB + 3
const MOST_AT_ONCE = 10
/** Keeps the invocation that postponed a job from claiming it again. */
const POSTPONEMENT = 5000

async function runJob(services: Services, row: Claimed, allowance: Allowance): Promise<void> {
  const { db, now } = services
  const { id, job, retries: owed } = row
  try {
    const work = await handle(services, job, { at: row.firstDueAt, first: !owed, allowance })
    const sent = await deliver(work.deliveries ?? [], { jobId: id, now, owed, allowance })
    for (const { reason, final } of sent.setbacks) {
      logWarning('delivery-failed', { kind: job.kind, reason, final })
    }
    const writes = [...(work.writes ?? []), ...sent.writes, closingWrite(id, sent.retries)]
    await untilSettled(() => writeAll(services, writes))
  } catch (error) {
    const postponed = error instanceof Postponed
    if (!postponed) logFault('job-fault', error, { kind: job.kind })
    const release = postponed
      ? { leasedUntil: now + POSTPONEMENT, attempts: row.attempts - 1 }
      : { dueAt: now + backoff(row.attempts), leasedUntil: 0 }
    // If this fails too, the lease runs out and the job is claimed again.
    await db
      .update(jobs)
      .set(release)
      .where(eq(jobs.id, id))
      .catch((fault: unknown) => logFault('job-fault', fault, { kind: job.kind }))
  }
}

/** Side by side, except that the bots' few moves go to the games that have waited longest. */
async function runClaimed(
  services: Services,
  rows: Claimed[],
  allowance: Allowance,
): Promise<void> {
  const bots = rows.filter(({ job }) => isBotWork(job))
  const others = rows.filter((row) => !bots.includes(row))
  const running = others.map((row) => runJob(services, row, allowance))
  for (const row of bots.sort((a, b) => a.dueAt - b.dueAt)) await runJob(services, row, allowance)
  await Promise.all(running)
}

/** Claims and runs a few jobs at a time, until none is found or the allowance is spent. */
async function runRounds(
  services: Services,
  invocation: 'request' | 'sweep',
  claimFor: (most: number, now: number) => Statement | null,
): Promise<void> {
  const plan = planOf(services.env)
  const allowance = new Allowance(plan.calls - KEPT_CALLS[invocation])
  let jobsLeft = plan.jobs[invocation]
  const started = Date.now()
  for (;;) {
    const most = Math.min(MOST_AT_ONCE, jobsLeft, Math.floor((allowance.left - 1) / ROOM_PER_JOB))
    const round = { ...services, now: services.now + Math.max(0, Date.now() - started) }
    const claim = most > 0 ? claimFor(most, round.now) : null
    if (!claim) return
    const claimed = rowsOf(jobs, await prepared(services, claim).all())
    if (claimed.length === 0) return
    allowance.take(1 + claimed.length * QUERIES_PER_JOB)
    jobsLeft -= claimed.filter(({ job }) => !isBotWork(job)).length
    await runClaimed(round, claimed, allowance)
  }
}

/** Tries the jobs that this invocation has committed, and any that they add. It never throws. */
export function tryNewJobs(services: Services): Promise<void> {
  const hasRoom = (job: Job): boolean => services.botMoves.left > 0 || !isBotWork(job)
  return runRounds(services, 'request', (most, now) => {
    const waiting = services.newJobs.splice(0).filter(hasRoom)
    const next = waiting.splice(0, most)
    services.newJobs.push(...waiting)
    return next.length > 0 ? claimThese(next, now) : null
  }).catch((error: unknown) => logFault('claim-fault', error))
}

/** Runs the jobs that have waited longest. */
export function runDueJobs(services: Services): Promise<void> {
  return runRounds(services, 'sweep', (most, now) =>
    services.botMoves.left > 0 ? claimOldest({ most, now }) : claimOldestButBots({ most, now }),
  ).catch((error: unknown) => logFault('claim-fault', error))
}
