import { type DrizzleD1Database, drizzle } from 'drizzle-orm/d1'
import type { Env } from './env.ts'
import { Allowance } from './jobs/allowance.ts'
import type { Job } from './jobs/job.ts'
import { planOf } from './plan.ts'

/** What one invocation works with: a request, a sweep or an incoming mail. */
export interface Services {
  env: Env
  db: DrizzleD1Database
  now: number
  /** For links in answers: the configured URL, or else the request's origin. No closing slash. */
  siteUrl: string
  /** The jobs that this invocation has committed. Its entry point tries them at once. */
  newJobs: Job[]
  /** What is left of the plan's. */
  botMoves: Allowance
}

const databases = new WeakMap<D1Database, DrizzleD1Database>()

export function servicesFor(env: Env, now: number, requestOrigin = ''): Services {
  const db = databases.get(env.DB) ?? drizzle(env.DB)
  databases.set(env.DB, db)
  const siteUrl = (env.PUBLIC_URL || requestOrigin).replace(/\/+$/, '')
  const botMoves = new Allowance(planOf(env).botMoves)
  return { env, db, now, siteUrl, newJobs: [], botMoves }
}
