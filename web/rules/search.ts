import type { ReferenceEntry, ReferenceSection } from '../../worker/engine/reference.ts'

function plain(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{Diacritic}|['’]/gu, '')
    .toLowerCase()
}

function wording({ name, text, facts = {}, table, house }: ReferenceEntry): string {
  const cells = table ? [table.head, ...table.rows] : []
  return [name, text, ...Object.entries(facts), ...cells, house && `House ${house}`]
    .flat()
    .join(' ')
}

/** The entries that hold every word of the query: first those that are named by them. */
export function searchRules(
  sections: readonly ReferenceSection[],
  query: string,
): ReferenceEntry[] {
  const words = plain(query).split(/\s+/)
  const holdsAll = (text: string): boolean => words.every((word) => plain(text).includes(word))
  const found = sections
    .flatMap(({ entries }) => entries)
    .filter((entry) => holdsAll(wording(entry)))
  return [...new Set([...found.filter(({ name }) => holdsAll(name)), ...found])]
}
