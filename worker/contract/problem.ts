import * as v from 'valibot'

export const STATUS_OF_CODE = {
  malformed: 400,
  'unknown-game': 400,
  'unknown-scenario': 400,
  'not-signed-in': 401,
  'bad-key': 401,
  'not-seated': 403,
  'bad-invite': 403,
  'not-organiser': 403,
  'out-of-scope': 403,
  'cross-site': 403,
  'not-local': 403,
  'not-found': 404,
  'stale-version': 409,
  'not-your-turn': 409,
  'table-full': 409,
  'cannot-undo': 409,
  'no-sequel': 409,
  'already-signed-in': 409,
  'cannot-merge': 409,
  'entry-closed': 409,
  'not-now': 409,
  'mail-off': 409,
  'too-many': 409,
  'not-allowed': 409,
  'too-large': 413,
  'illegal-choice': 422,
  'rate-limited': 429,
  internal: 500,
  busy: 503,
} as const

export type ProblemCode = keyof typeof STATUS_OF_CODE

export const Problem = v.object({
  status: v.number(),
  code: v.picklist(Object.keys(STATUS_OF_CODE) as ProblemCode[]),
  detail: v.string(),
})
export type Problem = v.InferOutput<typeof Problem>
