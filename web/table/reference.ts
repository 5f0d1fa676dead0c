import type { Rules } from '../../worker/contract/rules.ts'
import type { Table } from '../../worker/contract/table.ts'
import type { ReferenceEntry } from '../../worker/engine/reference.ts'
import { get } from '../api/client.ts'

export type Reference = ReadonlyMap<string, ReferenceEntry>

/** The rules page at a topic, with a way back to this table. */
export function rulesLink({ id, game }: Table, topic?: string): string {
  return `/rules/${game}?table=${id}${topic ? `#${topic}` : ''}`
}

const fetched = new Map<string, Reference>()

/** A game's rules by topic, fetched when first needed. */
export async function loadReference(game: string): Promise<Reference> {
  const known = fetched.get(game)
  if (known) return known
  const { sections } = await get<Rules>(`/api/rules/${game}`)
  const entries = sections.flatMap((section) => section.entries)
  const reference = new Map(entries.map((entry) => [entry.id, entry]))
  fetched.set(game, reference)
  return reference
}
