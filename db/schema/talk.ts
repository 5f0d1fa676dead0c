import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'

export const chatLines = sqliteTable(
  'chat_lines',
  {
    /** Never shown: its gaps would betray another team's talk. */
    position: integer('position').primaryKey(),
    gameId: text('game_id').notNull(),
    playerId: text('player_id').notNull(),
    seat: integer('seat').notNull(),
    /** Null for the whole table. */
    team: text('team'),
    at: integer('at').notNull(),
    text: text('text').notNull(),
  },
  (table) => [
    index('chat_lines_by_game').on(table.gameId),
    index('chat_lines_by_player').on(table.playerId),
  ],
)

/** They belong to the player and not to the seat, so a substitute never gets them. */
export const notes = sqliteTable(
  'notes',
  {
    playerId: text('player_id').notNull(),
    gameId: text('game_id').notNull(),
    text: text('text').notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.gameId] })],
)

export const reports = sqliteTable(
  'reports',
  {
    id: integer('id').primaryKey({ autoIncrement: true }),
    gameId: text('game_id').notNull(),
    playerId: text('player_id').notNull(),
    at: integer('at').notNull(),
    release: text('release').notNull(),
    version: integer('version').notNull(),
    text: text('text').notNull(),
    /** JSON: the set-up, the reporter's seats and the whole state, hidden cards included. */
    position: text('position').notNull(),
  },
  (table) => [index('reports_by_player').on(table.playerId)],
)
