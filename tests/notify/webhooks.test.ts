import { Webhook } from 'standardwebhooks'
import { expect, test } from 'vitest'
import { DAY, HOUR, MINUTE, useScene } from './scene.ts'

const scene = useScene()
const shown = async (player) => (await player.get('/api/me/notices')).body.webhooks

/** The library's own `verify` also wants today's date, which the stopped clock does not give. */
function isSigned({ headers, body }, secret) {
  const sentAt = new Date(headers['webhook-timestamp'] * 1000)
  return (
    new Webhook(secret).sign(headers['webhook-id'], sentAt, body) === headers['webhook-signature']
  )
}

test('a receiver that fails twice still gets the notice, under one id, and it verifies', async () => {
  const { ann, ben, id } = await scene.race()
  const hook = await scene.hook(ben, 500, 'drop')
  await scene.server.setClock(null)
  await ann.play(id, 'end')
  await scene.server.settled()
  for (const hours of [1, 2, 3]) await scene.server.sweep(Date.now() + hours * HOUR)

  expect(hook.requests).toHaveLength(3)
  expect(new Set(hook.requests.map(({ headers }) => headers['webhook-id'])).size).toBe(1)
  expect(new Set(hook.requests.map(({ body }) => body)).size).toBe(1)
  const { body, headers } = hook.requests[2]
  expect(new Webhook(hook.secret).verify(body, headers)).toMatchObject({
    type: 'game.turn',
    data: { gameId: id, url: `${scene.server.url}/games/${id}`, seats: [1] },
  })
  // A random id can spell anything.
  expect(body.replaceAll(id, '').replaceAll(ben.id, '')).not.toContain('key')
  expect(await ben.mail()).toHaveLength(1)
  expect((await shown(ben))[0].lastFailure.reason).toBe('The receiver could not be reached.')
})

test('a redirect is a failure, and is not followed', async () => {
  const { ann, ben, id } = await scene.race()
  const elsewhere = await scene.receiver()
  await scene.hook(ben, { status: 307, headers: { location: elsewhere.url } })
  await ann.play(id, 'end')
  expect(await scene.jobs()).toHaveLength(1)
  expect(elsewhere.requests).toEqual([])
  expect((await shown(ben))[0].lastFailure.reason).toContain('redirect')
})

test('429 is tried again when the receiver says', async () => {
  const { ann, ben, id } = await scene.race()
  const hook = await scene.hook(ben, { status: 429, headers: { 'retry-after': '600' } })
  await ann.play(id, 'end')
  await scene.later(9 * MINUTE)
  expect(hook.requests).toHaveLength(1)
  await scene.later(MINUTE)
  expect(hook.requests).toHaveLength(2)
})

test('410 switches a webhook off, and a test that succeeds switches it on', async () => {
  const { ann, ben, id } = await scene.race()
  const hook = await scene.hook(ben, 410, 503)
  await ann.play(id, 'end')
  await scene.later(DAY)
  await ann.post(`/api/games/${id}/resign`)
  await scene.later(DAY)
  expect(hook.requests).toHaveLength(1)

  const tried = async () => (await ben.post(`/api/me/webhooks/${hook.id}/test`)).body
  expect(await tried()).toEqual({ delivered: false, reason: 'The receiver answered 503.' })
  expect((await shown(ben))[0].disabled).toBe(true)
  expect(await tried()).toEqual({ delivered: true, reason: null })
  expect((await shown(ben))[0]).toMatchObject({ disabled: false, lastFailure: null })
})

test('a table’s webhook hears each turn and the end, and only its players manage it', async () => {
  const { ann, ben, id } = await scene.race()
  const { url, requests } = await scene.receiver()
  const path = `/api/games/${id}/webhook`
  const stranger = await scene.server.player('Cat')
  expect((await stranger.put(path, { url })).body.code).toBe('not-seated')
  const { secret } = (await ann.put(path, { url })).body
  for (const player of [ann, ben]) {
    await player.play(id, 'end')
    await scene.server.settled()
  }
  const { result } = (await ben.post(`/api/games/${id}/resign`)).body
  await scene.server.settled()
  expect(requests.map((request) => request.json())).toMatchObject([
    { type: 'game.turn', data: { text: 'Ben, it is your turn.' } },
    { type: 'game.turn', data: { text: 'Ann, it is your turn.' } },
    { type: 'game.finished', data: { gameId: id, result } },
  ])
  expect(requests.every((request) => isSigned(request, secret))).toBe(true)
  expect((await ben.post(`${path}/test`)).body.delivered).toBe(true)
  await ben.delete(path)
  expect((await ann.get(`/api/games/${id}/notices`)).body.webhook).toBeNull()
})

test('a sealed game’s result stays out of webhooks', async () => {
  const { ann, ben, id } = await scene.race({ sealed: true })
  const hook = await scene.hook(ben)
  await ann.post(`/api/games/${id}/resign`)
  await scene.server.settled()
  expect(hook.requests[0].json()).toMatchObject({ type: 'game.finished', data: { result: null } })
})

test('a player has three webhooks at most, each URL once, and nobody else touches them', async () => {
  const { ann, ben } = await scene.race()
  const { url } = await scene.receiver()
  const add = (path) => ann.post('/api/me/webhooks', { url: url + path })
  const first = (await add('/1')).body
  expect((await add('/1')).body).toEqual(first)
  await add('/2')
  await add('/3')
  expect((await add('/4')).body.code).toBe('too-many')
  expect((await ann.post('/api/me/webhooks', { url: 'not a URL' })).body.code).toBe('malformed')
  expect((await ben.post(`/api/me/webhooks/${first.id}/test`)).status).toBe(404)
  await ben.delete(`/api/me/webhooks/${first.id}`)
  expect(await shown(ann)).toHaveLength(3)
  await ann.delete(`/api/me/webhooks/${first.id}`)
  expect(await shown(ann)).toHaveLength(2)
})

test('a merge keeps the webhooks of both players', async () => {
  const [ann, twin] = await Promise.all(['Ann', 'Ann'].map((name) => scene.server.player(name)))
  await scene.hook(ann)
  await scene.hook(twin)
  const key = (await ann.post('/api/me/link')).body.url.split('#key=')[1]
  await twin.post('/api/sign-in', { key, merge: true })
  expect(await shown(ann)).toHaveLength(2)
})
