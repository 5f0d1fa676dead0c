// Replies written in the styles of common mail programs. Each must come out as `choices`.
export const PRINTED = [
  { id: 'end', label: 'End the turn' },
  { id: 'brute-lair', label: 'Brute to the lair' },
  { id: 'attack-3', label: 'Attack 2 troglodytes (75%)' },
]

const ORIGINAL = [
  'It is your turn.',
  '',
  'Your choices:',
  '1. End the turn',
  '2. Brute to the lair',
  '3. Attack 2 troglodytes (75%)',
].join('\n')
const QUOTED = ORIGINAL.replace(/^/gm, '> ')
const ORIGINAL_HTML = '<h2>Your choices:</h2><ol><li>End the turn</li></ol><p>3</p>'
const SENDER = 'Postern <turns@postern.example>'

export function mime(body, headers = {}) {
  const all = {
    From: 'Ann <ann@example.com>',
    Subject: 'Re: Your turn',
    'Message-ID': '<reply@example.com>',
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=UTF-8',
    ...headers,
  }
  const head = Object.entries(all).map(([name, value]) => `${name}: ${value}`)
  return [...head, '', body].join('\n').replaceAll('\n', '\r\n')
}

const html = (body, headers) =>
  mime(body, { 'Content-Type': 'text/html; charset=utf-8', ...headers })
const base64 = (text, encoding) =>
  Buffer.from(text, encoding).toString('base64').replace(/.{76}/g, '$&\n')

function multipart(type, ...parts) {
  const body = parts.map(([head, text]) => `--b1\nContent-Type: ${head}\n\n${text}\n`).join('')
  return mime(`${body}--b1--\n`, { 'Content-Type': `multipart/${type}; boundary="b1"` })
}

const ATTRIBUTIONS = {
  English: `On Fri, Dec 25, 2026 at 8:30\u202fAM ${SENDER} wrote:`,
  'wrapped English': 'On Fri, 25 Dec 2026 at 08:30, Postern <\nturns@postern.example>\nwrote:',
  German: `Am Fr., 25. Dez. 2026 um 08:30 Uhr schrieb Postern <\nturns@postern.example>:`,
  French: `Le ven. 25 déc. 2026 à 08:30, ${SENDER} a\nécrit :`,
  Spanish: `El vie, 25 dic 2026 a las 8:30, Postern (<turns@postern.example>) escribió:`,
  Italian: `Il giorno ven 25 dic 2026 alle ore 08:30 ${SENDER} ha scritto:`,
  Dutch: `Op vr 25 dec 2026 om 08:30 schreef ${SENDER}:`,
  Finnish: `pe 25. jouluk. 2026 klo 8.30 ${SENDER} kirjoitti:`,
  Russian: `пт, 25 дек. 2026 г. в 08:30, ${SENDER}:`,
  Japanese: `2026年12月25日(金) 8:30 ${SENDER}:`,
  Chinese: `${SENDER} 于2026年12月25日周五 08:30写道：`,
  'short German': 'Postern schrieb:',
}

const outlook = (from, sent) =>
  `${from}: ${SENDER}\n${sent}: Friday, December 25, 2026 8:30 AM\nTo: Ann\n\n${ORIGINAL}`

const TWO = ['brute-lair']

