import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { LocalMail } from '../../worker/contract/notices.ts'

/** A player without a row is mailed at once. */
export const mailPreferences = sqliteTable('mail_preferences', {
  playerId: text('player_id').primaryKey(),
  mail: text('mail', { enum: ['at-once', 'daily', 'off'] }).notNull(),
  hour: integer('hour').notNull(),
  timeZone: text('time_zone').notNull(),
  /** The address that a confirming link was last asked for. */
  pendingAddress: text('pending_address'),
})

export const mutes = sqliteTable(
  'mutes',
  { playerId: text('player_id').notNull(), gameId: text('game_id').notNull() },
  (table) => [primaryKey({ columns: [table.playerId, table.gameId] })],
)

export const webhooks = sqliteTable(
  'webhooks',
  {
    /** The id of a player, a game or a league. */
    ownerId: text('owner_id').notNull(),
    id: text('id').notNull(),
    url: text('url').notNull(),
    secret: text('secret').notNull(),
    disabled: integer('disabled', { mode: 'boolean' }).notNull().default(false),
    failedAt: integer('failed_at'),
    failure: text('failure'),
  },
  (table) => [primaryKey({ columns: [table.ownerId, table.id] })],
)

export const pushDevices = sqliteTable(
  'push_devices',
  {
    playerId: text('player_id').notNull(),
    /** From the endpoint, so that subscribing again adds nothing. */
    id: text('id').notNull(),
    endpoint: text('endpoint').notNull(),
    p256dh: text('p256dh').notNull(),
    auth: text('auth').notNull(),
  },
  (table) => [primaryKey({ columns: [table.playerId, table.id] })],
)

/** One row: the site's VAPID pair, made on first use so that a host has nothing to set up. */
export const pushKeys = sqliteTable('push_keys', {
  id: integer('id').primaryKey(),
  publicKey: text('public_key').notNull(),
  privateKey: text('private_key').notNull(),
})

/** How much has been sent on someone's say-so today, by the hash of an address or of whoever asks. */
export const quotas = sqliteTable(
  'quotas',
  {
    subject: text('subject').primaryKey(),
    used: integer('used').notNull(),
    endsAt: integer('ends_at').notNull(),
  },
  (table) => [index('quotas_by_end').on(table.endsAt)],
)

/** Where mail goes in local mode. */
export const mailbox = sqliteTable('mailbox', {
  position: integer('position').primaryKey(),
  deliveryId: text('delivery_id').notNull().unique(),
  message: text('message', { mode: 'json' }).$type<LocalMail>().notNull(),
})
