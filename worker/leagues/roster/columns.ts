import type { Row } from './rows.ts'

/** Which cells hold an entrant's address, and which, in order, make up the name. */
export interface Columns {
  address: number
  name: number[]
}

type Heading = 'address' | 'name' | 'first' | 'last'

const HEADINGS: [Heading, RegExp][] = [
  ['address', /mail|^courriel$|^correo/],
  ['first', /^(first|given|fore)(names?)?$|^(vorname|prenom|voornaam)$/],
  ['last', /^(last|family|sur)(name)?$|^(nachname|familienname|apellidos?|achternaam)$/],
  ['name', /^(full|player|players|display|your|entrant|member|participant)?name$/],
  ['name', /^(player|entrant|member|participant|nickname|spieler|nom|nombre|naam)$/],
]

function headingOf(cell: string): Heading | undefined {
  const word = cell
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z]/g, '')
  return HEADINGS.find(([, pattern]) => pattern.test(word))?.[0]
}

function holdsAddress({ cells }: Row): boolean {
  return cells.some((cell) => cell.includes('@'))
}

/** The last row above the first address that names two columns, or the only column. */
export function headerOf(rows: readonly Row[]): Row | undefined {
  const above = rows.slice(0, rows.findIndex(holdsAddress))
  const named = (row: Row): number => row.cells.filter(headingOf).length
  return above.findLast((row) => named(row) > 1) ?? above.findLast((row) => named(row) > 0)
}

function columnsWhere(rows: readonly Row[], test: (cell: string) => boolean): number[] {
  const found = new Set<number>()
  for (const { cells } of rows) {
    for (const [index, cell] of cells.entries()) if (test(cell)) found.add(index)
  }
  return [...found].sort((a, b) => a - b)
}

function namesByHeading(header: Row | undefined): number[] {
  const headings = header?.cells.map(headingOf) ?? []
  const [whole, first, last] = (['name', 'first', 'last'] as const).map((heading) =>
    headings.indexOf(heading),
  ) as [number, number, number]
  // Beside a lone "Vorname" or "Surname", a column called "Name" is the other half.
  const halves = [first < 0 ? whole : first, last < 0 ? whole : last]
  const chosen = whole >= 0 && first >= 0 && last >= 0 ? [whole] : halves
  return [...new Set(chosen)].filter((index) => index >= 0)
}

/** Reads the header if there is one, and the cells otherwise. It does not guess between equals. */
export function columnsOf(header: Row | undefined, rows: readonly Row[]): Columns | string {
  const people = rows.filter(holdsAddress)
  const count = (index: number): number =>
    people.filter(({ cells }) => cells[index]?.includes('@')).length
  const withAddresses = columnsWhere(people, (cell) => cell.includes('@'))
  const headed = withAddresses.filter((at) => headingOf(header?.cells[at] ?? '') === 'address')
  const candidates = headed.length > 0 ? headed : withAddresses
  const most = Math.max(...candidates.map(count))
  const [address = 0, rival] = candidates.filter((index) => count(index) * 2 > most)
  if (rival !== undefined) {
    return (
      `Columns ${address + 1} and ${rival + 1} both hold email addresses. ` +
      'Delete one, or give only the right one the heading "Email".'
    )
  }

  const name = namesByHeading(header)
  if (name.length > 0) return { address, name }
  const wordy = columnsWhere(people, (cell) => /\p{L}/u.test(cell) && !cell.includes('@'))
  if (wordy.length <= 2) return { address, name: wordy }
  return (
    `Columns ${wordy.map((index) => index + 1).join(', ')} could each hold the names. ` +
    'Add a first row with the headings "Name" and "Email".'
  )
}
