import { and, eq } from 'drizzle-orm'
import { mutes } from '../../db/schema/notices.ts'
import type { NoticePreferences, NoticeSettings, TableNotices } from '../contract/notices.ts'
import { present } from '../engine/state.ts'
import type { Services } from '../services.ts'
import { writeAll } from '../statements.ts'
import type { PlayerVisit } from '../tables/visit.ts'
import { readAudience, readRecipient } from './audience.ts'
import { digestWrite } from './digest.ts'
import { preferencesWrite } from './mail/preferences.ts'
import { mailService } from './mail/providers.ts'
import { createPushKeys } from './push/devices.ts'
import { showWebhook } from './webhooks/manage.ts'

export async function noticeSettings(
  services: Services,
  playerId: string,
): Promise<NoticeSettings> {
  const { recipients, pushKeys } = await readAudience(services, [playerId])
  const player = present(recipients[0], 'player')
  const { email, pendingAddress, mail, hour, timeZone } = player
  return {
    mailService: mailService(services.env),
    address: email,
    pendingAddress: pendingAddress === email ? null : pendingAddress,
    mail,
    hour,
    timeZone,
    webhooks: player.webhooks.map(showWebhook),
    pushKey: (pushKeys ?? (await createPushKeys(services))).publicKey,
    pushDevices: player.devices.map(({ id, endpoint }) => ({ id, endpoint })),
  }
}

export async function setPreferences(
  services: Services,
  playerId: string,
  wanted: NoticePreferences,
): Promise<void> {
  const player = present(await readRecipient(services, playerId), 'player')
  const { mail, hour = player.hour, timeZone = player.timeZone } = wanted
  await writeAll(services, [
    preferencesWrite(services, playerId, { mail, hour, timeZone }),
    ...(mail === 'daily' ? [digestWrite(services, { id: playerId, hour, timeZone })] : []),
  ])
}

export async function tableNotices(
  services: Services,
  { table, playerId }: PlayerVisit,
): Promise<TableNotices> {
  const { recipients, webhooks } = await readAudience(services, [playerId], table.id)
  return {
    muted: recipients.some(({ muted }) => muted),
    webhook: webhooks.map(showWebhook)[0] ?? null,
    reachable: table.seats.map(({ reachable }) => reachable),
  }
}

export async function setMuted(
  { db }: Services,
  { table, playerId }: PlayerVisit,
  muted: boolean,
): Promise<void> {
  if (muted) await db.insert(mutes).values({ playerId, gameId: table.id }).onConflictDoNothing()
  else await db.delete(mutes).where(and(eq(mutes.playerId, playerId), eq(mutes.gameId, table.id)))
}
