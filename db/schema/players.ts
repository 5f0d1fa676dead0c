import { sql } from 'drizzle-orm'
import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core'

export const players = sqliteTable(
  'players',
  {
    id: text('id').primaryKey(),
    name: text('name').notNull(),
    /** Confirmed, and in lower case. An address that awaits its link is only in `keys`. */
    email: text('email'),
    /** Signs the keys in this player's turn notices. Changing it ends them all. */
    signingKey: text('signing_key').notNull(),
    createdAt: integer('created_at').notNull(),
    deletedAt: integer('deleted_at'),
  },
  (table) => [uniqueIndex('players_by_email').on(table.email).where(sql`email is not null`)],
)

/** One for each signed-in device. */
export const tokens = sqliteTable(
  'tokens',
  {
    hash: text('hash').primaryKey(),
    playerId: text('player_id').notNull(),
    /** The only game that it acts in, if it has a scope. */
    gameId: text('game_id'),
    /** "Firefox on Android" */
    device: text('device'),
    createdAt: integer('created_at').notNull(),
  },
  (table) => [index('tokens_by_player').on(table.playerId)],
)

/** A private link's key lasts. A mailed one has an address, works once and expires. */
export const keys = sqliteTable(
  'keys',
  {
    hash: text('hash').primaryKey(),
    playerId: text('player_id').notNull(),
    address: text('address'),
    expiresAt: integer('expires_at'),
  },
  (table) => [index('keys_by_player').on(table.playerId)],
)
