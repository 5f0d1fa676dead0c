import type { Fault } from '../support/probed-database.ts'

export type Random = (below: number) => number

export function pickFrom<T>(items: readonly T[], random: Random): T {
  return items[random(items.length)]
}

const QUERIES = [
  '.',
  '^select',
  'update "games"',
  'update "leagues"',
  '^update "jobs"',
  'delete from "jobs"',
  '"mailbox"',
]

const D1_ERRORS = [
  'Network connection lost.',
  'D1 DB reset because its code was updated.',
  'D1 DB is overloaded. Too many requests queued.',
]

/** One wave's. The first is sure to strike, since every move's write matches it. */
export function d1Faults(random: Random): Fault[] {
  const matches = ['update "games"', pickFrom(QUERIES, random), pickFrom(QUERIES, random)]
  return matches.map((match, index) => ({
    match,
    when: pickFrom(['before', 'after'] as const, random),
    times: 1,
    skip: index === 0 ? 0 : random(3),
    message: pickFrom(D1_ERRORS, random),
  }))
}

export function receiverAnswer(random: Random, elsewhere: string) {
  const failures = [
    'hang',
    'drop',
    500,
    { status: 429, headers: { 'retry-after': '300' } },
    { status: 307, headers: { location: elsewhere } },
  ]
  return random(2) === 0 ? 200 : pickFrom(failures, random)
}
