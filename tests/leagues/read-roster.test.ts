import { expect, test } from 'vitest'
import { readRoster } from '../../worker/leagues/roster/read-roster.ts'
import { PEOPLE, ROSTER_FORMS } from './roster-forms.ts'

const read = (text) => readRoster(Buffer.from(text))

test.each(Object.entries(ROSTER_FORMS))('%s gives the same entrants', (_, file) => {
  expect(readRoster(file).entries.map(({ name, email }) => ({ name, email }))).toEqual(PEOPLE)
})

test('each skipped line is named with its reason', () => {
  const file =
    'Spring league\n\nName,Email\n"Ann\nLee",ann@x.example\nBo,\nCy,cy@\nAnn,ANN@x.example'
  expect(read(file)).toEqual({
    entries: [{ line: 4, name: 'Ann Lee', email: 'ann@x.example' }],
    skipped: [
      { line: 1, reason: 'It stands above the header.' },
      { line: 6, reason: 'It has no email address.' },
      { line: 7, reason: '"cy@" is not an email address.' },
      { line: 8, reason: 'Line 4 has the same address.' },
    ],
  })
})

test('a bare address lends its first part as the name', () => {
  expect(read('ann@x.example\n').entries[0].name).toBe('ann')
})

test('a heading tells the address from another column of addresses', () => {
  const file = 'Name,Invited by,Email\nAnn,bo@x.example,ann@x.example'
  expect(read(file).entries[0].email).toBe('ann@x.example')
})

test.each([
  ['Ann,ann@x.example,ann@y.example', /Columns 2 and 3 both hold email addresses/],
  ['Ann,Leeds,Humans,ann@x.example', /Columns 1, 2, 3 could each hold the names/],
  ['Name,Email\n"Ann,ann@x.example\nBo,bo@x.example', /line 2 is never closed/],
  ['PK\u0003\u0004@', /not a text file/],
  ['Ann\nBo', /no email address/],
  ['', /no email address/],
])('%j is refused with its cause', (file, cause) => {
  expect(read(file).problem).toMatch(cause)
})
