import { eq } from 'drizzle-orm'
import { mutes } from '../../db/schema/notices.ts'
import type { MyGame } from '../contract/players.ts'
import { counted } from '../engine/phrases.ts'
import type { DigestJob } from '../jobs/job.ts'
import { addJob } from '../jobs/outbox.ts'
import type { Work } from '../jobs/work.ts'
import type { Services } from '../services.ts'
import type { Statement } from '../statements.ts'
import { myGames } from '../tables/my-games.ts'
import { HOUR } from '../time.ts'
import { type Recipient, readRecipient } from './audience.ts'
import { titleFrom } from './game-facts.ts'
import { nextDigestAt } from './mail/digest-time.ts'
import { seatUrl } from './mail/game-mail.ts'
import type { Passage } from './mail/letter.ts'
import { type Draft, mailDeliveries } from './mail/send.ts'

/** With the hour that the longest day of the year adds. */
const LONGEST_DAY = 25 * HOUR
const MOST_GAMES = 50

/** Makes sure that the player's next digest is in the outbox. All of a day's news shares one. */
export function digestWrite(
  { now }: Services,
  { id, hour, timeZone }: Pick<Recipient, 'id' | 'hour' | 'timeZone'>,
): Statement {
  const at = nextDigestAt(now, hour, timeZone)
  return addJob({ kind: 'digest', playerId: id, at }, at)
}

function digest(services: Services, recipient: Recipient, games: MyGame[]): Draft {
  const waiting = games.filter(({ yourTurn }) => yourTurn).length
  const subject =
    waiting > 0
      ? `Your turn in ${counted(waiting, 'game')}`
      : `${counted(games.length, 'game')} ended`
  const passages = games.slice(0, MOST_GAMES).flatMap((game): Passage[] => [
    { lines: [titleFrom(game), ...(game.result ? [game.result.summary] : [])] },
    {
      label: game.yourTurn ? 'Take your turn' : 'See how it ended',
      url: seatUrl(services, game.id, recipient),
    },
  ])
  return { subject, passages }
}

export async function digestWork(services: Services, { playerId, at }: DigestJob): Promise<Work> {
  const recipient = await readRecipient(services, playerId)
  if (!recipient || recipient.mail === 'off') return {}
  // A player who changed the hour has another job for the new one.
  const { mail, hour, timeZone } = recipient
  if (mail === 'daily' && nextDigestAt(at - 1, hour, timeZone) !== at) return {}

  const { games } = await myGames(services, { playerId })
  const muted = await services.db.select().from(mutes).where(eq(mutes.playerId, playerId))
  const news = games
    .filter(({ id, you }) => you.length > 0 && !muted.some(({ gameId }) => gameId === id))
    .filter((game) => game.yourTurn || (game.result && game.updatedAt > at - LONGEST_DAY))
  if (news.length === 0) return {}
  return {
    deliveries: mailDeliveries(services, recipient, () => digest(services, recipient, news)),
  }
}
