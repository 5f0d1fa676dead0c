import { listed } from '../engine/phrases.ts'
import type { Delivery } from '../jobs/deliveries.ts'
import type { FinishedJob, TurnJob } from '../jobs/job.ts'
import type { Occasion, Work } from '../jobs/work.ts'
import type { Services } from '../services.ts'
import { readTable } from '../tables/read.ts'
import { hasEnded, type StoredTable, seatsOf, unreadBy } from '../tables/stored.ts'
import { MINUTE } from '../time.ts'
import { type Audience, type Recipient, readAudience } from './audience.ts'
import { broadcast, listeners } from './broadcast.ts'
import { digestWrite } from './digest.ts'
import { gameTitle, gameUrl, isWaitingFor, lastMove, namesAt, playerIdsAt } from './game-facts.ts'
import { gameMail } from './mail/game-mail.ts'
import { type Draft, mailDeliveries } from './mail/send.ts'
import type { Notice } from './notice.ts'

/** Someone who moved this recently is probably still looking at the game. */
const QUIET_TIME = 10 * MINUTE
const OVERTAKEN = 'The turn came to you, and someone else has moved since.'

function noticeOf(
  services: Services,
  table: StoredTable,
  { version }: TurnJob | FinishedJob,
  news: Pick<Notice, 'type' | 'title' | 'lines' | 'data' | 'at'>,
): Notice {
  const { game, scenario } = table.charter
  return {
    ...news,
    lines: [gameTitle(table), ...news.lines],
    url: gameUrl(services, table.id),
    data: { gameId: table.id, game, scenario, version, ...news.data },
  }
}

function noticeMail(
  services: Services,
  table: StoredTable,
  recipient: Recipient,
  lines: string[],
  notBefore?: number,
): Delivery[] {
  const compose = (): Promise<Draft> =>
    gameMail(services, table, recipient, { lines, withChat: true })
  const chatQueries = unreadBy(table, seatsOf(table, recipient.id)) > 0 ? 1 : 0
  return mailDeliveries(services, recipient, compose, notBefore).map((mail) => ({
    ...mail,
    calls: (mail.calls ?? 1) + chatQueries,
  }))
}

function everyChannel(
  services: Services,
  { first }: Occasion,
  audience: Audience,
  notice: Notice,
  mailFor: (recipient: Recipient) => Delivery[],
): Work {
  const mailed = listeners(audience).filter(({ email }) => email)
  const daily = first ? mailed.filter(({ mail }) => mail === 'daily') : []
  return {
    deliveries: [
      ...mailed.filter(({ mail }) => mail === 'at-once').flatMap(mailFor),
      ...broadcast(services, audience, notice),
    ],
    writes: daily.map((recipient) => digestWrite(services, recipient)),
  }
}

export async function turnWork(
  services: Services,
  job: TurnJob,
  occasion: Occasion,
): Promise<Work> {
  const { gameId, version, seats } = job
  const { at } = occasion
  const table = await readTable(services, gameId)
  const playerIds = table ? playerIdsAt(table, seats) : []
  if (!table || playerIds.length === 0) return {}
  const notice = noticeOf(services, table, job, {
    type: 'game.turn',
    title: `${listed(namesAt(table, seats))}, it is your turn.`,
    lines: [],
    data: { seats, playerIds },
    at,
  })
  const audience = await readAudience(services, playerIds, gameId)
  return everyChannel(services, occasion, audience, notice, (recipient) => {
    const moved = lastMove(table, recipient.id)
    if ((moved && moved.version > version) || hasEnded(table)) return []
    const notBefore = moved && at - moved.at < QUIET_TIME ? at + QUIET_TIME : at
    // A team-mate may be in the middle of a move, and no second notice follows when they finish.
    const lines = isWaitingFor(table, recipient.id) ? [] : [OVERTAKEN]
    return noticeMail(services, table, recipient, lines, notBefore)
  })
}

export async function finishedWork(
  services: Services,
  job: FinishedJob,
  occasion: Occasion,
): Promise<Work> {
  const table = await readTable(services, job.gameId)
  if (!table) return {}
  // A sealed game's score must not reach a chat that rivals read.
  const result = table.sealed ? null : table.progress.result
  const notice = noticeOf(services, table, job, {
    type: 'game.finished',
    title: 'The game is over.',
    lines: result ? [result.summary] : [],
    data: { result: result && { ...result } },
    at: occasion.at,
  })
  const playerIds = playerIdsAt(table, [...table.seats.keys()])
  const audience = await readAudience(services, playerIds, table.id)
  return everyChannel(services, occasion, audience, notice, (recipient) => {
    const sawItEnd = lastMove(table, recipient.id)?.version === job.version
    if (sawItEnd) return []
    return noticeMail(services, table, recipient, [])
  })
}
