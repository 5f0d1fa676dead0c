import { eq } from 'drizzle-orm'
import { pushDevices } from '../../db/schema/notices.ts'
import { keys, players, tokens } from '../../db/schema/players.ts'
import type { Player, Scope, SignedIn } from '../contract/players.ts'
import { hashOf, newId, newToken } from '../secrets.ts'
import type { Services } from '../services.ts'
import { type Statement, writeAll } from '../statements.ts'

export function draftPlayer(
  { db, now }: Services,
  name: string,
): { player: Player; write: Statement } {
  const player = { id: newId(), name }
  const write = db.insert(players).values({ ...player, signingKey: newToken(), createdAt: now })
  return { player, write }
}

export function draftToken(
  { db, now }: Services,
  playerId: string,
  scope: Scope,
  device: string | null = null,
): { token: string; write: Statement } {
  const token = newToken()
  const row = { hash: hashOf(token), playerId, gameId: scope?.gameId, device, createdAt: now }
  return { token, write: db.insert(tokens).values(row) }
}

export async function createPlayer(
  services: Services,
  name: string,
  device: string | null = null,
): Promise<SignedIn> {
  const { player, write } = draftPlayer(services, name)
  const session = draftToken(services, player.id, null, device)
  await writeAll(services, [write, session.write])
  return { player, token: session.token, scope: null }
}

export async function rename({ db }: Services, id: string, name: string): Promise<Player> {
  await db.update(players).set({ name }).where(eq(players.id, id))
  return { id, name }
}

export async function signOut({ db }: Services, tokenHash: string): Promise<void> {
  await db.delete(tokens).where(eq(tokens.hash, tokenHash))
}

/** Ends every token, the private link, Web Push, and the keys in all mail sent so far. */
export async function signOutEverywhere({ db }: Services, playerId: string): Promise<void> {
  await db.batch([
    db.delete(tokens).where(eq(tokens.playerId, playerId)),
    db.delete(keys).where(eq(keys.playerId, playerId)),
    db.delete(pushDevices).where(eq(pushDevices.playerId, playerId)),
    db.update(players).set({ signingKey: newToken() }).where(eq(players.id, playerId)),
  ])
}
