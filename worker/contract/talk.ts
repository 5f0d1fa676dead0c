import * as v from 'valibot'
import { Instant, QueryNumber } from './fields.ts'

function prose(what: string, longest: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.maxLength(longest, `${what} has at most ${longest} characters`),
    v.check(
      (text) => !/[^\P{Cc}\n\r\t]|[\p{Cs}\u202a-\u202e\u2066-\u2069]/u.test(text),
      `${what} cannot hold control characters`,
    ),
  )
}

const Audience = v.picklist(['table', 'team'])

/** POST /api/games/:id/chat */
export const Saying = v.object({
  text: v.pipe(prose('A message', 1000), v.trim(), v.nonEmpty('A message cannot be empty')),
  to: v.optional(Audience, 'table'),
})
export type Saying = v.InferOutput<typeof Saying>

export const ChatLine = v.object({
  playerId: v.string(),
  name: v.string(),
  seat: v.number(),
  to: Audience,
  at: Instant,
  text: v.string(),
})
export type ChatLine = v.InferOutput<typeof ChatLine>

/** The last 200 lines that the caller may read, oldest first. */
export const Chat = v.object({ lines: v.array(ChatLine) })
export type Chat = v.InferOutput<typeof Chat>

/** GET and PUT /api/games/:id/notes */
export const Notes = v.object({ text: prose('A note', 4000) })
export type Notes = v.InferOutput<typeof Notes>

/** POST /api/games/:id/reports */
export const NewReport = v.object({
  text: v.pipe(prose('A report', 2000), v.trim(), v.nonEmpty('Say what went wrong')),
})
export type NewReport = v.InferOutput<typeof NewReport>

export const Reported = v.object({ id: v.number() })
export type Reported = v.InferOutput<typeof Reported>

export const ReportsQuery = v.object({ before: v.optional(QueryNumber) })

/** GET /api/host/reports, newest first. `next` is the next `before`, or null. */
export const Reports = v.object({
  reports: v.array(
    v.object({
      id: v.number(),
      gameId: v.string(),
      playerId: v.string(),
      at: Instant,
      release: v.string(),
      version: v.number(),
      text: v.string(),
      position: v.unknown(),
    }),
  ),
  next: v.nullable(v.number()),
})
export type Reports = v.InferOutput<typeof Reports>
