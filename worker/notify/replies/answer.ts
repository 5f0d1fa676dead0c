import type { AnswerJob } from '../../jobs/job.ts'
import type { Work } from '../../jobs/work.ts'
import type { Services } from '../../services.ts'
import { readTable } from '../../tables/read.ts'
import { seatsOf } from '../../tables/stored.ts'
import { readRecipient } from '../audience.ts'
import { gameMail } from '../mail/game-mail.ts'
import { type Draft, mailDeliveries } from '../mail/send.ts'

/** The player asked for it, so it goes even if the game is muted or turn mail is off. */
export async function answerWork(services: Services, job: AnswerJob): Promise<Work> {
  const { gameId, playerId, since, notes, inReplyTo } = job
  const table = await readTable(services, gameId)
  const recipient = await readRecipient(services, playerId)
  if (!table || !recipient || seatsOf(table, playerId).length === 0) return {}
  const opening = { lines: notes, heading: 'What happened', since }
  const thread = inReplyTo && { 'In-Reply-To': inReplyTo, References: inReplyTo }
  const compose = async (): Promise<Draft> => ({
    ...(await gameMail(services, table, recipient, opening)),
    headers: { 'Auto-Submitted': 'auto-replied', ...thread },
  })
  return { deliveries: mailDeliveries(services, recipient, compose) }
}
