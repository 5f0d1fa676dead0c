import { index, integer, primaryKey, real, sqliteTable, text } from 'drizzle-orm/sqlite-core'

export const leagues = sqliteTable('leagues', {
  id: text('id').primaryKey(),
  name: text('name').notNull(),
  game: text('game').notNull(),
  status: text('status', { enum: ['open', 'playing', 'finished'] }).notNull(),
  /** Grows with every write of this row, so that a write from a stale read fails. */
  revision: integer('revision').notNull(),
  createdAt: integer('created_at').notNull(),
  /** JSON, typed in `worker/leagues/season/season.ts`: settings, entrants, rounds and results. */
  season: text('season').notNull(),
})

/** An index of the players that each season names. */
export const leagueMembers = sqliteTable(
  'league_members',
  {
    leagueId: text('league_id').notNull(),
    playerId: text('player_id').notNull(),
    role: text('role', { enum: ['organiser', 'entrant'] }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.leagueId, table.playerId, table.role] }),
    index('league_members_by_player').on(table.playerId),
  ],
)

export const leagueLog = sqliteTable(
  'league_log',
  {
    position: integer('position').primaryKey(),
    leagueId: text('league_id').notNull(),
    at: integer('at').notNull(),
    /** It names players by id, so that a deleted account leaves no name behind. */
    text: text('text').notNull(),
    /** In an organiser's own words. */
    reason: text('reason'),
  },
  (table) => [index('league_log_by_league').on(table.leagueId)],
)

/** OpenSkill's estimate of a player's skill at one game, and its doubt. */
export const ratings = sqliteTable(
  'ratings',
  {
    playerId: text('player_id').notNull(),
    game: text('game').notNull(),
    mu: real('mu').notNull(),
    sigma: real('sigma').notNull(),
    games: integer('games').notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.game] })],
)

/** What one game did to a rating, so that a correction can take it back. */
export const ratingChanges = sqliteTable(
  'rating_changes',
  {
    gameId: text('game_id').notNull(),
    playerId: text('player_id').notNull(),
    game: text('game').notNull(),
    muGain: real('mu_gain').notNull(),
    sigmaFactor: real('sigma_factor').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.playerId] }),
    index('rating_changes_by_player').on(table.playerId),
  ],
)
