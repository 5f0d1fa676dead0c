import { and, eq } from 'drizzle-orm'
import { notes } from '../../../db/schema/talk.ts'
import type { Notes } from '../../contract/talk.ts'
import type { Services } from '../../services.ts'
import type { PlayerVisit } from '../visit.ts'

export async function readNotes(
  { db }: Services,
  { table, playerId }: PlayerVisit,
): Promise<Notes> {
  const [found] = await db
    .select({ text: notes.text })
    .from(notes)
    .where(and(eq(notes.playerId, playerId), eq(notes.gameId, table.id)))
  return found ?? { text: '' }
}

export async function saveNotes(
  { db }: Services,
  { table, playerId }: PlayerVisit,
  { text }: Notes,
): Promise<Notes> {
  await db
    .insert(notes)
    .values({ playerId, gameId: table.id, text })
    .onConflictDoUpdate({ target: [notes.playerId, notes.gameId], set: { text } })
  return { text }
}
