import * as v from 'valibot'
import { Count, Instant, OptionValue, QueryNumber } from './fields.ts'
import { EventSchema, GoalSchema, ResultSchema } from './rules.ts'

/** 'bot' is a move that the bot chose. Version 0 is the 'start'. */
export const EntryKind = v.picklist(['start', 'move', 'bot', 'undo', 'resign', 'ruling'])
export type EntryKind = v.InferOutput<typeof EntryKind>

const entryHead = {
  version: v.number(),
  kind: EntryKind,
  /** The mover. */
  seat: v.nullable(v.number()),
  at: Instant,
  text: v.string(),
  /** The version that an undo took back. */
  undoes: v.optional(v.number()),
}

export const LogEntry = v.object({ ...entryHead, events: v.array(EventSchema) })
export type LogEntry = v.InferOutput<typeof LogEntry>

export const LogQuery = v.object({ after: v.optional(QueryNumber) })

/** GET /api/games/:id/log?after= gives up to 200 entries. Without `after` it opens at 0. */
export const Log = v.object({ entries: v.array(LogEntry), next: v.nullable(v.number()) })
export type Log = v.InferOutput<typeof Log>

/** An entry, and the position that it left. */
export const Position = v.object({
  ...LogEntry.entries,
  round: v.number(),
  view: v.unknown(),
  goal: GoalSchema,
})
export type Position = v.InferOutput<typeof Position>

export const PositionsQuery = v.object({
  from: v.optional(QueryNumber),
  to: v.optional(QueryNumber),
})

/** GET /api/games/:id/positions?from=&to= (both included) gives up to 40. `next` is a `from`. */
export const Positions = v.object({ positions: v.array(Position), next: v.nullable(v.number()) })
export type Positions = v.InferOutput<typeof Positions>

const Draw = v.union([
  v.object({ sides: v.pipe(Count, v.minValue(1), v.maxValue(2 ** 32)), dice: v.array(v.number()) }),
  v.object({ deck: v.string(), order: v.array(v.number()) }),
])

export const ExportedEntry = v.object({
  ...entryHead,
  choice: v.optional(v.string()),
  answers: v.optional(
    v.array(v.object({ seat: v.number(), kind: v.string(), choice: v.string() })),
  ),
  draws: v.optional(v.array(Draw)),
})
export type ExportedEntry = v.InferOutput<typeof ExportedEntry>

/** GET /api/games/:id/export */
export const GameExport = v.object({
  format: v.literal(1),
  id: v.string(),
  game: v.string(),
  scenario: v.string(),
  options: v.record(v.string(), OptionValue),
  seats: v.array(v.object({ name: v.nullable(v.string()), role: v.string() })),
  version: v.number(),
  result: v.nullable(ResultSchema),
  dice: v.object({
    commitment: v.string(),
    secret: v.nullable(v.string()),
    entropy: v.array(v.string()),
    sharedDecks: v.boolean(),
  }),
  entries: v.array(ExportedEntry),
})
export type GameExport = v.InferOutput<typeof GameExport>
