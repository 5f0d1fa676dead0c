import { and, eq, type SQL } from 'drizzle-orm'
import { webhooks } from '../../../db/schema/notices.ts'
import { isLocal } from '../../env.ts'
import type { Delivery, Setback } from '../../jobs/deliveries.ts'
import type { Services } from '../../services.ts'
import type { StoredWebhook } from '../audience.ts'
import type { Notice } from '../notice.ts'
import { post, setbackOf } from '../post.ts'
import { addressProblem } from '../public-address.ts'
import { type WebhookFormat, webhookBody, webhookFormatOf, webhookTarget } from './formats.ts'
import { signedHeaders } from './signature.ts'

/** The answers that mean "never call again". Someone's own server may say 404 during a deploy. */
const GONE: Record<WebhookFormat, number[]> = {
  standard: [410],
  discord: [401, 404, 410],
  slack: [403, 404, 410],
}

export function isWebhook({ ownerId, id }: Pick<StoredWebhook, 'ownerId' | 'id'>): SQL | undefined {
  return and(eq(webhooks.ownerId, ownerId), eq(webhooks.id, id))
}

export async function callWebhook(
  { env }: Services,
  { url, secret }: StoredWebhook,
  id: string,
  notice: Notice,
): Promise<Setback | null> {
  // A database made in local mode may since have been put online.
  const problem = addressProblem(url, { local: isLocal(env) })
  if (problem) return { reason: problem, final: true }
  const format = webhookFormatOf(url)
  const body = webhookBody(format, notice)
  const answer = await post(webhookTarget(url), signedHeaders(secret, id, Date.now(), body), body)
  return setbackOf(answer, GONE[format])
}

export function failureFields(now: number, { reason, final }: Setback): Partial<StoredWebhook> {
  return { failedAt: now, failure: reason, ...(final && { disabled: true }) }
}

export function webhookDelivery(services: Services, hook: StoredWebhook, notice: Notice): Delivery {
  const { db, now } = services
  return {
    key: `webhook ${hook.id}`,
    send: (id) => callWebhook(services, hook, id, notice),
    onSetback: (setback) =>
      db.update(webhooks).set(failureFields(now, setback)).where(isWebhook(hook)),
  }
}
