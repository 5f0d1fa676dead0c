import * as v from 'valibot'
import { Instant, ShortText } from './fields.ts'
import { ResultSchema } from './rules.ts'
import { Titles } from './table.ts'

export const LONGEST_NAME = 60

/** Control characters and direction overrides could forge a header or disguise a name. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u
const VISIBLE = /[^\p{Z}\p{Default_Ignorable_Code_Point}]/u

export const PlayerName = v.pipe(
  v.string(),
  v.trim(),
  v.maxLength(LONGEST_NAME, `A name has at most ${LONGEST_NAME} characters`),
  v.check((name) => VISIBLE.test(name), 'A name cannot be empty'),
  v.check((name) => !UNSAFE.test(name), 'A name is one line, without control characters'),
)

export const Player = v.object({ id: v.string(), name: v.string() })
export type Player = v.InferOutput<typeof Player>

export const Scope = v.nullable(v.object({ gameId: v.string() }))
export type Scope = v.InferOutput<typeof Scope>

/** POST /api/players, and PATCH /api/me to rename. */
export const Naming = v.object({ name: PlayerName })
export type Naming = v.InferOutput<typeof Naming>

export const Renamed = v.object({ player: Player })
export type Renamed = v.InferOutput<typeof Renamed>

export const SignedIn = v.object({ player: Player, token: v.string(), scope: Scope })
export type SignedIn = v.InferOutput<typeof SignedIn>

/**
 * POST /api/sign-in. A browser whose cookie is another player's gets 409 `already-signed-in`,
 * unless it sends `replace`, or `merge` to fold that player into the key's.
 */
export const SignIn = v.object({
  key: ShortText,
  replace: v.optional(v.boolean()),
  merge: v.optional(v.boolean()),
})
export type SignIn = v.InferOutput<typeof SignIn>

/** POST /api/sign-in/preview with `{key}`, which spends nothing. */
export const KeyPreview = v.object({
  /** From a private link, from a mail to an address, or from a turn notice. */
  purpose: v.picklist(['private', 'email', 'turn']),
  player: Player,
  scope: Scope,
  /** Who the caller is signed in as now. */
  current: v.nullable(Player),
  canMerge: v.boolean(),
})
export type KeyPreview = v.InferOutput<typeof KeyPreview>

/** POST /api/me/link. The URL is `/sign-in#key=…`, and it replaces any earlier one. */
export const PrivateLink = v.object({ url: v.string() })
export type PrivateLink = v.InferOutput<typeof PrivateLink>

export const MyGame = v.object({
  ...Titles.entries,
  yourTurn: v.boolean(),
  you: v.array(v.number()),
  waitingOn: v.array(v.number()),
  round: v.number(),
  /** When the player's time runs out, if a clock is running for them. */
  deadline: v.nullable(Instant),
  /** When the game last changed. */
  updatedAt: Instant,
  result: v.nullable(ResultSchema),
})
export type MyGame = v.InferOutput<typeof MyGame>

/** GET /api/me. The most urgent game is first. A token with a scope lists that game only. */
export const Me = v.object({ player: Player, scope: Scope, games: v.array(MyGame) })
export type Me = v.InferOutput<typeof Me>
