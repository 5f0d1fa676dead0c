import * as v from 'valibot'
import { type Columns, columnsOf, headerOf } from './columns.ts'
import { decodeText } from './decode.ts'
import { type Row, rowsOf } from './rows.ts'

export interface RosterEntry {
  line: number
  name: string
  email: string
}

export interface Roster {
  entries: RosterEntry[]
  skipped: { line: number; reason: string }[]
}

const ADDRESS = v.pipe(v.string(), v.maxLength(254), v.rfcEmail(), v.regex(/@.+\.[a-z]{2,}$/))

/** A cell holds a bare address, or `Name <address>` as mail programs write it. */
function splitMailbox(cell: string): { name: string; address: string } {
  const [, name = '', address = cell] = /^([^<>]*)<([^<>]*)>[,;]?$/.exec(cell) ?? []
  return {
    name: name.trim().replace(/^(["'])(.*)\1$/, '$2'),
    address: address
      .trim()
      .replace(/^mailto:|[,;]$/gi, '')
      .toLowerCase(),
  }
}

function entryOf({ line, cells }: Row, columns: Columns): RosterEntry | string {
  const cell = cells[columns.address] ?? ''
  const { name: given, address } = splitMailbox(cell)
  if (!address) return 'It has no email address.'
  if (!v.is(ADDRESS, address)) return `"${cell.slice(0, 80)}" is not an email address.`
  const named = columns.name.map((index) => cells[index]).filter(Boolean)
  const name = given || named.join(' ') || address.slice(0, address.indexOf('@'))
  return { line, name: name.normalize('NFC'), email: address }
}

/** A list pasted from a mail program has one cell a line, whatever commas and quotes it holds. */
function mailboxRows(text: string): Row[] | null {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim())
  const addressed = lines.filter((line) => line.includes('@'))
  const mailboxes = addressed.filter((line) =>
    /^[^\t@]*<[^<>]+>[,;]?$|>[,;][^\t]*>[,;]?$/.test(line),
  )
  if (mailboxes.length * 2 <= addressed.length) return null
  return lines.flatMap((line, index) =>
    line
      .split(/(?<=>)[,;]/)
      .filter((cell) => cell.trim())
      .map((cell) => ({ line: index + 1, cells: [cell.trim()], unclosed: false })),
  )
}

/** The people in a spreadsheet or a pasted list, or why the file cannot be read safely. */
export function readRoster(bytes: Uint8Array): Roster | { problem: string } {
  const text = decodeText(bytes)
  if (text.includes('\0') || text.startsWith('PK\u0003')) {
    return { problem: 'This is not a text file. In your spreadsheet, choose "Save as" and CSV.' }
  }
  if (!text.includes('@')) return { problem: 'The file holds no email address.' }
  const rows = mailboxRows(text) ?? rowsOf(text)
  const unclosed = rows.find((row) => row.unclosed)
  if (unclosed) return { problem: `A quotation mark on line ${unclosed.line} is never closed.` }
  const header = headerOf(rows)
  const body = rows.filter(({ line }) => line > (header?.line ?? 0))
  const columns = columnsOf(header, body)
  if (typeof columns === 'string') return { problem: columns }

  const entries = new Map<string, RosterEntry>()
  const skipped = rows
    .filter(({ line }) => line < (header?.line ?? 0))
    .map(({ line }) => ({ line, reason: 'It stands above the header.' }))
  for (const row of body) {
    const { line } = row
    const entry = entryOf(row, columns)
    const earlier = typeof entry === 'string' ? undefined : entries.get(entry.email)
    if (typeof entry === 'string') skipped.push({ line, reason: entry })
    else if (earlier) skipped.push({ line, reason: `Line ${earlier.line} has the same address.` })
    else entries.set(entry.email, entry)
  }
  return { entries: [...entries.values()], skipped }
}
