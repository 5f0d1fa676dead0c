import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import type { BatchItem } from 'drizzle-orm/batch'
import type { Allowance } from './allowance.ts'
import { backoff, MOST_FAILURES } from './backoff.ts'
import type { Retries } from './job.ts'

export type Write = BatchItem<'sqlite'>

export interface Failure {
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
  /** `id` is the same on every attempt, so that the receiver can spot a repeat. */
  send(id: string): Promise<Failure | null>
  /** What to store about a failure. */
  onFailure?(failure: Failure): Write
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
  writes: Write[]
  failures: Failure[]
}

function deliveryId(jobId: string, key: string): string {
  return `msg_${bytesToHex(sha256(utf8ToBytes(`${jobId} ${key}`))).slice(0, 32)}`
}

const UNEXPECTED: Failure = { reason: 'Postern could not send it.', final: false }

/** Sends those that are owed and due, and says which are still owed afterwards. */
export async function deliver(
  deliveries: readonly Delivery[],
  { jobId, now, owed, allowance }: Attempt,
): Promise<Delivered> {
  const delivered: Delivered = { retries: {}, writes: [], failures: [] }
  const attempt = async (delivery: Delivery): Promise<void> => {
    const { key, notBefore = now } = delivery
    const due = owed ? owed[key] : { at: notBefore, failures: 0 }
    if (!due) return
    if (due.at > now || !allowance.take(1)) {
      delivered.retries[key] = due
      return
    }
    // A throw must not fail the job, which would send its other deliveries again.
    const failure = await delivery.send(deliveryId(jobId, key)).catch(() => UNEXPECTED)
    if (!failure) return
    delivered.failures.push(failure)
    if (delivery.onFailure) delivered.writes.push(delivery.onFailure(failure))
    const failures = due.failures + 1
    if (!failure.final && failures < MOST_FAILURES) {
      delivered.retries[key] = { at: now + backoff(failures, failure.retryAfterMs), failures }
    }
  }
  await Promise.all(deliveries.map(attempt))
  return delivered
}
