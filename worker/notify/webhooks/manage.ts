import { eq } from 'drizzle-orm'
import { webhooks } from '../../../db/schema/notices.ts'
import {
  MAX_WEBHOOKS,
  type NewWebhook,
  type Webhook,
  type WebhookTest,
} from '../../contract/notices.ts'
import { isLocal } from '../../env.ts'
import { Failure } from '../../failure.ts'
import { spendQuota } from '../../quota.ts'
import { newId } from '../../secrets.ts'
import type { Services } from '../../services.ts'
import type { StoredWebhook } from '../audience.ts'
import { addressProblem } from '../public-address.ts'
import { webhookFormatOf } from './formats.ts'
import { callWebhook, failureFields, isWebhook } from './send.ts'
import { newWebhookSecret } from './signature.ts'

// An owner is a player, a game or a league. Whoever calls these has checked who may act for it.

export function showWebhook({ id, url, disabled, failedAt, failure }: StoredWebhook): Webhook {
  return {
    id,
    host: new URL(url).host,
    format: webhookFormatOf(url),
    disabled,
    lastFailure: failedAt === null ? null : { at: failedAt, reason: failure ?? '' },
  }
}

function webhooksOf({ db }: Services, ownerId: string): Promise<StoredWebhook[]> {
  return db.select().from(webhooks).where(eq(webhooks.ownerId, ownerId))
}

function draftWebhook({ env }: Services, url: string): NewWebhook & { url: string } {
  const problem = addressProblem(url, { local: isLocal(env) })
  if (problem) throw new Failure('malformed', problem)
  return { id: newId(), secret: newWebhookSecret(), url }
}

/** Adding a URL again gives the same webhook, so that no notice arrives there twice. */
export async function addWebhook(
  services: Services,
  ownerId: string,
  url: string,
): Promise<NewWebhook> {
  const draft = draftWebhook(services, url)
  const existing = await webhooksOf(services, ownerId)
  const same = existing.find((hook) => hook.url === url)
  if (!same && existing.length >= MAX_WEBHOOKS) {
    throw new Failure('too-many', `You can have ${MAX_WEBHOOKS} webhooks. Remove one first.`)
  }
  const { id, secret } = same ?? draft
  await services.db
    .insert(webhooks)
    .values({ ownerId, id, secret, url })
    .onConflictDoUpdate({ target: [webhooks.ownerId, webhooks.id], set: { disabled: false } })
  return { id, secret }
}

/** For an owner that has only one. */
export async function replaceWebhook(
  services: Services,
  ownerId: string,
  url: string,
): Promise<NewWebhook> {
  const { db } = services
  const { id, secret } = draftWebhook(services, url)
  await db.batch([
    db.delete(webhooks).where(eq(webhooks.ownerId, ownerId)),
    db.insert(webhooks).values({ ownerId, id, secret, url }),
  ])
  return { id, secret }
}

/** Without an id, all of the owner's. */
export async function removeWebhook({ db }: Services, ownerId: string, id?: string): Promise<void> {
  await db.delete(webhooks).where(id ? isWebhook({ ownerId, id }) : eq(webhooks.ownerId, ownerId))
}

/** Calls it once, now. Without an id, it is the owner's only webhook. */
export async function testWebhook(
  services: Services,
  ownerId: string,
  id?: string,
): Promise<WebhookTest> {
  const { db, now, siteUrl } = services
  const hook = (await webhooksOf(services, ownerId)).find((found) => found.id === (id ?? found.id))
  if (!hook) throw new Failure('not-found', 'There is no such webhook.')
  await spendQuota(services, 'webhook tests', ownerId)
  const setback = await callWebhook(services, hook, `msg_${newId()}`, {
    type: 'webhook.test',
    title: 'This is a test from Postern. Notices will arrive here.',
    lines: [],
    url: `${siteUrl}/`,
    data: {},
    at: now,
  })
  const working = { disabled: false, failedAt: null, failure: null }
  await db
    .update(webhooks)
    .set(setback ? failureFields(now, setback) : working)
    .where(isWebhook(hook))
  return { delivered: !setback, reason: setback?.reason ?? null }
}
