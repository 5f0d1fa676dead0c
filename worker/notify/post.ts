import type { Setback } from '../jobs/deliveries.ts'

/** Short enough that a job's calls and its last write fit in the 30 s of a `waitUntil`. */
const TIME_LIMIT_SECONDS = 10

export type Answer =
  { status: number; text: string; retryAfterMs?: number } | { unanswered: string }

export function retryAfterMs(header: string | null, now: number): number | undefined {
  if (!header) return undefined
  const delay = Number.isNaN(Number(header)) ? Date.parse(header) - now : Number(header) * 1000
  return delay > 0 ? Math.ceil(delay) : undefined
}

/** One POST to another service. It follows no redirect and never throws. */
export async function post(
  url: string,
  headers: Record<string, string>,
  body: string | Uint8Array,
  { readsAnswer } = { readsAnswer: false },
): Promise<Answer> {
  const signal = AbortSignal.timeout(TIME_LIMIT_SECONDS * 1000)
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'user-agent': 'Postern', ...headers },
      body,
      redirect: 'manual',
      signal,
    })
    // A player's receiver could answer without end, so only a service of the host's is read.
    if (!readsAnswer) await response.body?.cancel()
    return {
      status: response.status,
      text: readsAnswer ? await response.text() : '',
      retryAfterMs: retryAfterMs(response.headers.get('retry-after'), Date.now()),
    }
  } catch {
    return {
      unanswered: signal.aborted
        ? `The receiver did not answer within ${TIME_LIMIT_SECONDS} seconds.`
        : 'The receiver could not be reached.',
    }
  }
}

/** Null for a success. The `hopeless` statuses are not tried again. */
export function setbackOf(answer: Answer, hopeless: readonly number[]): Setback | null {
  if ('unanswered' in answer) return { reason: answer.unanswered, final: false }
  const { status, retryAfterMs } = answer
  if (status >= 200 && status < 300) return null
  const note = status >= 300 && status < 400 ? ', a redirect, which Postern does not follow' : ''
  return {
    reason: `The receiver answered ${status}${note}.`,
    final: hopeless.includes(status),
    retryAfterMs,
  }
}
