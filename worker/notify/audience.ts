import { and, eq } from 'drizzle-orm'
import { mailPreferences, mutes, pushDevices, pushKeys, webhooks } from '../../db/schema/notices.ts'
import { players } from '../../db/schema/players.ts'
import type { Services } from '../services.ts'
import { builder, compiled, isInSlot, rowsOf, runBatch, slot } from '../statements.ts'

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

const SELECTS = [
  builder.select().from(players).where(isInSlot(players.id, 'playerIds')),
  builder.select().from(mailPreferences).where(isInSlot(mailPreferences.playerId, 'playerIds')),
  builder
    .select()
    .from(mutes)
    .where(and(isInSlot(mutes.playerId, 'playerIds'), eq(mutes.gameId, slot('groupId')))),
  builder.select().from(webhooks).where(isInSlot(webhooks.ownerId, 'ownerIds')),
  builder.select().from(pushDevices).where(isInSlot(pushDevices.playerId, 'playerIds')),
  builder.select().from(pushKeys),
].map(compiled<{ playerIds: string; ownerIds: string; groupId: string }>)

/** One round trip. `groupId` is the game or the league that the news is about. */
export async function readAudience(
  services: Services,
  playerIds: readonly string[],
  groupId = '',
): Promise<Audience> {
  const wanted = {
    playerIds: JSON.stringify(playerIds),
    ownerIds: JSON.stringify([...playerIds, groupId]),
    groupId,
  }
  const answers = await runBatch(
    services,
    SELECTS.map((select) => select(wanted)),
  )
  const people = rowsOf(players, answers[0])
  const preferences = rowsOf(mailPreferences, answers[1])
  const muting = rowsOf(mutes, answers[2])
  const hooks = rowsOf(webhooks, answers[3])
  const devices = rowsOf(pushDevices, answers[4])
  const keys = rowsOf(pushKeys, answers[5])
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
