/** Where Gmail, Outlook, Yahoo, Proton, Thunderbird and Apple Mail start what the player did not type. */
const NOT_TYPED =
  /gmail_quote|gmail_signature|divRplyFwdMsg|appendonsend|ms-outlook-mobile-signature|yahoo_quoted|protonmail_quote|protonmail_signature|moz-signature|AppleMailSignature|id="?Signature/i
const HIDDEN_TAGS = ['head', 'style', 'script', 'title', 'blockquote']
const LINE_TAGS = ['br', 'p', 'div', 'li', 'tr', 'ul', 'ol', 'h1', 'h2', 'h3', 'pre', 'blockquote']
const NAMED_ENTITIES: Record<string, string> = {
  nbsp: ' ',
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  num: '#',
}

function decoded(text: string): string {
  return text.replace(/&(#x[\da-f]{1,5}|#\d{1,6}|[a-z]{2,6});/gi, (entity, name: string) => {
    if (!name.startsWith('#')) return NAMED_ENTITIES[name.toLowerCase()] ?? entity
    return String.fromCodePoint(Number(name.replace(/^#x/i, '0x').replace('#', '')))
  })
}

/** The lines that a person typed into an HTML mail. It reads the input once, whatever it holds. */
export function typedText(html: string): string {
  const [opening = '', ...pieces] = html.split('<')
  let text = decoded(opening)
  let hiddenDepth = 0
  for (const piece of pieces) {
    const tagEnd = piece.indexOf('>')
    if (tagEnd < 0) continue
    const tag = piece.slice(0, tagEnd)
    const name = /^\/?([a-z\d]*)/i.exec(tag)?.[1]?.toLowerCase() ?? ''
    if (hiddenDepth === 0 && (name === 'hr' || NOT_TYPED.test(tag))) break
    if (HIDDEN_TAGS.includes(name)) {
      hiddenDepth = Math.max(0, hiddenDepth + (tag.startsWith('/') ? -1 : 1))
    }
    if (hiddenDepth > 0) continue
    if (name === 'br' || (LINE_TAGS.includes(name) && !/\n *$/.test(text.slice(-8)))) text += '\n'
    text += decoded(piece.slice(tagEnd + 1).replace(/\s+/g, ' '))
  }
  return text
}
