import { HOUR, MINUTE, SECOND } from '../time.ts'

const LONGEST_DELAY = 24 * HOUR
const DELAYS = [
  5 * SECOND,
  20 * SECOND,
  2 * MINUTE,
  10 * MINUTE,
  30 * MINUTE,
  2 * HOUR,
  6 * HOUR,
  12 * HOUR,
  LONGEST_DELAY,
  LONGEST_DELAY,
]
const JITTER = 0.2

/** A delivery is given up after this many, about three days after the first. */
export const MOST_FAILURES = DELAYS.length + 1

/** How long to wait after so many failures, or longer if the other side asked for that. */
export function backoff(failures: number, askedMs = 0): number {
  const delay = (DELAYS[failures - 1] ?? LONGEST_DELAY) * (1 + JITTER * Math.random())
  return Math.round(Math.max(delay, Math.min(askedMs, LONGEST_DELAY)))
}
