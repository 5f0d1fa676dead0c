import { and, between, eq } from 'drizzle-orm'
import { chapters, entries } from '../../db/schema/games.ts'
import type { PackJob } from '../jobs/job.ts'
import type { Services } from '../services.ts'
import type { Statement } from '../statements.ts'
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

/** One job for each whole chapter, so that none costs more CPU in a longer game. */
export function packJobs(gameId: string, lastVersion: number): PackJob[] {
  return Array.from({ length: Math.floor(lastVersion / CHAPTER_LENGTH) }, (_, chapter) => ({
    kind: 'pack',
    gameId,
    version: chapter * CHAPTER_LENGTH,
  }))
}

/** Swaps a chapter's entries for one compressed row. Doing so again changes nothing. */
export async function packingWrites(
  services: Services,
  { gameId, version }: PackJob,
): Promise<Statement[]> {
  const { db } = services
  const last = version + CHAPTER_LENGTH - 1
  const chapter = await readEntries(services, gameId, version, last)
  if (chapter.length < CHAPTER_LENGTH) return []
  const packed = await deflated(JSON.stringify(chapter))
  return [
    db.insert(chapters).values({ gameId, version, packed }).onConflictDoNothing(),
    db
      .delete(entries)
      .where(and(eq(entries.gameId, gameId), between(entries.version, version, last))),
  ]
}
