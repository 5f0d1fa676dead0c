import * as v from 'valibot'
import { Failure } from '../failure.ts'

export const LARGEST_BODY = 16 * 1024

/** Past this, the sender of a refused body gets a reset rather than the site's time. */
const MOST_DRAINED = 64 * 1024 * 1024

async function readToEnd(
  body: ReadableStream<Uint8Array>,
  limit: number,
): Promise<Uint8Array[] | null> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of body) {
    size += chunk.byteLength
    if (size <= limit) chunks.push(chunk)
    else if (size > MOST_DRAINED) break
  }
  return size <= limit ? chunks : null
}

/** workerd closes a connection whose body went unread, which can cost the client its answer. */
export async function drainBody(request: Request): Promise<void> {
  if (!request.body || request.bodyUsed) return
  await readToEnd(request.body, 0).catch(() => null)
}

export async function readBytes(request: Request, limit = LARGEST_BODY): Promise<Uint8Array> {
  if (!request.body) return new Uint8Array()
  // The runtime holds a sender to its declared length, so a small one needs no counting.
  if (Number(request.headers.get('content-length') ?? Number.NaN) <= limit) return request.bytes()
  const chunks = await readToEnd(request.body, limit)
  if (chunks) return new Blob(chunks).bytes()
  throw new Failure('too-large', `The request is too large. The limit is ${limit / 1024} KB.`)
}

export function validated<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  const field = v.getDotPath(issue)
  if (field && issue.input === undefined) throw new Failure('malformed', `"${field}" is missing.`)
  const message = issue.message.slice(0, 300).replace(/\.?$/, '.')
  throw new Failure('malformed', field ? `"${field.slice(0, 100)}": ${message}` : message)
}

const decoder = new TextDecoder()

/** An empty body counts as `{}`. */
export async function readJson(request: Request, limit?: number): Promise<unknown> {
  const text = decoder.decode(await readBytes(request, limit))
  try {
    return text === '' ? {} : JSON.parse(text)
  } catch {
    throw new Failure('malformed', 'The body is not valid JSON.')
  }
}
