import { readFileSync } from 'node:fs'
import * as v from 'valibot'
import { GameExport } from '../worker/contract/history.ts'
import { commitmentTo, type Draw, firstFalseDraw } from '../worker/engine/keyed-luck.ts'
import { counted } from '../worker/engine/phrases.ts'

function readExport(file: string): GameExport {
  const text = readFileSync(file, 'utf8').replace(/^\uFEFF/, '')
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), GameExport), text)
  if (parsed.success) return parsed.output
  const [issue] = parsed.issues
  throw new Error(
    `${file} is not a game's export. ${v.getDotPath(issue) ?? 'It'}: ${issue.message}`,
  )
}

function described(draw: Draw): string {
  return 'dice' in draw ? `the roll ${draw.dice.join(', ')}` : `the shuffle of ${draw.deck}`
}

/** Checks every draw against the commitment, and throws at the first thing that is wrong. */
export function verify(file: string): string {
  const { dice, entries, version } = readExport(file)
  const { secret, commitment } = dice
  if (secret === null) {
    throw new Error('The secret is not out yet. Export the game again when it has ended.')
  }
  if (!/^[0-9a-f]{64}$/.test(secret) || commitmentTo(secret) !== commitment) {
    throw new Error('The secret does not match the commitment.')
  }
  const gap = entries.findIndex((entry, index) => entry.version !== index || !entry.draws)
  if (gap >= 0 || entries.length !== version + 1) {
    throw new Error(`Entry ${gap >= 0 ? gap : entries.length} or its draws are missing.`)
  }
  const draws = entries.flatMap((entry) => (entry.draws ?? []).map((draw) => ({ entry, draw })))
  const listed = draws.map(({ draw }) => draw)
  const bad = draws[firstFalseDraw({ ...dice, secret }, listed)]
  if (bad) {
    const { entry, draw } = bad
    throw new Error(`Entry ${entry.version} is false: the secret does not give ${described(draw)}.`)
  }
  return `Verified ${counted(draws.length, 'draw')} against the commitment ${commitment}.`
}
