const NAMES = [
  ['Zoë', 'Müller', 'zoe@club.example'],
  ['René', 'O’Neill', 'rene@club.example'],
  ['Åsa', 'Šimek', 'asa+league@club.example'],
]

export const PEOPLE = NAMES.map(([first, last, email]) => ({ name: `${first} ${last}`, email }))

function sheet(head: string[], row: (first: string, last: string, email: string) => string) {
  return [...head, ...NAMES.map(([first, last, email]) => row(first, last, email))].join('\r\n')
}

const commas = sheet(['Name,Email'], (first, last, email) => `${first} ${last},${email}`)
const tabs = commas.replaceAll(',', '\t')
const semicolons = commas.replaceAll(',', ';')

/** One roster, as people save or paste it. */
export const ROSTER_FORMS: Record<string, Buffer> = {
  commas: Buffer.from(commas),
  semicolons: Buffer.from(semicolons),
  tabs: Buffer.from(tabs),
  'a BOM': Buffer.from(`\ufeff${commas}`),
  'UTF-16': Buffer.from(`\ufeff${tabs}`, 'utf16le'),
  'UTF-16, big end first': Buffer.from(`\ufeff${tabs}`, 'utf16le').swap16(),
  'UTF-16 without a mark': Buffer.from(tabs, 'utf16le'),
  'Windows-1252': Buffer.from(semicolons.replace('’', '\x92').replace('Š', '\x8a'), 'latin1'),
  'decomposed accents': Buffer.from(commas.normalize('NFD')),
  "Excel's sep line": Buffer.from(`sep=;\n${semicolons}`),
  'a title': Buffer.from(`Mailing list, spring;\n\n${semicolons}`),
  'no header': Buffer.from(sheet([], (first, last, email) => `${first} ${last},${email}`)),
  'no header and split names': Buffer.from(
    sheet([], (first, last, email) => `7,${email},${first},${last}`),
  ),
  'columns in another order and case': Buffer.from(
    sheet(
      ['LAST NAME,Town,E-mail Address,First name'],
      (first, last, email) => `${last},"Leeds, UK", ${email.toUpperCase()} ,${first}`,
    ),
  ),
  'German headings': Buffer.from(
    sheet(['Name;Vorname;E-Mail'], (first, last, email) => `${last};${first};${email}`),
  ),
  'blank rows': Buffer.from(commas.replaceAll('\r\n', '\r\n\r\n,\r\n')),
  'Name <address> lines': Buffer.from(
    sheet([], (first, last, email) => `"${first} ${last}" <${email}>`),
  ),
  'a pasted To: line': Buffer.from(
    PEOPLE.map(({ name, email }) => `${name} <${email}>`).join(', '),
  ),
}
