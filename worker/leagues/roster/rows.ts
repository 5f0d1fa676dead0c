import Papa from 'papaparse'

export interface Row {
  /** The line of the file on which the row starts, from 1. */
  line: number
  cells: string[]
  /** A quotation mark opens in this row and is never closed. */
  unclosed: boolean
}

const DELIMITERS = ['\t', ';', '|', ',']

function rowsBy(text: string, delimiter: string): Row[] {
  const rows: Row[] = []
  let line = 1
  let start = 0
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      const cells = data.map((cell) => cell.replace(/\s+/g, ' ').trim())
      const unclosed = errors.some((error) => error.code === 'MissingQuotes')
      if (cells.some(Boolean)) rows.push({ line, cells, unclosed })
      line += text.slice(start, meta.cursor).split('\n').length - 1
      start = meta.cursor
    },
  })
  return rows
}

/** How many rows come apart so that an address has a cell to itself. */
function fit(rows: readonly Row[]): number {
  const alone = /^[^\s,;|]+@[^\s,;|]+$|^[^@]*<[^\s<>]+>$/
  return rows.filter(({ cells }) => cells.length > 1 && cells.some((cell) => alone.test(cell)))
    .length
}

/** The rows that are not blank, split by whichever delimiter best sets the addresses apart. */
export function rowsOf(file: string): Row[] {
  // Excel may name its delimiter on a first line. Blanking that keeps the line numbers.
  const text = file.replace(/\r\n?/g, '\n').replace(/^"?sep=.*/i, '')
  const readings = DELIMITERS.map((delimiter) => rowsBy(text, delimiter))
  return readings.reduce((best, rows) => (fit(rows) > fit(best) ? rows : best))
}
