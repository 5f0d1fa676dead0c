import { Response } from 'miniflare'
import { beforeEach, expect, test } from 'vitest'
import { visitorOf } from '../../worker/http/visitor.ts'
import { QUOTAS } from '../../worker/quota.ts'
import { hashOf } from '../../worker/secrets.ts'
import { MOST_UNFINISHED_GAMES } from '../../worker/tables/game-limit.ts'
import { RACES } from '../leagues/scene.ts'
import { HOUR, MINUTE, START, useScene } from '../notify/scene.ts'
import { accepted } from '../support/client.ts'
import { RACE, refusal } from '../tables/toy-table.ts'

let logged = ''

const scene = useScene({
  publicUrl: 'https://postern.example',
  variables: { MAIL_FROM: 'turns@postern.example', RESEND_KEY: 're_test', BOT_MOVES: '2' },
  miniflare: {
    outboundService: () => new Response(null, { status: 200 }),
    handleRuntimeStdio(...streams) {
      for (const stream of streams) stream.on('data', (chunk) => (logged += chunk))
    },
  },
})

beforeEach(() => scene.server.sql('delete from quotas'))

/** Uses up all but one of a quota. */
function leaveOne(what, whose) {
  const row = [hashOf(`${what} ${whose}`), QUOTAS[what][0] - 1, START + 10 * MINUTE]
  return scene.server.sql('insert or replace into quotas values (?, ?, ?)', ...row)
}

const limited = { ...refusal(429, 'rate-limited'), headers: { 'retry-after': '600' } }

test('new players are limited, whatever address a client claims, until the period ends', async () => {
  const { guest } = scene.server
  const make = (host) =>
    guest.post('/api/players', { name: 'Ann' }, { 'cf-connecting-ip': `192.0.2.${host}` })
  for (let host = 0; host < QUOTAS['new players'][0]; host++) accepted(await make(host))
  const cost = await scene.server.costOf(async () => expect(await make(200)).toMatchObject(limited))
  expect(cost.rowsWritten).toBe(0)
  await scene.server.setClock(START + 10 * MINUTE)
  expect((await make(201)).status).toBe(201)
})

test.each([
  ['sign-ins', 'everyone', 'POST', '/api/sign-in', { key: 'a'.repeat(32) }],
  ['requests for mail', 'everyone', 'POST', '/api/sign-in/mail', { address: 'a@example.com' }],
  ['requests for mail', 'everyone', 'PUT', '/api/me/email', { address: 'a@example.com' }],
  ['links to one address', 'a@example.com', 'PUT', '/api/me/email', { address: 'a+1@example.com' }],
  [
    'mails from this site to new addresses',
    'site',
    'PUT',
    '/api/me/email',
    { address: 'a@example.com' },
  ],
  ['new games', null, 'POST', '/api/games', { ...RACE, seats: ['me', 'open'] }],
  ['new leagues', null, 'POST', '/api/leagues', { ...RACES, format: 'swiss' }],
])('%s of %s are limited at %s %s', async (what, whose, method, path, body) => {
  const ann = await scene.server.player('Ann')
  await leaveOne(what, whose ?? ann.id)
  expect((await ann.send(method, path, body)).status).not.toBe(429)
  expect(await ann.send(method, path, body)).toMatchObject(limited)
})

test('a visitor is the last address in the trusted header, or its /64', () => {
  const visitor = (headers, env = {}) =>
    visitorOf(new Request('https://postern.example', { headers }), env)
  expect(visitor({ 'cf-connecting-ip': '192.0.2.1' })).toBe('192.0.2.1')
  expect(visitor({ 'cf-connecting-ip': '2001:DB8::7:1' })).toBe('2001:db8:0:0')
  const proxied = { 'x-forwarded-for': '192.0.2.1, 192.0.2.2', 'cf-connecting-ip': '192.0.2.3' }
  expect(visitor(proxied, { VISITOR_HEADER: 'x-forwarded-for' })).toBe('192.0.2.2')
})

test('rosters cannot be used to mail one stranger again and again', async () => {
  const invite = async (roster) => {
    const organiser = await scene.server.player('Olga')
    const { id } = accepted(await organiser.post('/api/leagues', { ...RACES, format: 'swiss' }))
    return accepted(await organiser.post(`/api/leagues/${id}/roster`, roster))
  }
  await leaveOne('invitations to one address', 'sam@example.com')
  expect((await invite('Sam,sam@example.com')).added).toHaveLength(1)
  expect(await invite('Sam,sam+2@example.com\nTia,tia@example.com')).toEqual({
    added: [{ name: 'Tia', email: 'tia@example.com' }],
    skipped: [{ line: 1, reason: expect.stringContaining('too many invitations') }],
  })
})

