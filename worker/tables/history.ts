import { and, between, eq } from 'drizzle-orm'
import { chapters, entries } from '../../db/schema/games.ts'
import { fromBase64, toBase64 } from '../base64.ts'
import type { PackJob } from '../jobs/job.ts'
import type { Services } from '../services.ts'
import {
  builder,
  compiled,
  prepared,
  rowsOf,
  runBatch,
  type Statement,
  slot,
} from '../statements.ts'
import type { Entry } from './stored.ts'

/** Each run of this many versions opens with a snapshot. Stored histories depend on it. */
export const CHAPTER_LENGTH = 128

export function chapterStart(version: number): number {
  return version - (version % CHAPTER_LENGTH)
}

async function deflated(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'))
  return toBase64(new Uint8Array(await new Response(stream).arrayBuffer()))
}

function inflated(packed: string): Promise<Entry[]> {
  const bytes = fromBase64(packed)
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))
  return new Response(stream).json()
}

type Span = { gameId: string; from: number; to: number }

const selectChapters = compiled<Span>(
  builder
    .select()
    .from(chapters)
    .where(
      and(eq(chapters.gameId, slot('gameId')), between(chapters.version, slot('from'), slot('to'))),
    )
    .orderBy(chapters.version),
)

const isInSpan = and(
  eq(entries.gameId, slot('gameId')),
  between(entries.version, slot('from'), slot('to')),
)
const selectEntries = compiled<Span>(
  builder.select().from(entries).where(isInSpan).orderBy(entries.version),
)
const deleteEntries = compiled<Span>(builder.delete(entries).where(isInSpan))

/** The entries from one version to another, both included, in one round trip. */
export async function readEntries(
  services: Services,
  gameId: string,
  from: number,
  to: number,
): Promise<Entry[]> {
  const answers = await runBatch(services, [
    selectChapters({ gameId, from: chapterStart(from), to }),
    selectEntries({ gameId, from, to }),
  ])
  const packed = rowsOf(chapters, answers[0])
  const loose = rowsOf(entries, answers[1])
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
  const span = { gameId, from: version, to: version + CHAPTER_LENGTH - 1 }
  const rows = rowsOf(entries, await prepared(services, selectEntries(span)).all())
  if (rows.length < CHAPTER_LENGTH) return []
  // Joined as text, which spares parsing every entry only to write it out again.
  const texts = rows.map((row) => `{"version":${row.version},${row.body.slice(1)}`)
  const packed = await deflated(`[${texts.join(',')}]`)
  return [
    services.db.insert(chapters).values({ gameId, version, packed }).onConflictDoNothing(),
    deleteEntries(span),
  ]
}
