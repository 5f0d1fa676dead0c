import fc from 'fast-check'
import { expect, test } from 'vitest'
import { meaningOf } from '../../../worker/notify/replies/meaning.ts'
import { readMail } from '../../../worker/notify/replies/read-mail.ts'
import { AUTOMATIC, mime, PRINTED, REPLIES } from './corpus.ts'

const read = (raw, sender = 'ann@example.com') => readMail(raw, sender)

test.each(REPLIES)('%s', async (_, raw, choices) => {
  const { lines } = await read(raw)
  const meanings = lines.map(({ text }) => meaningOf(text, PRINTED))
  expect(meanings.map((meaning) => (meaning.auto ? 'auto' : meaning.choice))).toEqual(choices)
})

test.each(AUTOMATIC)('an out-of-office message is known by %s', async (_, raw) => {
  expect(await read(raw)).toEqual({ kind: 'automatic' })
})

test('a bounce is automatic, and "Auto-Submitted: no" is not', async () => {
  expect((await read(mime('2'), '')).kind).toBe('automatic')
  expect((await read(mime('2'), 'MAILER-DAEMON@example.com')).kind).toBe('automatic')
  expect((await read(mime('2', { 'Auto-Submitted': 'no' }))).kind).toBe('reply')
})

test('a line that only starts with a number is no move', () => {
  expect(meaningOf('2 High Street', PRINTED)).toHaveProperty('problem')
  expect(meaningOf('1 2', PRINTED)).toHaveProperty('problem')
  expect(meaningOf('4', PRINTED).problem).toContain('no choice 4')
  expect(meaningOf('0', PRINTED).problem).toContain('no choice 0')
})

test('a name after a blank line is an aside, and a mistyped id is not', async () => {
  const { lines } = await read(mime('2\n\nbrute-liar\n\nAnn Smith'))
  expect(lines.map(({ aside }) => aside)).toEqual([false, false, true])
})

test('a mail without any text is unreadable', async () => {
  const raw = mime('no boundary here', { 'Content-Type': 'multipart/mixed; boundary=gone' })
  expect(await read(raw)).toEqual({ kind: 'unreadable' })
})

test('a Message-ID that could break a header is not kept', async () => {
  expect((await read(mime('2'))).messageId).toBe('<reply@example.com>')
  expect((await read(mime('2', { 'Message-ID': '<a b> Bcc: c' }))).messageId).toBeNull()
})

test('no damage to a mail makes the reader throw', async () => {
  const damaged = fc
    .tuple(fc.constantFrom(...REPLIES), fc.nat(600), fc.nat(60), fc.string({ unit: 'binary' }))
    .map(([[, raw], at, cut, junk]) => raw.slice(0, at) + junk + raw.slice(at + cut))
  const reads = fc.asyncProperty(damaged, async (raw) => {
    const mail = await read(raw)
    expect(['reply', 'automatic', 'unreadable']).toContain(mail.kind)
    for (const { text } of mail.lines ?? []) meaningOf(text, PRINTED)
  })
  await fc.assert(reads, { seed: 7, numRuns: 300 })
})
