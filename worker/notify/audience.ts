import { and, eq, inArray } from 'drizzle-orm'
import { mailPreferences, mutes, pushDevices, pushKeys, webhooks } from '../../db/schema/notices.ts'
import { players } from '../../db/schema/players.ts'
import type { Services } from '../services.ts'

export type StoredWebhook = typeof webhooks.$inferSelect
export type StoredDevice = typeof pushDevices.$inferSelect
export type PushKeys = typeof pushKeys.$inferSelect
export type MailPreferences = Omit<typeof mailPreferences.$inferSelect, 'playerId'>

export const DEFAULT_PREFERENCES: MailPreferences = {
  mail: 'at-once',
  hour: 8,
  timeZone: 'UTC',
  pendingAddress: null,
}

/** A player, and every way to reach them. */
export interface Recipient extends MailPreferences {
  id: string
  name: string
  /** Confirmed. */
  email: string | null
  signingKey: string
  /** They have muted the group that the audience was read for. */
  muted: boolean
  webhooks: StoredWebhook[]
  devices: StoredDevice[]
}

export interface Audience {
  recipients: Recipient[]
  /** The table's or the league's own. */
  webhooks: StoredWebhook[]
  pushKeys: PushKeys | undefined
}

/** One round trip. `groupId` is the game or the league that the news is about. */
export async function readAudience(
  { db }: Services,
  playerIds: readonly string[],
  groupId = '',
): Promise<Audience> {
  const [people, preferences, muting, hooks, devices, keys] = await db.batch([
    db.select().from(players).where(inArray(players.id, playerIds)),
    db.select().from(mailPreferences).where(inArray(mailPreferences.playerId, playerIds)),
    db
      .select()
      .from(mutes)
      .where(and(inArray(mutes.playerId, playerIds), eq(mutes.gameId, groupId))),
    db
      .select()
      .from(webhooks)
      .where(inArray(webhooks.ownerId, [...playerIds, groupId])),
    db.select().from(pushDevices).where(inArray(pushDevices.playerId, playerIds)),
    db.select().from(pushKeys),
  ])
  const recipients = people.map(({ id, name, email, signingKey }) => ({
    ...(preferences.find(({ playerId }) => playerId === id) ?? DEFAULT_PREFERENCES),
    id,
    name,
    email,
    signingKey,
    muted: muting.some(({ playerId }) => playerId === id),
    webhooks: hooks.filter(({ ownerId }) => ownerId === id),
    devices: devices.filter(({ playerId }) => playerId === id),
  }))
  const own = hooks.filter(({ ownerId }) => ownerId === groupId)
  return { recipients, webhooks: own, pushKeys: keys[0] }
}

export async function readRecipient(
  services: Services,
  playerId: string,
): Promise<Recipient | undefined> {
  return (await readAudience(services, [playerId])).recipients[0]
}
