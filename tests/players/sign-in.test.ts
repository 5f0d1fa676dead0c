import { afterEach, expect, test } from 'vitest'
import { turnKey } from '../../worker/players/keys.ts'
import { Client } from '../support/client.ts'
import { RACE, refusal, toySite } from '../tables/toy-table.ts'

const site = toySite()
afterEach(() => site.server.setClock(null))

const cookieOf = (player: Client) => ({ cookie: `postern=${player.token}` })
const signIn = (body, headers?) => site.server.guest.post('/api/sign-in', body, headers)

async function privateKey(player: Client) {
  return (await player.post('/api/me/link')).body.url.split('/sign-in#key=')[1]
}

async function keyToGame(player: Client, gameId: string) {
  const [row] = await site.server.sql('select signing_key from players where id = ?', player.id)
  return turnKey({ id: player.id, signingKey: row.signing_key }, gameId)
}

test('a name makes a player, held in an HttpOnly cookie, whose token is stored hashed', async () => {
  const { guest } = site.server
  const { status, body, headers } = await guest.post('/api/players', { name: '  Zoë ' })
  expect([status, body.player.name]).toEqual([201, 'Zoë'])
  expect(headers['set-cookie'][0]).toMatch(/^postern=\w+;.*HttpOnly; SameSite=Lax/)
  const me = await guest.get('/api/me', { cookie: headers['set-cookie'][0].split(';')[0] })
  expect(me.body).toEqual({ player: body.player, scope: null, games: [] })
  expect(JSON.stringify(await site.server.sql('select * from tokens'))).not.toContain(body.token)
})

test.each(['', ' \u200b ', 'two\nlines', 'x'.repeat(61), 'a\u202eb', 7])(
  'the name %j is refused',
  async (name) => {
    const answer = await site.server.guest.post('/api/players', { name })
    expect(answer).toMatchObject(refusal(400, 'malformed'))
    expect(answer.body.detail).toContain('"name"')
  },
)

test('my games lists first those that wait for me, the longest wait on top', async () => {
  const { server, bob } = site
  const dee = await server.player('Dee')
  const ids = []
  for (const seats of [
    [dee, bob],
    [bob, dee],
    [dee, bob],
    [dee, bob],
  ]) {
    await server.setClock(1000 * (ids.length + 1))
    ids.push(await server.game({ ...RACE, seats }))
  }
  await dee.post(`/api/games/${ids[0]}/resign`)
  expect((await dee.get('/api/me')).body.games).toMatchObject([
    { id: ids[2], yourTurn: true, gameName: 'Toy', seats: [{ name: 'Dee' }, { name: 'Bob' }] },
    { id: ids[3], yourTurn: true },
    { id: ids[1], yourTurn: false, status: 'playing' },
    { id: ids[0], yourTurn: false, status: 'finished' },
  ])
})

test('a private link works again and again, until a new one replaces it', async () => {
  const key = await privateKey(site.ann)
  for (const _ of [1, 2]) {
    expect((await signIn({ key })).body).toMatchObject({ player: { id: site.ann.id }, scope: null })
  }
  await privateKey(site.ann)
  expect(await signIn({ key })).toMatchObject(refusal(401, 'bad-key'))
})

test('a mailed key confirms its address, works once however it is raced, and expires', async () => {
  const { server } = site
  const dee = await server.player('Dee')
  await server.setClock(0)
  const key = await server.mailedKey(dee, 'dee@example.org')
  const late = await server.mailedKey(dee, 'dee@example.org')
  const preview = await server.guest.post('/api/sign-in/preview', { key })
  expect(preview.body).toMatchObject({ purpose: 'email', player: { name: 'Dee' }, current: null })

  const answers = await Promise.all([1, 2, 3, 4].map(() => signIn({ key })))
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 401, 401, 401])
  expect(await server.sql('select id from players where email = ?', 'dee@example.org')).toEqual([
    { id: dee.id },
  ])
  await server.setClock(24 * 60 * 60 * 1000)
  expect(await signIn({ key: late })).toMatchObject(refusal(401, 'bad-key'))
})

