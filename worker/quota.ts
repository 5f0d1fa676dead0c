import { eq, inArray, lte, sql } from 'drizzle-orm'
import { quotas } from '../db/schema/notices.ts'
import { isLocal } from './env.ts'
import { Failure } from './failure.ts'
import { hashOf } from './secrets.ts'
import type { Services } from './services.ts'
import { DAY, HOUR, MINUTE } from './time.ts'

const PERIODS = { 'in ten minutes': 10 * MINUTE, 'an hour': HOUR, 'a day': DAY }
const FORGOTTEN_AT_ONCE = 200

/** A period starts with its first use. `docs/hosting.md` says whose each quota is. */
export const QUOTAS = {
  'new players': [60, 'in ten minutes'],
  'sign-ins': [60, 'in ten minutes'],
  'requests for mail': [30, 'an hour'],
  'new games': [60, 'an hour'],
  'new leagues': [10, 'a day'],
  'links to one address': [6, 'a day'],
  'invitations to one address': [3, 'a day'],
  'mails from this site to new addresses': [1500, 'a day'],
  'address changes': [10, 'a day'],
  'replies by mail': [300, 'a day'],
  'webhook tests': [50, 'a day'],
  'league invitations': [600, 'a day'],
  'chat messages': [500, 'a day'],
  proposals: [40, 'a day'],
  'problem reports': [10, 'a day'],
} as const satisfies Record<string, [number, keyof typeof PERIODS]>

export type Quota = keyof typeof QUOTAS

function subjectOf(what: Quota, whose: string): string {
  return hashOf(`${what} ${whose}`)
}

/**
 * Counts more against each owner in one query, and gives back those who had no room for it.
 * A refusal writes nothing, so a flood cannot use up the day's D1 writes.
 */
export async function spendForEach(
  { db, env, now }: Services,
  what: Quota,
  owners: string[],
  count = 1,
): Promise<string[]> {
  if (isLocal(env)) return []
  const [most, period] = QUOTAS[what]
  const subjects = JSON.stringify(owners.map((whose) => subjectOf(what, whose)))
  const endsAt = now + PERIODS[period]
  const hasEnded = lte(quotas.endsAt, now)
  const counted = await db
    .insert(quotas)
    .select(
      sql`select value, ${count}, ${endsAt} from json_each(${subjects}) where ${count} <= ${most}`,
    )
    .onConflictDoUpdate({
      target: quotas.subject,
      set: {
        used: sql`iif(${hasEnded}, ${count}, ${quotas.used} + ${count})`,
        endsAt: sql`iif(${hasEnded}, ${endsAt}, ${quotas.endsAt})`,
      },
      setWhere: sql`${hasEnded} or ${quotas.used} + ${count} <= ${most}`,
    })
    .returning({ subject: quotas.subject })
  // An owner who is named twice is counted twice, and may have room for only one.
  const granted = counted.map(({ subject }) => subject)
  return owners.filter((whose) => {
    const at = granted.indexOf(subjectOf(what, whose))
    if (at >= 0) granted.splice(at, 1)
    return at < 0
  })
}

/** Counts more of something that costs the host or writes to others, and refuses one too many. */
export async function spendQuota(
  services: Services,
  what: Quota,
  whose: string,
  count = 1,
): Promise<void> {
  const refused = await spendForEach(services, what, [whose], count)
  if (refused.length === 0) return
  const { db, now } = services
  const [most, period] = QUOTAS[what]
  const [row] = await db
    .select()
    .from(quotas)
    .where(eq(quotas.subject, subjectOf(what, whose)))
  const wait = row ? row.endsAt - now : PERIODS[period]
  throw new Failure('rate-limited', `The limit is ${most} ${what} ${period}. Try again later.`, {
    'Retry-After': String(Math.ceil(wait / 1000)),
  })
}

/** `ann+1@` and `ann+2@` reach one inbox, so they share its quotas. */
export function inboxOf(address: string): string {
  return address.replace(/\+.*@/, '@')
}

export async function forgetOldQuotas({ db, now }: Services): Promise<void> {
  const ended = db.select({ subject: quotas.subject }).from(quotas).where(lte(quotas.endsAt, now))
  await db.delete(quotas).where(inArray(quotas.subject, ended.limit(FORGOTTEN_AT_ONCE)))
}
