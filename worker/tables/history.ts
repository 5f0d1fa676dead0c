import { and, between, eq } from 'drizzle-orm'
import { chapters, entries } from '../../db/schema/games.ts'
import type { Services } from '../services.ts'
import type { Entry } from './stored.ts'

/** Each run of this many versions opens with a snapshot. Stored histories depend on it. */
export const CHAPTER_LENGTH = 128

export function chapterStart(version: number): number {
  return version - (version % CHAPTER_LENGTH)
}

async function deflated(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'))
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer())
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
}

function inflated(packed: string): Promise<Entry[]> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0))
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))
  return new Response(stream).json()
}

/** The entries from one version to another, both included, in one round trip. */
export async function readEntries(
  { db }: Services,
  gameId: string,
  from: number,
  to: number,
): Promise<Entry[]> {
  const [packed, loose] = await db.batch([
    db
      .select({ packed: chapters.packed })
      .from(chapters)
      .where(and(eq(chapters.gameId, gameId), between(chapters.version, chapterStart(from), to)))
      .orderBy(chapters.version),
    db
      .select({ version: entries.version, body: entries.body })
      .from(entries)
      .where(and(eq(entries.gameId, gameId), between(entries.version, from, to)))
      .orderBy(entries.version),
  ])
  const unpacked = await Promise.all(packed.map((chapter) => inflated(chapter.packed)))
  return [
    ...unpacked.flat().filter(({ version }) => version >= from && version <= to),
    ...loose.map(({ version, body }): Entry => ({ version, ...JSON.parse(body) })),
  ]
}

/** Compresses the chapter that opens at this version. Doing so again changes nothing. */
export async function packChapter(
  services: Services,
  gameId: string,
  first: number,
): Promise<void> {
  const { db } = services
  const chapter = await readEntries(services, gameId, first, first + CHAPTER_LENGTH - 1)
  const last = chapter.at(-1)
  if (!last) return
  const packed = await deflated(JSON.stringify(chapter))
  await db.batch([
    db
      .insert(chapters)
      .values({ gameId, version: first, packed })
      .onConflictDoUpdate({ target: [chapters.gameId, chapters.version], set: { packed } }),
    db
      .delete(entries)
      .where(and(eq(entries.gameId, gameId), between(entries.version, first, last.version))),
  ])
}
