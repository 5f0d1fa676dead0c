import { and, eq, notInArray } from 'drizzle-orm'
import { mailPreferences, mutes, pushDevices, webhooks } from '../../db/schema/notices.ts'
import type { Services } from '../services.ts'
import type { Statement } from '../statements.ts'

/** Removes all that the notices hold about a player. */
export function forgetChannels({ db }: Services, playerId: string): Statement[] {
  return [
    db.delete(mailPreferences).where(eq(mailPreferences.playerId, playerId)),
    db.delete(mutes).where(eq(mutes.playerId, playerId)),
    db.delete(pushDevices).where(eq(pushDevices.playerId, playerId)),
    db.delete(webhooks).where(eq(webhooks.ownerId, playerId)),
  ]
}

/** For a merge: `keeper` gains what it does not have already, and its own mail settings stand. */
export function handOverChannels(services: Services, leaver: string, keeper: string): Statement[] {
  const { db } = services
  const urls = db.select({ url: webhooks.url }).from(webhooks).where(eq(webhooks.ownerId, keeper))
  const games = db.select({ id: mutes.gameId }).from(mutes).where(eq(mutes.playerId, keeper))
  const devices = db
    .select({ id: pushDevices.id })
    .from(pushDevices)
    .where(eq(pushDevices.playerId, keeper))
  return [
    db
      .update(webhooks)
      .set({ ownerId: keeper })
      .where(and(eq(webhooks.ownerId, leaver), notInArray(webhooks.url, urls))),
    db
      .update(mutes)
      .set({ playerId: keeper })
      .where(and(eq(mutes.playerId, leaver), notInArray(mutes.gameId, games))),
    db
      .update(pushDevices)
      .set({ playerId: keeper })
      .where(and(eq(pushDevices.playerId, leaver), notInArray(pushDevices.id, devices))),
    ...forgetChannels(services, leaver),
  ]
}
