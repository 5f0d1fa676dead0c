import { expect, test } from 'vitest'
import { CROSSING, RACE, refusal, toySite } from '../tables/toy-table.ts'

const site = toySite()

test('a game that cannot be made is refused with its cause, and nothing is written', async () => {
  const seats = ['me', 'open']
  const huge = { ...RACE, seats, entropy: 'x'.repeat(2_000_000) }
  const cases: [unknown, number, string, string][] = [
    ['{"game":', 400, 'malformed', 'not valid JSON'],
    ['null', 400, 'malformed', 'Object'],
    [RACE, 400, 'malformed', '"seats" is missing'],
    [{ ...RACE, seats: ['me', 'you'] }, 400, 'malformed', '"seats.1"'],
    [{ ...RACE, seats: ['me'] }, 400, 'malformed', 'takes 2 seats'],
    [{ ...RACE, seats, options: { speed: 1 } }, 400, 'malformed', '"speed"'],
    [{ ...CROSSING, seats: [...seats, 'bot'], options: { length: 9 } }, 400, 'malformed', '1, 2'],
    [{ ...RACE, seats, game: 'chess' }, 400, 'unknown-game', '"chess"'],
    [{ ...RACE, seats, scenario: 'swim' }, 400, 'unknown-scenario', 'Choose race'],
    [huge, 413, 'too-large', '16 KB'],
  ]
  const cost = await site.server.costOf(async () => {
    for (const [body, status, code, cause] of cases) {
      const answer = await site.ann.post('/api/games', body)
      expect(answer).toMatchObject(refusal(status, code))
      expect(answer.headers['content-type']).toBe('application/problem+json')
      expect(answer.body.detail).toContain(cause)
    }
  })
  expect(cost.rowsWritten).toBe(0)
})

test('a large body gets its refusal whole, with or without a declared length', async () => {
  const { guest } = site.server
  const body = 'x'.repeat(1_000_000)
  const chunked = await guest.post('/api/players', body, { 'transfer-encoding': 'chunked' })
  expect(chunked).toMatchObject(refusal(413, 'too-large'))
  expect(await guest.post('/api/games', body)).toMatchObject(refusal(401, 'not-signed-in'))
  expect(await guest.post('/api/nothing', body)).toMatchObject(refusal(404, 'not-found'))
})

test('a fault answers 500 and shows nothing of itself', async () => {
  await site.server.setFaults({
    match: 'tokens',
    when: 'before',
    times: 1,
    message: 'disk on fire',
  })
  const answer = await site.ann.get('/api/me')
  expect(answer).toMatchObject(refusal(500, 'internal'))
  expect(answer.text).not.toContain('fire')
})

test.each([
  { origin: 'http://localhost:1' },
  { 'sec-fetch-site': 'cross-site' },
  { 'sec-fetch-site': 'same-site' },
])('another site cannot use the cookie: %j', async (from) => {
  const { server, ann } = site
  const cookie = `postern=${ann.token}`
  const link = (headers) => server.guest.post('/api/me/link', {}, { cookie, ...headers })
  expect(await link(from)).toMatchObject(refusal(403, 'cross-site'))
  expect((await link({ origin: server.url })).status).toBe(201)
  expect((await ann.post('/api/me/link', {}, from)).status).toBe(201)
})

test.each([
  { host: 'tunnel.example' },
  { origin: 'https://tunnel.example' },
  { forwarded: 'for=192.0.2.1' },
  { 'x-forwarded-for': '192.0.2.1' },
])('local mode refuses what came through a proxy: %j', async (headers) => {
  const answer = await site.ann.get('/api/me', headers)
  expect(answer).toMatchObject(refusal(403, 'not-local'))
  expect(answer.body.detail).toContain('--public-url')
})
