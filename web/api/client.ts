/** A refusal by the service, or a failure to reach it. Its message is fit to show to a player. */
export class ApiError extends Error {
  /** 0 when no answer came. */
  readonly status: number
  /** The problem's stable code, or `offline`. */
  readonly code: string

  constructor(status: number, code: string, detail: string) {
    super(detail)
    this.status = status
    this.code = code
  }
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ApiError && error.code === code
}

type Method = 'POST' | 'PUT' | 'PATCH' | 'DELETE'

const TIME_LIMIT = 20_000
const PAUSES_BEFORE_RETRY = [400, 1500]

function offline(): ApiError {
  return new ApiError(0, 'offline', 'Postern cannot be reached. Check your connection.')
}

async function refusal(response: Response): Promise<ApiError> {
  const problem: { code?: string; detail?: string } = await response.json().catch(() => ({}))
  const detail = problem.detail ?? `The server failed (${response.status}). Try again shortly.`
  return new ApiError(response.status, problem.code ?? 'server-error', detail)
}

interface Answer {
  status: number
  etag: string | null
  text: string
}

async function attempt(path: string, init: RequestInit): Promise<Answer> {
  try {
    const response = await fetch(path, { ...init, signal: AbortSignal.timeout(TIME_LIMIT) })
    if (!response.ok && response.status !== 304) throw await refusal(response)
    const { status, headers } = response
    return { status, etag: headers.get('ETag'), text: await response.text() }
  } catch (error) {
    throw error instanceof ApiError ? error : offline()
  }
}

async function request(path: string, init: RequestInit, repeatable: boolean): Promise<Answer> {
  for (const pause of repeatable ? PAUSES_BEFORE_RETRY : []) {
    try {
      return await attempt(path, init)
    } catch (error) {
      if (error instanceof ApiError && error.status > 0 && error.status < 500) throw error
      await new Promise((resolve) => setTimeout(resolve, pause))
    }
  }
  return attempt(path, init)
}

export async function get<T>(path: string): Promise<T> {
  return JSON.parse((await request(path, {}, true)).text)
}

/** A conditional read for polling: null if nothing has changed since `etag`. */
export async function getChanged<T>(
  path: string,
  etag: string | null,
): Promise<{ value: T; etag: string | null } | null> {
  const headers: HeadersInit = etag ? { 'If-None-Match': etag } : {}
  const answer = await request(path, { headers, cache: 'no-store' }, false)
  return answer.status === 304 ? null : { value: JSON.parse(answer.text), etag: answer.etag }
}

/**
 * Sends a change. It is retried over a bad connection only if `repeatable`: pass that for a POST
 * that the service applies once however often it arrives, such as a move, an undo or a join.
 */
export async function send<T = void>(
  method: Method,
  path: string,
  body: object = {},
  { repeatable = method === 'PUT' } = {},
): Promise<T> {
  const isFile = body instanceof Blob
  const init = {
    method,
    headers: { 'Content-Type': isFile ? body.type : 'application/json' },
    body: isFile ? body : JSON.stringify(body),
  }
  const { text } = await request(path, init, repeatable)
  return JSON.parse(text || 'null')
}
