import type { MessageJob } from '../jobs/job.ts'
import type { Occasion, Work } from '../jobs/work.ts'
import type { Services } from '../services.ts'
import { type Recipient, readAudience } from './audience.ts'
import { broadcast, listeners } from './broadcast.ts'
import { seatUrl } from './mail/game-mail.ts'
import { type Draft, mailDeliveries } from './mail/send.ts'

/** It may be urgent and no digest carries it, so it is mailed at once unless mail is off. */
export async function messageWork(
  services: Services,
  { playerIds, groupId, gameId, type, title, lines, path, data = {} }: MessageJob,
  { at }: Pick<Occasion, 'at'>,
): Promise<Work> {
  const url = services.siteUrl + path
  const read = await readAudience(services, playerIds, groupId ?? gameId)
  const audience = groupId ? read : { ...read, webhooks: [] }
  const draft = (recipient: Recipient): Draft => ({
    subject: title,
    passages: [
      { lines: [title, ...lines] },
      { label: 'Open Postern', url: gameId ? seatUrl(services, gameId, recipient) : url },
    ],
  })
  const mails = listeners(audience)
    .filter(({ mail }) => mail !== 'off')
    .flatMap((recipient) => mailDeliveries(services, recipient, () => draft(recipient)))
  const notice = { type, title, lines, url, data: gameId ? { gameId, ...data } : data, at }
  return { deliveries: [...mails, ...broadcast(services, audience, notice)] }
}
