import { and, desc, eq, sql } from 'drizzle-orm'
import { tokens } from '../../db/schema/players.ts'
import type { Device } from '../contract/own-data.ts'
import type { Services } from '../services.ts'

const ID_LENGTH = 16

// In order, since most browsers also name the ones that they descend from.
const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ }
const SYSTEMS = {
  Android: /Android/,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux|CrOS/,
}

/** Enough for a player to know the device again. The header itself is not kept. */
export function deviceName(userAgent = ''): string | null {
  const among = (patterns: Record<string, RegExp>): string | undefined =>
    Object.entries(patterns).find(([, pattern]) => pattern.test(userAgent))?.[0]
  return [among(BROWSERS), among(SYSTEMS)].filter(Boolean).join(' on ') || null
}

export async function devicesOf(
  { db }: Services,
  playerId: string,
  tokenHash: string | undefined,
): Promise<Device[]> {
  const rows = await db
    .select()
    .from(tokens)
    .where(eq(tokens.playerId, playerId))
    .orderBy(desc(tokens.createdAt))
  return rows.map(({ hash, device, createdAt, gameId }) => ({
    id: hash.slice(0, ID_LENGTH),
    name: device ?? 'Another program',
    signedInAt: createdAt,
    scope: gameId ? { gameId } : null,
    current: hash === tokenHash,
  }))
}

export async function signOutDevice({ db }: Services, playerId: string, id: string): Promise<void> {
  const isWanted = sql`substr(${tokens.hash}, 1, ${ID_LENGTH}) = ${id}`
  await db.delete(tokens).where(and(eq(tokens.playerId, playerId), isWanted))
}
