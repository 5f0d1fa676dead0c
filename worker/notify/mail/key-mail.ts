import { eq } from 'drizzle-orm'
import { jobs } from '../../../db/schema/jobs.ts'
import type { Delivery } from '../../jobs/deliveries.ts'
import { jobId, type KeyMailJob } from '../../jobs/job.ts'
import type { Work } from '../../jobs/work.ts'
import { issueMailedKey } from '../../players/keys.ts'
import type { Services } from '../../services.ts'
import { sendMail } from './providers.ts'
import { mailOf } from './send.ts'

async function isWithdrawn({ db }: Services, job: KeyMailJob): Promise<boolean> {
  const rows = await db
    .select({ id: jobs.id })
    .from(jobs)
    .where(eq(jobs.id, jobId(job)))
  return rows.length === 0
}

/** The key is made as the mail is sent, so the outbox never holds one. */
export function keyMailWork(services: Services, job: KeyMailJob): Work {
  const { playerId, address, subject, lines, label, path = '/sign-in', life } = job
  const send: Delivery['send'] = async (id) => {
    const key = await issueMailedKey(services, playerId, address, life)
    // A change of address since the job was claimed came too early to end this key.
    if (await isWithdrawn(services, job)) return null
    const passages = [
      { lines },
      { label, url: `${services.siteUrl}${path}#key=${key}` },
      { lines: ['If you did not expect this mail, ignore it and nothing more will come of it.'] },
    ]
    return sendMail(services, id, mailOf(address, { subject, passages }))
  }
  return { deliveries: [{ key: 'mail', send }] }
}
