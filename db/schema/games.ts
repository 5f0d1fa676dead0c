import { sql } from 'drizzle-orm'
import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'

/** The JSON columns are typed in `worker/tables/stored.ts`. */
export const games = sqliteTable(
  'games',
  {
    id: text('id').primaryKey(),
    status: text('status', { enum: ['open', 'playing', 'finished', 'cancelled'] }).notNull(),
    version: integer('version').notNull(),
    /** Grows with every write of this row, so that a write from a stale read fails. */
    revision: integer('revision').notNull(),
    updatedAt: integer('updated_at').notNull(),
    /** Only its own players may see it, and its secret stays in when it ends. */
    sealed: integer('sealed', { mode: 'boolean' }).notNull(),
    /** JSON: what is settled before the first move. */
    charter: text('charter').notNull(),
    /** JSON: all that lists and notices need to know of the position. */
    progress: text('progress').notNull(),
    /** JSON: the engine's state, with the dice cursors, the undo stack and the latest entry. */
    position: text('position'),
    /** Its creator, if they took no seat, by which "my games" would have found it. */
    hostId: text('host_id'),
  },
  (table) => [index('games_by_host').on(table.hostId).where(sql`host_id is not null`)],
)

export const seats = sqliteTable(
  'seats',
  {
    gameId: text('game_id').notNull(),
    seat: integer('seat').notNull(),
    kind: text('kind', { enum: ['player', 'open', 'bot'] }).notNull(),
    playerId: text('player_id'),
    /** JSON: the standing orders, once the player has saved some. */
    orders: text('orders'),
    /** The chat lines that its player has yet to read. */
    unread: integer('unread').notNull().default(0),
    /** When the game ended. It lets "my games" skip a player's old games. */
    endedAt: integer('ended_at'),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.seat] }),
    index('seats_by_player').on(table.playerId, table.endedAt).where(sql`player_id is not null`),
  ],
)

/** The history: one row for each version. */
export const entries = sqliteTable(
  'entries',
  {
    gameId: text('game_id').notNull(),
    version: integer('version').notNull(),
    /** JSON: the move, its events and draws, and a patch or a snapshot. */
    body: text('body').notNull(),
  },
  (table) => [primaryKey({ columns: [table.gameId, table.version] })],
)

/** A finished game's entries, compressed a run at a time. */
export const chapters = sqliteTable(
  'chapters',
  {
    gameId: text('game_id').notNull(),
    /** The first version in it. */
    version: integer('version').notNull(),
    /** A JSON array of entries, deflated, in base64. */
    packed: text('packed').notNull(),
  },
  (table) => [primaryKey({ columns: [table.gameId, table.version] })],
)
