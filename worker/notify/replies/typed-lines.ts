/** Every mail that numbers choices has this heading, so no quoting style can pass them off as a reply. */
export const CHOICES_HEADING = 'Your choices'

const LINE_LENGTH = 300

export interface TypedLine {
  text: string
  /** It follows a blank line and reads like words, so it may be a name or a remark. */
  aside: boolean
}

/** "On Friday, Postern <…> wrote:", in any language, and either half of it if it was wrapped. */
const ATTRIBUTIONS = [/\S@\S+\.\S/, /\b20\d\d\b.*\d[:.h]\d\d/, /postern.*:$/i, /(wrote|écrit) ?:$/i]

/** After one of these, nothing is the player's: an unmarked copy of our mail, or a signature. */
const ENDINGS = [
  /^([-_=—–*]{2,}|—$)/,
  /^\*?(from|von|de|van|da|od|fra|från|lähettäjä|от|差出人|发件人) ?:/i,
  new RegExp(`^[*# ]*${CHOICES_HEADING}:`, 'i'),
  /^(sent (from|with|via)|get outlook|envoyé |enviado |inviato |verzonden |verstuurd |skickat )/i,
  /^(gesendet |von .* gesendet|outlook für |wysłane |sendt fra |отправлено )/i,
  /^(thanks|thank you|cheers|regards|best|best wishes|(best|kind) regards|gl|good luck)[,.!]*$/i,
  /^(danke|gruß|(viele|liebe) grüße|merci|cordialement|saludos|gracias|grazie|groeten)[,.!]*$/i,
]

/** Samsung's mail app joins its signature to the last line typed. */
const LINE_BREAK = /\r\n|\r|\n|(?=Sent from my )/

const GREETING = /^(hi|hello|hey|dear|hallo|hoi|hej|bonjour|salut|hola|ciao|olá)( \p{L}+)?[,.!]*$/iu

function tidied(line: string): string {
  return line
    .slice(0, LINE_LENGTH)
    .normalize('NFKC')
    .replace(/[\p{Cf}\ufffc]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
}

/** What the player wrote, above the quoted mail or else below it, without greeting or signature. */
export function typedLines(body: string): TypedLine[] {
  const typed: TypedLine[] = []
  let afterGap = false
  let inAttribution = false
  for (const text of body.split(LINE_BREAK).map(tidied)) {
    if (ENDINGS.some((ending) => ending.test(text))) break
    const isQuoted = text.startsWith('>')
    if (isQuoted || ATTRIBUTIONS.some((attribution) => attribution.test(text))) {
      if (typed.length > 0) break
      inAttribution = !isQuoted
    } else if (text === '') {
      afterGap = true
    } else if (!inAttribution && !(typed.length === 0 && GREETING.test(text))) {
      const readsLikeWords = /^\p{Lu}[^\d-]*$| .* /u.test(text)
      typed.push({ text, aside: typed.length > 0 && afterGap && readsLikeWords })
      afterGap = false
    }
  }
  return typed
}
