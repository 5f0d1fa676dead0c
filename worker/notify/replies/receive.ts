import type { MailReceipt } from '../../contract/notices.ts'
import { Failure } from '../../failure.ts'
import { spendQuota } from '../../quota.ts'
import type { Services } from '../../services.ts'
import { untilSettled } from '../../statements.ts'
import { readTable } from '../../tables/read.ts'
import { type Recipient, readRecipient } from '../audience.ts'
import { playReply } from './play-reply.ts'
import { readMail } from './read-mail.ts'
import { hasExpired, isSignedFor, type ReplyToken, TOKEN_DAYS, tokenIn } from './token.ts'

export const LARGEST_MAIL = 512 * 1024

export interface IncomingMail {
  /** The envelope's. It proves nothing, and only helps to spot a bounce. */
  from: string
  to: string
  size: number
  /** Not called for a mail that its size or its address rules out. */
  read(): Promise<string | ArrayBuffer>
}

function notOurs(): Failure {
  return new Failure('bad-key', 'This reply address is not valid. Answer your latest turn mail.')
}

async function holderOf(services: Services, token: ReplyToken): Promise<Recipient> {
  const table = await readTable(services, token.gameId, 'head')
  const playerId = table?.seats[token.seat]?.playerId
  const player = playerId ? await readRecipient(services, playerId) : undefined
  if (!player?.email || !isSignedFor(player, token)) throw notOurs()
  if (hasExpired(token, services.now)) {
    throw new Failure('bad-key', `That mail is over ${TOKEN_DAYS} days old. Use the link in it.`)
  }
  return player
}

async function takeReply(services: Services, mail: IncomingMail): Promise<void> {
  if (mail.size > LARGEST_MAIL) {
    const detail = `A reply may be ${LARGEST_MAIL / 1024} KB at most. Send it without attachments.`
    throw new Failure('too-large', detail)
  }
  const token = tokenIn(mail.to)
  if (!token) throw notOurs()
  const player = await untilSettled(() => holderOf(services, token))
  const reply = await readMail(await mail.read(), mail.from)
  if (reply.kind === 'automatic') return
  if (reply.kind === 'unreadable') {
    throw new Failure('malformed', 'Postern found no text in this mail. Reply with a number.')
  }
  await spendQuota(services, 'replies by mail', player.id)
  await untilSettled(async () => {
    const table = await readTable(services, token.gameId)
    if (table?.seats[token.seat]?.playerId !== player.id) throw notOurs()
    await playReply(services, table, player.id, token, reply)
  })
}

/** Plays a reply and queues its answer. A refusal changes nothing, and is the sender's to read. */
export async function receiveMail(services: Services, mail: IncomingMail): Promise<MailReceipt> {
  try {
    await takeReply(services, mail)
    return { accepted: true, reason: null }
  } catch (error) {
    if (error instanceof Failure) return { accepted: false, reason: error.message }
    throw error
  }
}
