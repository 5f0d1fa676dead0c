import type { LocalMail } from '../../contract/notices.ts'
import type { Delivery } from '../../jobs/deliveries.ts'
import type { Services } from '../../services.ts'
import type { Recipient } from '../audience.ts'
import { htmlOf, type Letter, subjectOf, textOf } from './letter.ts'
import { mailService, sendMail } from './providers.ts'
import { unsubscribeToken } from './unsubscribe.ts'

export interface Draft extends Letter {
  replyTo?: string | null
  headers?: Record<string, string>
}

export function mailOf(to: string, draft: Draft): LocalMail {
  return {
    to,
    replyTo: draft.replyTo ?? null,
    subject: subjectOf(draft),
    text: textOf(draft),
    html: htmlOf(draft),
    headers: {
      'Auto-Submitted': 'auto-generated',
      // Exchange ignores the header above, and heeds this one.
      'X-Auto-Response-Suppress': 'OOF, AutoReply',
      ...draft.headers,
    },
  }
}

function withUnsubscribe({ siteUrl }: Services, recipient: Recipient, draft: Draft): Draft {
  const path = `unsubscribe/${unsubscribeToken(recipient)}`
  return {
    ...draft,
    unsubscribeUrl: `${siteUrl}/${path}`,
    headers: {
      'List-Unsubscribe': `<${siteUrl}/api/${path}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      ...draft.headers,
    },
  }
}

/**
 * A mail to the player's confirmed address, or nothing if they have none.
 * `compose` runs only when the mail is due, and may make one query.
 */
export function mailDeliveries(
  services: Services,
  recipient: Recipient,
  compose: () => Draft | Promise<Draft>,
  notBefore?: number,
): Delivery[] {
  const { email } = recipient
  if (!email || mailService(services.env) === 'off') return []
  const send: Delivery['send'] = async (id) =>
    sendMail(services, id, mailOf(email, withUnsubscribe(services, recipient, await compose())))
  return [{ key: `mail ${recipient.id}`, calls: 2, notBefore, send }]
}
