/** A stretch of a mail: lines of plain text, or a link to tap. */
export type Passage =
  { heading?: string; lines: string[]; numbered?: boolean } | { label: string; url: string }

/** What a mail says, before it is set as text and as HTML. All of its strings are plain text. */
export interface Letter {
  subject: string
  passages: Passage[]
  unsubscribeUrl?: string
}

const SUBJECT_LENGTH = 160
const UNSUBSCRIBE_LABEL = 'Stop these mails'
const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
}

/** Keeps a player's words from starting a header, or a line that looks like a choice. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim()
}

export function shortened(text: string, length: number): string {
  const characters = [...text]
  return characters.length <= length ? text : `${characters.slice(0, length - 1).join('')}…`
}

export function subjectOf(letter: Letter): string {
  return shortened(oneLine(letter.subject), SUBJECT_LENGTH)
}

function passageText(passage: Passage): string {
  if ('url' in passage) return `${oneLine(passage.label)}:\n${passage.url}`
  const lines = passage.lines.map((line, index) =>
    passage.numbered ? `${index + 1}. ${oneLine(line)}` : oneLine(line),
  )
  if (!passage.heading) return lines.join('\n')
  // Only choices may start a line with a number, so everything else under a heading is a bullet.
  const items = passage.numbered ? lines : lines.map((line) => `- ${line}`)
  return [`${oneLine(passage.heading)}:`, ...items].join('\n')
}

function isBlank(passage: Passage): boolean {
  return 'lines' in passage && passage.lines.length === 0
}

export function textOf({ passages, unsubscribeUrl }: Letter): string {
  const parts = passages.filter((passage) => !isBlank(passage)).map(passageText)
  if (unsubscribeUrl) parts.push(passageText({ label: UNSUBSCRIBE_LABEL, url: unsubscribeUrl }))
  return `${parts.join('\n\n')}\n`
}

function escaped(text: string): string {
  return oneLine(text).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character)
}

const STYLES = {
  body: 'margin:0 auto;max-width:36em;padding:16px;font:16px/1.5 system-ui,sans-serif',
  heading: 'margin:20px 0 4px;font-size:16px',
  button:
    'display:inline-block;padding:12px 20px;border-radius:8px;background:#e8a33d;' +
    'color:#1c1712;font-weight:600;text-decoration:none',
  footer: 'margin-top:28px;font-size:13px',
}

function passageHtml(passage: Passage): string {
  if ('url' in passage) {
    const { url, label } = passage
    return `<p><a href="${escaped(url)}" style="${STYLES.button}">${escaped(label)}</a></p>`
  }
  const lines = passage.lines.map(escaped)
  if (!passage.heading) return `<p>${lines.join('<br>')}</p>`
  const list = passage.numbered ? 'ol' : 'ul'
  const items = lines.map((line) => `<li>${line}</li>`).join('\n')
  const heading = `<h2 style="${STYLES.heading}">${escaped(passage.heading)}:</h2>`
  return `${heading}\n<${list} style="margin:0">${items}</${list}>`
}

export function htmlOf(letter: Letter): string {
  const parts = letter.passages.filter((passage) => !isBlank(passage)).map(passageHtml)
  if (letter.unsubscribeUrl) {
    const link = `<a href="${escaped(letter.unsubscribeUrl)}">${UNSUBSCRIBE_LABEL}</a>`
    parts.push(`<p style="${STYLES.footer}">${link}</p>`)
  }
  return [
    '<!doctype html>',
    '<html lang="en"><head><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escaped(subjectOf(letter))}</title></head>`,
    `<body><main style="${STYLES.body}">`,
    ...parts,
    '</main></body></html>',
  ].join('\n')
}
