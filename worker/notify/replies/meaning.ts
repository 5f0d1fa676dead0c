import type { ChoiceFace } from '../../engine/choice.ts'

export type Meaning = { choice: string } | { auto: true } | { problem: string }

const NUMBERED = /^(?:(?:choice|option|number|no\.?|nr\.?) ?)?[#([]? ?(\d{1,4})(?:[.):\]]? (.*))?$/

function plain(text: string): string {
  return text
    .toLowerCase()
    .replace(/[‐‑–—]/g, '-')
    .replace(/,? (please|thanks)[.!]*$/, '')
    .replace(/^[*_`"'“”„‘’«» ]+|[*_`"'“”„‘’«» .,;:!)\]]+$/g, '')
}

/**
 * What one line of a reply asks for. A number counts in `printed`, the list in the mail being
 * answered, even after earlier lines have changed the choices. An id is left for the game to judge.
 */
export function meaningOf(line: string, printed: readonly ChoiceFace[]): Meaning {
  const text = plain(line)
  if (text === 'auto') return { auto: true }
  const [, number, rest] = NUMBERED.exec(text) ?? []
  if (number === undefined) {
    const labelled = printed.filter(({ label }) => plain(label) === text)
    const isId = printed.some(({ id }) => id === text)
    return { choice: (!isId && labelled.length === 1 && labelled[0]?.id) || text }
  }
  const choice = printed[Number(number) - 1]
  if (!choice) return { problem: `the mail that you answered has no choice ${Number(number)}` }
  // A pasted line must be that very choice: "10 Downing Street" in a signature is not a move.
  if (rest !== undefined && !rest.replace(/^- /, '').startsWith(plain(choice.label))) {
    return { problem: 'a line should hold one number, or one id, and nothing else' }
  }
  return { choice: choice.id }
}
