import { and, eq, isNull, lte } from 'drizzle-orm'
import { seats } from '../../db/schema/games.ts'
import { keys, players } from '../../db/schema/players.ts'
import type { KeyPreview, Player, Scope } from '../contract/players.ts'
import { Failure } from '../failure.ts'
import { hashOf, isSameSecret, newToken, signature } from '../secrets.ts'
import type { Services } from '../services.ts'
import { DAY } from '../time.ts'

const MAILED_KEY_LIFE = DAY

/** What a key would open. */
export interface Opening {
  purpose: KeyPreview['purpose']
  player: Player
  scope: Scope
  /** The address that the key was mailed to. */
  address: string | null
}

export function signInUrl(siteUrl: string, key: string): string {
  return `${siteUrl}/sign-in#key=${key}`
}

/** A key that lasts, in place of the player's earlier one. */
export async function issuePrivateKey({ db }: Services, playerId: string): Promise<string> {
  const key = newToken()
  await db.batch([
    db.delete(keys).where(and(eq(keys.playerId, playerId), isNull(keys.address))),
    db.insert(keys).values({ hash: hashOf(key), playerId }),
  ])
  return key
}

/**
 * A key to mail to the address, which works once. It signs in as whoever owns the address when
 * it is spent. If nobody does, it gives the address to this player.
 */
export async function issueMailedKey(
  { db, now }: Services,
  playerId: string,
  address: string,
  life = MAILED_KEY_LIFE,
): Promise<string> {
  const key = newToken()
  await db.batch([
    db.delete(keys).where(and(eq(keys.playerId, playerId), lte(keys.expiresAt, now))),
    db.insert(keys).values({ hash: hashOf(key), playerId, address, expiresAt: now + life }),
  ])
  return key
}

/** The key in a turn notice. It is derived, so a notice writes no row and a retry is identical. */
export function turnKey(player: { id: string; signingKey: string }, gameId: string): string {
  return [gameId, player.id, signature(player.signingKey, `turn ${gameId}`)].join('-')
}

export function badKey(): Failure {
  return new Failure('bad-key', 'This link has been used, replaced or has expired. Get a new one.')
}

async function openTurnKey({ db }: Services, key: string): Promise<Opening> {
  const [gameId = '', playerId = ''] = key.split('-')
  const [player] = await db
    .select({ id: players.id, name: players.name, signingKey: players.signingKey })
    .from(seats)
    .innerJoin(players, eq(players.id, seats.playerId))
    .where(and(eq(seats.gameId, gameId), eq(players.id, playerId)))
    .limit(1)
  if (!player || !isSameSecret(key, turnKey(player, gameId))) throw badKey()
  const { id, name } = player
  return { purpose: 'turn', player: { id, name }, scope: { gameId }, address: null }
}

async function openStoredKey({ db, now }: Services, key: string): Promise<Opening> {
  const player = { id: players.id, name: players.name }
  const [found] = await db
    .select({ player, address: keys.address, expiresAt: keys.expiresAt })
    .from(keys)
    .innerJoin(players, eq(players.id, keys.playerId))
    .where(eq(keys.hash, hashOf(key)))
  if (!found || (found.expiresAt !== null && found.expiresAt <= now)) throw badKey()
  const { address } = found
  if (address === null) return { purpose: 'private', player: found.player, scope: null, address }
  const [owner] = await db.select(player).from(players).where(eq(players.email, address))
  return { purpose: 'email', player: owner ?? found.player, scope: null, address }
}

/** Spends nothing. */
export function openingOf(services: Services, key: string): Promise<Opening> {
  return key.includes('-') ? openTurnKey(services, key) : openStoredKey(services, key)
}
