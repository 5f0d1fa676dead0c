import type { LocalMail, NoticeSettings } from '../../contract/notices.ts'
import { type Env, isLocal } from '../../env.ts'
import type { Setback } from '../../jobs/deliveries.ts'
import type { Services } from '../../services.ts'
import { post, setbackOf } from '../post.ts'
import { putInMailbox } from './mailbox.ts'

const SENDER_NAME = 'Postern'
const RESEND_URL = 'https://api.resend.com/emails'
const RESEND_REFUSALS = [400, 422]
const CLOUDFLARE_REFUSALS = /^E_(RECIPIENT_|HEADER|VALIDATION_|FIELD_|CONTENT_)/

/** Links in mail come only from the configured URL, so without one there is no mail. */
export function mailService(env: Env): NoticeSettings['mailService'] {
  if (isLocal(env)) return 'local'
  return env.PUBLIC_URL && env.MAIL_FROM && (env.RESEND_KEY || env.EMAIL) ? 'provider' : 'off'
}

async function sendByResend(env: Env, id: string, mail: LocalMail): Promise<Setback | null> {
  const { replyTo, ...rest } = mail
  const headers = {
    authorization: `Bearer ${env.RESEND_KEY}`,
    'content-type': 'application/json',
    'idempotency-key': id,
  }
  const from = `${SENDER_NAME} <${env.MAIL_FROM}>`
  const body = JSON.stringify({ ...rest, from, reply_to: replyTo ?? undefined })
  const answer = await post(RESEND_URL, headers, body, { readsAnswer: true })
  // An earlier attempt got through after all, and the game has changed since.
  if ('status' in answer && answer.text.includes('invalid_idempotent_request')) return null
  return setbackOf(answer, RESEND_REFUSALS)
}

async function sendByCloudflare(
  binding: SendEmail,
  email: string,
  { replyTo, ...mail }: LocalMail,
): Promise<Setback | null> {
  try {
    await binding.send({ ...mail, from: { name: SENDER_NAME, email }, ...(replyTo && { replyTo }) })
    return null
  } catch (error) {
    // Only the code is kept, since the message may name the recipient.
    const code = error instanceof Error && 'code' in error ? String(error.code) : 'no code'
    return {
      reason: `Cloudflare did not send it (${code}).`,
      final: CLOUDFLARE_REFUSALS.test(code),
    }
  }
}

export async function sendMail(
  services: Services,
  id: string,
  mail: LocalMail,
): Promise<Setback | null> {
  const { env } = services
  const service = mailService(env)
  if (service === 'local') {
    await putInMailbox(services, id, mail)
    return null
  }
  if (service === 'provider' && env.RESEND_KEY) return sendByResend(env, id, mail)
  if (service === 'provider' && env.EMAIL && env.MAIL_FROM) {
    return sendByCloudflare(env.EMAIL, env.MAIL_FROM, mail)
  }
  return { reason: 'Mail is off on this site.', final: true }
}
