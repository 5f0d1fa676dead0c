import { hashOf } from '../secrets.ts'
import type { Statement } from '../statements.ts'
import type { Allowance } from './allowance.ts'
import { backoff, MOST_FAILURES } from './backoff.ts'
import type { Retries } from './job.ts'

export interface Setback {
  /** For a player to read. It never holds an address or a URL. */
  reason: string
  /** Trying again cannot help. */
  final: boolean
  retryAfterMs?: number
}

/** One message to one receiver. Each succeeds, waits or fails apart from the job's others. */
export interface Delivery {
  /** Names the receiver, the same way each time that the job runs. */
  key: string
  notBefore?: number
  /** The queries and outside calls that sending takes, by default one. */
  calls?: number
  /** `id` is the same on every attempt, so that the receiver can spot a repeat. */
  send(id: string): Promise<Setback | null>
  /** What to store about a failure. */
  onSetback?(setback: Setback): Statement | null
}

export interface Attempt {
  jobId: string
  now: number
  /** Null on the job's first run. */
  owed: Retries | null
  allowance: Allowance
}

export interface Delivered {
  retries: Retries
  writes: Statement[]
  setbacks: Setback[]
}

function deliveryId(jobId: string, key: string): string {
  return `msg_${hashOf(`${jobId} ${key}`).slice(0, 32)}`
}

const UNEXPECTED: Setback = { reason: 'Postern could not send it.', final: false }

/** Sends those that are owed and due, and says which are still owed afterwards. */
export async function deliver(
  deliveries: readonly Delivery[],
  { jobId, now, owed, allowance }: Attempt,
): Promise<Delivered> {
  const delivered: Delivered = { retries: {}, writes: [], setbacks: [] }
  const attempt = async (delivery: Delivery): Promise<void> => {
    const { key, notBefore = now, calls = 1 } = delivery
    const due = owed ? owed[key] : { at: notBefore, failures: 0 }
    if (!due) return
    if (due.at > now || !allowance.take(calls)) {
      delivered.retries[key] = due
      return
    }
    // A throw must not fail the job, which would send its other deliveries again.
    const setback = await delivery.send(deliveryId(jobId, key)).catch(() => UNEXPECTED)
    if (!setback) return
    delivered.setbacks.push(setback)
    const write = delivery.onSetback?.(setback)
    if (write) delivered.writes.push(write)
    const failures = due.failures + 1
    if (!setback.final && failures < MOST_FAILURES) {
      delivered.retries[key] = { at: now + backoff(failures, setback.retryAfterMs), failures }
    }
  }
  await Promise.all(deliveries.map(attempt))
  return delivered
}
