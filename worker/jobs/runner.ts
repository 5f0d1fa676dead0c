import { and, eq, inArray, lte, notLike, type SQL, sql } from 'drizzle-orm'
import { jobs } from '../../db/schema/jobs.ts'
import { logFault, logWarning } from '../log.ts'
import type { Services } from '../services.ts'
import { type Statement, untilSettled, writeAll } from '../statements.ts'
import { Allowance } from './allowance.ts'
import { backoff } from './backoff.ts'
import { deliver } from './deliveries.ts'
import { handle } from './handlers.ts'
import { type Job, jobId, type Retries } from './job.ts'
import { Postponed } from './postponed.ts'

type Claimed = typeof jobs.$inferSelect

/** Well over what a job can take, since its outside calls go side by side and time out. */
const LEASE = 60_000

/** The free plan's limit on the queries and outside calls of one invocation. */
const FREE_PLAN_CALLS = 50
const KEPT_FOR_REQUEST = 20
const KEPT_FOR_SWEEP = 4
/** Three for the handler, and the write that closes the job. */
const QUERIES_PER_JOB = 4
/** A job is only claimed if there is room to deliver something too. */
const ROOM_PER_JOB = QUERIES_PER_JOB + 3
const MOST_AT_ONCE = 10
/** Keeps the invocation that postponed a job from claiming it again. */
const POSTPONEMENT = 5000
const BOT_WORK: Job['kind'][] = ['bot', 'auto']

function isDue(now: number): SQL | undefined {
  return and(lte(jobs.dueAt, now), lte(jobs.leasedUntil, now))
}

function kindsWithoutRoom({ botMoves }: Services): Job['kind'][] {
  return botMoves.left > 0 ? [] : BOT_WORK
}

/** One statement, so that of two sweeps at once only one gets each job. */
function claim({ db, now }: Services, which: SQL | undefined): Promise<Claimed[]> {
  return db
    .update(jobs)
    .set({ leasedUntil: now + LEASE, attempts: sql`${jobs.attempts} + 1` })
    .where(which)
    .returning()
}

function closingWrite({ db }: Services, id: string, retries: Retries): Statement {
  const times = Object.values(retries).map(({ at }) => at)
  if (times.length === 0) return db.delete(jobs).where(eq(jobs.id, id))
  return db
    .update(jobs)
    .set({ dueAt: Math.min(...times), leasedUntil: 0, attempts: 0, retries })
    .where(eq(jobs.id, id))
}

async function runJob(services: Services, row: Claimed, allowance: Allowance): Promise<void> {
  const { db, now } = services
  const { id, job, retries: owed } = row
  try {
    const work = await handle(services, job, { at: row.firstDueAt, first: !owed, allowance })
    const sent = await deliver(work.deliveries ?? [], { jobId: id, now, owed, allowance })
    for (const { reason, final } of sent.setbacks) {
      logWarning('delivery-failed', { kind: job.kind, reason, final })
    }
    const writes = [
      ...(work.writes ?? []),
      ...sent.writes,
      closingWrite(services, id, sent.retries),
    ]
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
  const bots = rows.filter(({ job }) => BOT_WORK.includes(job.kind))
  const others = rows.filter((row) => !bots.includes(row))
  const running = others.map((row) => runJob(services, row, allowance))
  for (const row of bots.sort((a, b) => a.dueAt - b.dueAt)) await runJob(services, row, allowance)
  await Promise.all(running)
}

/** Claims and runs a few jobs at a time, until `pick` finds none or the allowance is spent. */
async function runRounds(
  services: Services,
  kept: number,
  pick: (most: number, now: number) => SQL | undefined,
): Promise<void> {
  const allowance = new Allowance((Number(services.env.CALL_LIMIT) || FREE_PLAN_CALLS) - kept)
  const started = Date.now()
  for (;;) {
    const most = Math.min(MOST_AT_ONCE, Math.floor((allowance.left - 1) / ROOM_PER_JOB))
    const round = { ...services, now: services.now + Math.max(0, Date.now() - started) }
    const which = most > 0 ? pick(most, round.now) : undefined
    if (!which) return
    const claimed = await claim(round, which)
    if (claimed.length === 0) return
    allowance.take(1 + claimed.length * QUERIES_PER_JOB)
    await runClaimed(round, claimed, allowance)
  }
}

/** Tries the jobs that this invocation has committed, and any that they add. It never throws. */
export function tryNewJobs(services: Services): Promise<void> {
  return runRounds(services, KEPT_FOR_REQUEST, (most, now) => {
    const shunned = kindsWithoutRoom(services)
    const waiting = services.newJobs.splice(0).filter(({ kind }) => !shunned.includes(kind))
    const next = waiting.splice(0, most)
    services.newJobs.push(...waiting)
    return next.length > 0 ? and(inArray(jobs.id, next.map(jobId)), isDue(now)) : undefined
  }).catch((error: unknown) => logFault('claim-fault', error))
}

/** Runs the jobs that have waited longest. It reads only due ones, however many are stored. */
export function runDueJobs(services: Services): Promise<void> {
  return runRounds(services, KEPT_FOR_SWEEP, (most, now) => {
    const hasRoom = kindsWithoutRoom(services).map((kind) => notLike(jobs.id, `${kind}:%`))
    const due = services.db
      .select({ id: jobs.id })
      .from(jobs)
      .where(and(isDue(now), ...hasRoom))
    return inArray(jobs.id, due.orderBy(jobs.dueAt).limit(most))
  }).catch((error: unknown) => logFault('claim-fault', error))
}