test('a player with too many unfinished games must end one to make another', async () => {
  const ann = await scene.server.player('Ann')
  await scene.server.sql(
    `with recursive n(i) as (select 2 union all select i + 1 from n where i < ?)
      insert into seats (game_id, seat, kind, player_id) select 'other' || i, 0, 'player', ? from n`,
    MOST_UNFINISHED_GAMES,
    ann.id,
  )
  const game = { ...RACE, seats: ['me', 'open'] }
  const { id } = await ann.create(game)
  expect(await ann.post('/api/games', game)).toMatchObject(refusal(409, 'too-many'))
  accepted(await ann.post(`/api/games/${id}/resign`))
  expect((await ann.post('/api/games', game)).status).toBe(201)

  const ended = await scene.server.game({ ...RACE, seats: [ann, 'bot'] })
  accepted(await ann.post(`/api/games/${ended}/resign`))
  expect(await ann.post(`/api/games/${ended}/rematch`)).toMatchObject(refusal(409, 'too-many'))
})

test('a move is still two round trips on a public site', async () => {
  const { ann, id } = await scene.race()
  const table = await ann.table(id)
  expect((await scene.server.costOf(() => ann.move(table, 'walk'))).roundTrips).toBe(2)
})

test('an invocation makes only BOT_MOVES bot moves, and games take turns at them', async () => {
  const { server } = scene
  const plan = { ...RACE, seats: ['bot', 'bot'] }
  const ids = [await server.game(plan), await server.game(plan), await server.game(plan)]
  const versions = async () =>
    (await Promise.all(ids.map((id) => server.guest.table(id))))
      .map(({ version }) => version)
      .sort()
  await scene.later(MINUTE)
  expect(await versions()).toEqual([0, 0, 2])
  await scene.later(MINUTE)
  await scene.later(MINUTE)
  expect(await versions()).toEqual([2, 2, 2])
})

test('a page that asks for each run of the bot leaves no spent job behind', async () => {
  const ann = await scene.server.player('Ann')
  const id = await scene.server.game({ ...RACE, seats: ['bot', ann] })
  expect(accepted(await ann.post(`/api/games/${id}/bot`)).version).toBe(2)
  expect((await scene.jobs()).map((job) => job.id)).toEqual([`bot:${id}:2`])
})

test('health reports a sweep that has stopped, and a database that is down', async () => {
  const { server } = scene
  const health = () => server.guest.get('/api/health')
  expect((await health()).body).toMatchObject({ ok: true, outboxDelay: 0 })
  await server.game({ ...RACE, seats: ['bot', 'bot'] })
  await server.setClock(START + HOUR)
  expect((await health()).body.outboxDelay).toBe(HOUR)
  await server.setFaults({ match: 'jobs', when: 'before', times: 1 })
  expect(await health()).toMatchObject(refusal(503, 'busy'))
})

test('a fault is logged as JSON, without a token, an invite, an address or a URL', async () => {
  const { server } = scene
  const ann = await server.player('Ann')
  const { id, invite } = await ann.create({ ...RACE, seats: ['me', 'open'] })
  const secrets = [
    ann.token,
    invite.code,
    'ann@example.com',
    'https://hooks.example/T1',
    '192.0.2.9',
  ]
  const message = `Broken at ${secrets.join(' and ')}`
  await server.setFaults({ match: '.', when: 'before', times: 2, message })
  logged = ''
  expect((await ann.get(`/api/games/${id}/invites/${invite.code}`)).status).toBe(500)
  expect((await ann.put('/api/me/email', { address: 'ann@example.com' })).status).toBe(500)

  const faults = () => logged.match(/^\{"event":"fault".*\}$/gm) ?? []
  await expect.poll(faults).toHaveLength(2)
  expect(JSON.parse(faults()[0])).toMatchObject({
    route: 'GET /api/games/:id/invites/:code',
    message: expect.stringContaining('Broken at'),
  })
  for (const secret of [...secrets, hashOf(ann.token)]) expect(logged).not.toContain(secret)
})