test("a turn notice's key opens that one game, for as long as the seat is held", async () => {
  const { ann, server } = site
  const [id, other] = [await site.crossing(), await site.race()]
  const key = await keyToGame(ann, id)
  await signIn({ key })
  const { body } = await signIn({ key })
  expect(body.scope).toEqual({ gameId: id })

  const scoped = new Client(server, body.token)
  expect((await scoped.play(id, 'row-0', 'pull-1')).version).toBe(2)
  expect((await scoped.get('/api/me')).body.games).toMatchObject([{ id }])
  expect((await scoped.table(other)).you).toEqual([])
  for (const answer of [
    await scoped.post(`/api/games/${other}/moves`, { version: 0, choice: 'walk' }),
    await scoped.post('/api/games', { ...RACE, seats: ['me', 'bot'] }),
    await scoped.post('/api/me/link'),
    await scoped.send('PATCH', '/api/me', { name: 'Thief' }),
  ]) {
    expect(answer).toMatchObject(refusal(403, 'out-of-scope'))
  }
  expect(await signIn({ key: key.replace(id, other) })).toMatchObject(refusal(401, 'bad-key'))
  await ann.post(`/api/games/${id}/resign`)
  expect(await signIn({ key })).toMatchObject(refusal(401, 'bad-key'))
})

test("no key replaces a browser's sign-in unasked, or narrows it to one game", async () => {
  const { ann, bob } = site
  const key = await keyToGame(ann, await site.race())
  const refused = await signIn({ key }, cookieOf(bob))
  expect(refused).toMatchObject(refusal(409, 'already-signed-in'))
  expect(refused.headers['set-cookie']).toBeUndefined()
  expect((await signIn({ key, replace: true }, cookieOf(bob))).headers['set-cookie']).toHaveLength(
    1,
  )
  const own = await signIn({ key }, cookieOf(ann))
  expect([own.status, own.headers['set-cookie']]).toEqual([200, undefined])
})

test('signing out ends one token, and signing out everywhere every token and key', async () => {
  const { server } = site
  const dee = await server.player('Dee')
  const id = await server.game({ ...RACE, seats: [dee, site.bob] })
  const keys = [await privateKey(dee), await keyToGame(dee, id)]
  const device = async () => new Client(server, (await signIn({ key: keys[0] })).body.token)
  const [phone, tablet] = [await device(), await device()]
  await phone.post('/api/sign-out')
  expect(await phone.get('/api/me')).toMatchObject(refusal(401, 'not-signed-in'))
  expect((await dee.post('/api/sign-out/everywhere')).status).toBe(204)
  expect(await tablet.get('/api/me')).toMatchObject(refusal(401, 'not-signed-in'))
  for (const key of keys) expect(await signIn({ key })).toMatchObject(refusal(401, 'bad-key'))
})

test('a taken address signs in as its owner, who may merge once no game is shared', async () => {
  const { server } = site
  const [owner, twin] = [await server.player('Eve'), await server.player('Evie')]
  await signIn({ key: await server.mailedKey(owner, 'eve@example.org') })
  const open = await twin.create({ ...RACE, seats: ['me', 'open'] })
  const shared = await server.game({ ...RACE, seats: [owner, twin] })
  const key = await server.mailedKey(twin, 'eve@example.org')
  const preview = async () => (await twin.post('/api/sign-in/preview', { key })).body
  expect(await preview()).toMatchObject({ player: { id: owner.id }, canMerge: false })
  const merge = () => signIn({ key, merge: true }, cookieOf(twin))
  expect(await merge()).toMatchObject(refusal(409, 'cannot-merge'))

  await twin.post(`/api/games/${shared}/resign`)
  expect((await preview()).canMerge).toBe(true)
  expect((await merge()).body.player).toEqual({ id: owner.id, name: 'Eve' })
  expect((await twin.get('/api/me')).body).toMatchObject({
    player: { id: owner.id },
    games: [{ id: open.id }, { id: shared }],
  })
  expect((await owner.post(`/api/games/${open.id}/resign`)).body.status).toBe('cancelled')
})
