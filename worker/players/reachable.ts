import { type SQL, sql } from 'drizzle-orm'
import { seats } from '../../db/schema/games.ts'
import { mailPreferences, mutes, pushDevices, webhooks } from '../../db/schema/notices.ts'
import { players } from '../../db/schema/players.ts'

function hasWebhook(ownerId: SQL): SQL {
  return sql`exists (
    select 1 from ${webhooks} where ${webhooks.ownerId} = ${ownerId} and not ${webhooks.disabled})`
}

const getsMail: SQL = sql`${players.email} is not null and not exists (
  select 1 from ${mailPreferences}
  where ${mailPreferences.playerId} = ${players.id} and ${mailPreferences.mail} = 'off')`

const getsPush: SQL = sql`exists (
  select 1 from ${pushDevices} where ${pushDevices.playerId} = ${players.id})`

const hasMuted: SQL = sql`exists (
  select 1 from ${mutes}
  where ${mutes.playerId} = ${players.id} and ${mutes.gameId} = ${seats.gameId})`

export const hasOwnChannel: SQL = sql`(${getsMail}) or ${hasWebhook(sql`${players.id}`)} or ${getsPush}`

/** Whether a turn notice can reach the player, in a query that joins `seats` and `players`. */
export const isReachable: SQL = sql`(${players.id} is not null and (
  (${hasOwnChannel}) and not ${hasMuted} or ${hasWebhook(sql`${seats.gameId}`)}))`
