import { expect, test } from 'vitest'
import { RELEASE } from '../../worker/release.ts'
import { HOUR, useScene } from '../notify/scene.ts'
import { Client } from '../support/client.ts'
import { mailedPlayer } from '../support/mail.ts'
import { act } from './clock/clocked.ts'
import { CROSSING, refusal } from './toy-table.ts'

const HOST_KEY = 'a-long-secret-of-the-host'
const scene = useScene({ variables: { HOST_KEY } })

/** Ann and Ben row together, against Cat. */
async function crossing() {
  const seats = []
  for (const name of ['Ann', 'Ben', 'Cat']) seats.push(await mailedPlayer(scene.server, name))
  const id = await scene.server.game({ ...CROSSING, seats })
  await scene.server.sql('delete from jobs')
  const [ann, ben, cat] = seats
  return { ann, ben, cat, id, path: `/api/games/${id}` }
}

const texts = ({ body }) => body.lines.map(({ text }) => text)

test('the table hears table chat, the team its own, and a spectator neither', async () => {
  const { ann, ben, cat, id, path } = await crossing()
  await act(ann, id, 'chat', { text: 'Good luck' })
  const { etag } = (await cat.get(path)).headers
  await act(ann, id, 'chat', { text: 'Row hard', to: 'team' })
  expect(texts(await ben.get(`${path}/chat`))).toEqual(['Good luck', 'Row hard'])
  expect(texts(await cat.get(`${path}/chat`))).toEqual(['Good luck'])
  expect((await cat.get(path, { 'if-none-match': etag })).status).toBe(304)
  const stranger = await scene.server.player('Di')
  expect(await stranger.get(`${path}/chat`)).toMatchObject(refusal(403, 'not-seated'))
  expect((await stranger.post(`${path}/chat`, { text: 'Hi' })).status).toBe(403)
  expect((await scene.server.guest.get(`${path}/chat`)).status).toBe(401)
})

test('chat changes the ETag and the unread count, and never the version', async () => {
  const { ann, ben, id, path } = await crossing()
  const { etag } = (await ben.get(path)).headers
  await act(ann, id, 'chat', { text: 'Hello' })
  const seen = await ben.get(path, { 'if-none-match': etag })
  expect(seen.body).toMatchObject({ version: 0, unread: 1 })
  expect((await act(ben, id, 'chat/read')).lines).toMatchObject([{ name: 'Ann', to: 'table' }])
  expect([(await ann.table(id)).unread, (await ben.table(id)).unread]).toEqual([0, 0])
})

test('new chat rides along in the next turn notice, once, and as text', async () => {
  const { ann, ben, cat, id } = await crossing()
  const round = async () => {
    await scene.later(HOUR)
    await ann.play(id, 'rest-0')
    await ben.play(id, 'rest-1')
    await scene.later(HOUR)
    await cat.play(id, 'ebb')
    await scene.later(HOUR)
  }
  await act(ann, id, 'chat', { text: '<b>Hello</b>\n1. Land' })
  await act(ann, id, 'chat', { text: 'Our secret', to: 'team' })
  await round()
  const [first] = await cat.mail()
  expect(first.text).toContain('New in the chat:\n- Ann: <b>Hello</b> 1. Land\n\n')
  expect(first.html).toContain('&lt;b&gt;Hello')
  expect((await ben.mail()).at(-1).text).toContain('Ann (to your team): Our secret')

  await act(ben, id, 'chat', { text: 'Again' })
  await round()
  expect((await cat.mail())[1].text).toContain('New in the chat:\n- Ben: Again\n\n')
  expect(JSON.stringify(await cat.mail())).not.toContain('secret')
})

test('no route gives a note or a team line to anyone else, even when the game is over', async () => {
  const { ann, ben, cat, id, path } = await crossing()
  await ann.put(`${path}/notes`, { text: 'MY-NOTE' })
  await act(ann, id, 'chat', { text: 'TEAM-LINE', to: 'team' })
  expect((await ann.get(`${path}/notes`)).body).toEqual({ text: 'MY-NOTE' })
  const { seatLinks } = await act(ann, id, 'hand-over', { seat: 0, to: 'substitute' })
  const di = await scene.server.player('Di')
  await act(di, id, 'substitute', { code: seatLinks[0].url.split('#code=')[1] })
  await act(ben, id, 'chat', { text: 'AFTER-ANN', to: 'team' })
  await act(cat, id, 'resign')

  const parts = ['', '/chat', '/notes', '/log', '/positions', '/export'].map((part) => path + part)
  const found = async (viewer) => {
    const answers = await Promise.all([...parts, '/api/me/export'].map((url) => viewer.get(url)))
    const all = answers.map(({ text }) => text).join()
    return ['MY-NOTE', 'TEAM-LINE', 'AFTER-ANN'].filter((secret) => all.includes(secret))
  }
  expect(await found(ann)).toEqual(['MY-NOTE', 'TEAM-LINE'])
  for (const mate of [ben, di]) expect(await found(mate)).toEqual(['TEAM-LINE', 'AFTER-ANN'])
  for (const other of [cat, scene.server.guest]) expect(await found(other)).toEqual([])
})

test('empty, long and disguised lines are refused, and so is team chat before the start', async () => {
  const { ann, path } = await crossing()
  for (const text of ['  ', 'x'.repeat(1001), 'a\u0000b', 'a\u202eb']) {
    expect(await ann.post(`${path}/chat`, { text })).toMatchObject(refusal(400, 'malformed'))
  }
  const { id } = await ann.create({ ...CROSSING, seats: ['me', 'open', 'open'] })
  const early = await ann.post(`/api/games/${id}/chat`, { text: 'Psst', to: 'team' })
  expect(early).toMatchObject(refusal(409, 'not-allowed'))
})

test('a report keeps the position and the release, for the host alone', async () => {
  const { ann, id } = await crossing()
  await ann.play(id, 'row-0')
  const state = await scene.server.stateOf(id)
  const report = await act(ann, id, 'reports', { text: 'The oar is wrong' })
  await ann.play(id, 'pull-2')

  const host = new Client(scene.server, HOST_KEY)
  const { body, text } = await host.get('/api/host/reports')
  expect(body.reports).toMatchObject([
    { gameId: id, version: 1, release: RELEASE, text: 'The oar is wrong', position: { state } },
  ])
  expect(text).not.toContain('secret')
  expect((await ann.get('/api/host/reports')).status).toBe(401)
  expect((await ann.delete(`/api/host/reports/${report.id}`)).status).toBe(401)
  await host.delete(`/api/host/reports/${report.id}`)
  expect((await host.get('/api/host/reports')).body).toEqual({ reports: [], next: null })
})
