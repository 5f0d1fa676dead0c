import PostalMime, { type Email } from 'postal-mime'
import { typedText } from './html-text.ts'
import { type TypedLine, typedLines } from './typed-lines.ts'

/** A reply's own words come first, so the rest of a long thread is not read. */
const READ_LENGTH = 32_000

const AUTOMATIC_HEADERS: Record<string, RegExp> = {
  'auto-submitted': /^(?!no\b)/i,
  precedence: /^(bulk|junk|list|auto_reply)/i,
  'x-autoreply': /./,
  'x-autorespond': /./,
  'x-failed-recipients': /./,
  'return-path': /^<>$/,
  'content-type': /^multipart\/report/i,
}
const AUTOMATIC_SUBJECT =
  /^(auto(matic)?[ -]?(reply|response)|auto:|out of (the )?office|undeliver|automatische antwort|abwesen|réponse automatique|respuesta automática|risposta automatica|automatisch antwoord|autosvar)/i
const AUTOMATIC_SENDER = /^(<>)?$|^(mailer-daemon|postmaster|no-?reply)@/i

export interface Reply {
  kind: 'reply'
  lines: TypedLine[]
  messageId: string | null
}

export type ReadMail = Reply | { kind: 'automatic' } | { kind: 'unreadable' }

function isAutomatic(mail: Email, sender: string): boolean {
  return (
    AUTOMATIC_SENDER.test(sender) ||
    AUTOMATIC_SUBJECT.test(mail.subject ?? '') ||
    mail.headers.some(
      ({ key, value }) =>
        Object.hasOwn(AUTOMATIC_HEADERS, key) && AUTOMATIC_HEADERS[key]?.test(value.trim()),
    )
  )
}

/** It goes back out in `In-Reply-To`, so only a well-formed one is kept. */
function messageIdOf({ messageId = '' }: Email): string | null {
  return /^<[!-;=?-~]{1,250}>$/.test(messageId) ? messageId : null
}

export async function readMail(raw: string | ArrayBuffer, sender: string): Promise<ReadMail> {
  const mail = await PostalMime.parse(raw, { maxNestingDepth: 10 }).catch(() => null)
  if (!mail) return { kind: 'unreadable' }
  if (isAutomatic(mail, sender)) return { kind: 'automatic' }
  if (mail.text === undefined && mail.html === undefined) return { kind: 'unreadable' }
  const body = mail.text?.trim() || typedText(mail.html?.slice(0, 4 * READ_LENGTH) ?? '')
  return {
    kind: 'reply',
    lines: typedLines(body.slice(0, READ_LENGTH)),
    messageId: messageIdOf(mail),
  }
}
