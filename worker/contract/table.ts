import * as v from 'valibot'
import { ClockSetting, Proposal, TableClock } from './clock.ts'
import { Count, OptionValue, ShortText } from './fields.ts'
import { LogEntry } from './history.ts'
import { GoalSchema, PromptSchema, ResultSchema } from './rules.ts'

export const Status = v.picklist(['open', 'playing', 'finished', 'cancelled'])
export type Status = v.InferOutput<typeof Status>

export const TableSeat = v.object({
  /** Null while the seat is open. */
  name: v.nullable(v.string()),
  role: v.string(),
  team: v.string(),
  kind: v.picklist(['player', 'open', 'bot']),
  playerId: v.nullable(v.string()),
  /** A turn notice can reach this player. */
  reachable: v.boolean(),
})
export type TableSeat = v.InferOutput<typeof TableSeat>

export const Titles = v.object({
  id: v.string(),
  game: v.string(),
  gameName: v.string(),
  scenario: v.string(),
  scenarioName: v.string(),
  status: Status,
  seats: v.array(TableSeat),
})
export type Titles = v.InferOutput<typeof Titles>

export const Table = v.object({
  ...Titles.entries,
  options: v.record(v.string(), OptionValue),
  version: v.number(),
  round: v.number(),
  you: v.array(v.number()),
  waitingOn: v.array(v.number()),
  invite: v.nullable(v.object({ code: v.string(), url: v.string() })),
  prompt: v.nullable(PromptSchema),
  canUndo: v.boolean(),
  /** The caller made this game, and it has yet to fill. */
  canCancel: v.boolean(),
  /** The game's own picture for this viewer. It and `goal` are null until the game starts. */
  view: v.unknown(),
  goal: v.nullable(GoalSchema),
  /** The log's entry for `version`. Older ones come from the log route. */
  latest: v.nullable(LogEntry),
  /** The version that the caller's own last move made, or null if they have made none. */
  lastMoved: v.nullable(v.number()),
  /** The caller has saved standing orders in this game, such as by picking a pace. */
  ordersSet: v.boolean(),
  /** What can follow this finished game. `id` is null until one of its players starts it. */
  sequel: v.nullable(
    v.object({ scenario: v.string(), scenarioName: v.string(), id: v.nullable(v.string()) }),
  ),
  /** Null in a game without one. */
  clock: v.nullable(TableClock),
  /** The id of the league that made this game. */
  league: v.nullable(v.string()),
  /** A pause or a voiding that waits for the others' agreement. Only players see it. */
  proposal: v.nullable(Proposal),
  /** The substitutes' links that the caller may pass on. */
  seatLinks: v.array(v.object({ seat: v.number(), url: v.string() })),
  /** The id of the rematch, once a player has offered one. Only players see it. */
  rematch: v.nullable(v.string()),
  /** How many chat lines the caller has yet to read. */
  unread: v.number(),
  dice: v.object({
    commitment: v.string(),
    secret: v.nullable(v.string()),
    entropy: v.array(v.string()),
  }),
  result: v.nullable(ResultSchema),
})
export type Table = v.InferOutput<typeof Table>

/** GET /api/games/:id/invites/:code */
export const InvitePreview = v.object({
  ...Titles.entries,
  summary: v.string(),
  host: v.nullable(v.string()),
  clock: v.nullable(ClockSetting),
  you: v.array(v.number()),
})
export type InvitePreview = v.InferOutput<typeof InvitePreview>

const Entropy = v.optional(ShortText)

/** POST /api/games */
export const NewGame = v.object({
  game: ShortText,
  scenario: ShortText,
  seats: v.pipe(v.array(v.picklist(['me', 'open', 'bot'])), v.maxLength(20)),
  options: v.optional(v.record(ShortText, OptionValue)),
  clock: v.nullish(ClockSetting),
  entropy: Entropy,
})
export type NewGame = v.InferOutput<typeof NewGame>

/** POST /api/games/:id/join */
export const Join = v.object({ invite: ShortText, seat: v.optional(Count), entropy: Entropy })
export type Join = v.InferOutput<typeof Join>

/** POST /api/games/:id/moves */
export const Move = v.object({ version: Count, choice: ShortText })
export type Move = v.InferOutput<typeof Move>

/** POST /api/games/:id/undo */
export const Undo = v.object({ version: Count })
export type Undo = v.InferOutput<typeof Undo>

/** POST /api/games/:id/bot. With `seat`, the bot plays that seat of the caller's instead. */
export const BotRun = v.object({ seat: v.optional(Count) })
export type BotRun = v.InferOutput<typeof BotRun>

/** GET /api/games/:id/hint: what the bot would do in the caller's place. */
export const Hint = v.object({ version: Count, choice: v.string(), label: v.string() })
export type Hint = v.InferOutput<typeof Hint>

/** POST /api/games/:id/sequel, which answers the new game's Table. */
export const NewSequel = v.object({ entropy: Entropy })
export type NewSequel = v.InferOutput<typeof NewSequel>
