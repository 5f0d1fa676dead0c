import { inArray, lte, sql } from 'drizzle-orm'
import { quotas } from '../../db/schema/notices.ts'
import { present } from '../engine/state.ts'
import { isLocal } from '../env.ts'
import { Failure } from '../failure.ts'
import { hashOf } from '../secrets.ts'
import type { Services } from '../services.ts'

const DAY = 24 * 60 * 60 * 1000
const FORGOTTEN_AT_ONCE = 200

const A_DAY = {
  'links to one address': 6,
  'address changes': 10,
  'replies by mail': 300,
  'webhook tests': 50,
  'league invitations': 600,
  'chat messages': 500,
  proposals: 40,
  'problem reports': 10,
}

/** Counts more of something that makes Postern write to others, and refuses one too many. */
export async function spendQuota(
  { db, env, now }: Services,
  what: keyof typeof A_DAY,
  whose: string,
  count = 1,
): Promise<void> {
  if (isLocal(env)) return
  const hasEnded = lte(quotas.endsAt, now)
  const [row] = await db
    .insert(quotas)
    .values({ subject: hashOf(`${what} ${whose}`), used: count, endsAt: now + DAY })
    .onConflictDoUpdate({
      target: quotas.subject,
      set: {
        used: sql`iif(${hasEnded}, ${count}, ${quotas.used} + ${count})`,
        endsAt: sql`iif(${hasEnded}, ${now + DAY}, ${quotas.endsAt})`,
      },
    })
    .returning()
  const { used, endsAt } = present(row, 'quota')
  if (used <= A_DAY[what]) return
  throw new Failure('rate-limited', `The limit is ${A_DAY[what]} ${what} a day. Try tomorrow.`, {
    'Retry-After': String(Math.ceil((endsAt - now) / 1000)),
  })
}

export async function forgetOldQuotas({ db, now }: Services): Promise<void> {
  const ended = db.select({ subject: quotas.subject }).from(quotas).where(lte(quotas.endsAt, now))
  await db.delete(quotas).where(inArray(quotas.subject, ended.limit(FORGOTTEN_AT_ONCE)))
}