export const REPLIES = [
  ...Object.entries(ATTRIBUTIONS).map(([language, line]) => [
    `quoted history in ${language}`,
    mime(`2\n\n${line}\n\n${QUOTED}`),
    TWO,
  ]),
  ...['2.', '#2', '# 2', '2)', '(2)', ' 2 ', '*2*', '２', '\ufeff2', 'Option 2', '2, please!'].map(
    (line) => [`the number as ${JSON.stringify(line)}`, mime(line), TWO],
  ),
  ...['BRUTE-LAIR', 'Brute-lair.', '“brute-lair”', '2. Brute to the lair', 'Brute to the lair'].map(
    (line) => [`the choice as ${JSON.stringify(line)}`, mime(line), TWO],
  ),
  ['a pasted line with brackets', mime('3. Attack 2 troglodytes (75%)'), ['attack-3']],
  ['several lines', mime('2\nattack-3\n\n1\nAuto'), ['brute-lair', 'attack-3', 'end', 'auto']],
  ['a greeting and a sign-off', mime('Hi Postern,\n\n2\n\nThanks,\nAnn\n3'), TWO],
  ['a signature', mime('2\n-- \nAnn\n1 High Street\n3'), TWO],
  ['a reply under the quote', mime(`${ATTRIBUTIONS.English}\n${QUOTED}\n\n2\n`), TWO],
  [
    'Gmail',
    multipart(
      'alternative',
      ['text/plain; charset="UTF-8"', `2\n\n${ATTRIBUTIONS.English}\n\n${QUOTED}`],
      ['text/html; charset="UTF-8"', `<div dir="ltr">2</div><div class="gmail_quote"></div>`],
    ),
    TWO,
  ],
  [
    'Gmail, HTML only',
    html(
      `<div dir="auto">2<div dir="auto">1</div></div><br><div class="gmail_quote"><div class="gmail_attr">On Friday:<br></div><blockquote>${ORIGINAL_HTML}</blockquote></div>`,
    ),
    ['brute-lair', 'end'],
  ],
  ['Outlook', mime(`2\n\n________________________________\n${outlook('From', 'Sent')}`), TWO],
  ['Outlook in German', mime(`2\n\n${outlook('Von', 'Gesendet')}`), TWO],
  ['old Outlook', mime(`2\n-----Original Message-----\n${outlook('From', 'Sent')}`), TWO],
  ['Outlook on a phone', mime(`2\n\nGet Outlook for iOS<https://aka.ms/o0ukef>\n${ORIGINAL}`), TWO],
  [
    'Outlook for Windows, HTML only, quoted-printable',
    html(
      `<html><head><style><!--\np.MsoNormal {margin:0cm;}\n--></style><!--[if gte mso 9]><xml>\n<o:idmap data=3D"1" /></xml><![endif]--></head><body><div class=3D"WordSec=\ntion1"><p class=3D"MsoNormal">#2<o:p></o:p></p>\n<p class=3D"MsoNormal"><o:p>&nbsp;</o:p></p><p class=3D"MsoNormal">En=\nd=A0</p><div style=3D"border-top:solid"><p><b>From:</b> Postern<br><b>Sent:</b> Friday</p></div>${ORIGINAL_HTML}</div></body></html>`,
      {
        'Content-Type': 'text/html; charset="Windows-1252"',
        'Content-Transfer-Encoding': 'quoted-printable',
      },
    ),
    ['brute-lair', 'end'],
  ],
  [
    'Outlook on the web, HTML only',
    html(
      `<div>&#35;2</div><div id="appendonsend"></div><hr><div id="divRplyFwdMsg"></div>${ORIGINAL_HTML}`,
    ),
    TWO,
  ],
  [
    'Apple Mail on a phone',
    mime(
      `2\n\nSent from my iPhone\n\n> On 25 Dec 2026, at 08:30, ${SENDER} wrote:\n> \n> =EF=BB=BF\n${QUOTED}`,
      {
        'Content-Transfer-Encoding': 'quoted-printable',
      },
    ),
    TWO,
  ],
  [
    'Apple Mail, HTML only',
    html(
      `<html><head><meta charset="utf-8"></head><body dir="auto">2.<br id="lineBreakAtBeginningOfSignature"><div dir="ltr">Von meinem iPhone gesendet</div><div><br><blockquote type="cite">Am 25.12.2026 schrieb Postern:</blockquote></div><blockquote type="cite">${ORIGINAL_HTML}</blockquote></body></html>`,
    ),
    TWO,
  ],
  [
    'Samsung, base64, with no line break before the quote',
    mime(
      base64(`2Sent from my Galaxy\n-------- Original message --------From: ${SENDER} ${ORIGINAL}`),
      {
        'Content-Transfer-Encoding': 'base64',
      },
    ),
    TWO,
  ],
  [
    'Latin-1 in base64',
    mime(base64(`2\n\nEnvoyé de mon téléphone\n${ORIGINAL}`, 'latin1'), {
      'Content-Type': 'text/plain; charset=ISO-8859-1',
      'Content-Transfer-Encoding': 'base64',
    }),
    TWO,
  ],
  [
    'a logo attached',
    multipart(
      'mixed',
      ['text/plain', '2'],
      ['image/png\nContent-Transfer-Encoding: base64', 'iVBORw0KGgo='],
    ),
    TWO,
  ],
  ['nothing but the quote', mime(`\n${ATTRIBUTIONS.German}\n${QUOTED}`), []],
  ['nothing but an unmarked copy', mime(ORIGINAL.slice(ORIGINAL.indexOf('Your choices'))), []],
]

export const AUTOMATIC = [
  ['Auto-Submitted', { 'Auto-Submitted': 'auto-replied' }],
  ['Precedence', { Precedence: 'bulk' }],
  ['X-Autoreply', { 'X-Autoreply': 'yes' }],
  ['an Exchange subject', { Subject: 'Automatic reply: Your turn' }],
  ['an encoded subject', { Subject: '=?utf-8?Q?R=C3=A9ponse_automatique_:_Your_turn?=' }],
  ['an empty return path', { 'Return-Path': '<>' }],
].map(([name, headers]) => [name, mime('2\nI am away until January.', headers)])
