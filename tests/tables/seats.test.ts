import { describe, expect, test } from 'vitest'
import { DAY, MINUTE, START } from '../notify/scene.ts'
import { accepted, Client } from '../support/client.ts'
import { keyIn, mailedPlayer } from '../support/mail.ts'
import { act, subjects, threeDays, useClockScene } from './clock/clocked.ts'
import { CROSSING, RACE, refusal } from './toy-table.ts'

const { scene, race } = useClockScene()
const names = ({ seats }) => seats.map(({ name }) => name)

async function codeFor(player, id, seat) {
  const { seatLinks } = await act(player, id, 'hand-over', { seat, to: 'substitute' })
  return seatLinks[0].url.split('#code=')[1]
}

describe('a seat', () => {
  test("goes to a substitute with fresh time, and the old player's keys stop working", async () => {
    const { server } = scene
    const { ann, ben, id } = await race()
    await ann.play(id, 'end')
    const [notice] = await ben.mail()
    const signIn = () => server.guest.post('/api/sign-in', { key: keyIn(notice) })
    const scoped = new Client(server, accepted(await signIn()).token)
    const code = await codeFor(ben, id, 1)
    for (const other of [ann, server.guest]) expect((await other.table(id)).seatLinks).toEqual([])
    await scene.later(DAY)

    const cy = await server.player('Cy')
    const table = await act(cy, id, 'substitute', { code })
    expect(table).toMatchObject({ you: [1], clock: { seats: [{}, { deadline: START + 4 * DAY }] } })
    expect((await act(cy, id, 'substitute', { code })).version).toBe(table.version)
    expect(await signIn()).toMatchObject(refusal(401, 'bad-key'))
    const move = { version: table.version, choice: 'end' }
    for (const old of [ben, scoped]) {
      expect(await old.post(`/api/games/${id}/moves`, move)).toMatchObject(
        refusal(403, 'not-seated'),
      )
      expect((await old.table(id)).view.hands).toEqual([2, 2])
    }
    const raw = `From: ${ben.address}\r\nTo: ${notice.replyTo}\r\nSubject: Re\r\n\r\nend\r\n`
    await server.guest.post('/api/local/mail', { from: ben.address, to: notice.replyTo, raw })
    expect((await cy.table(id)).version).toBe(table.version)
  })

  test('goes to one of two substitutes who open its link at once, even if sealed', async () => {
    const { ann, ben, id } = await race(threeDays(), { sealed: true })
    const code = await codeFor(ann, id, 0)
    const take = (player) => player.post(`/api/games/${id}/substitute`, { code })
    expect(await take(ben)).toMatchObject(refusal(409, 'not-allowed'))
    const rivals = [await scene.server.player('Cy'), await scene.server.player('Di')]
    const answers = await Promise.all(rivals.map(take))
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 403])
  })

  test('stays when its link is withdrawn, and is only its own player’s to give', async () => {
    const { ann, ben, id } = await race()
    const code = await codeFor(ann, id, 0)
    await act(ann, id, 'hand-over', { seat: 0, to: 'nobody' })
    const preview = await ben.post(`/api/games/${id}/substitute/preview`, { code })
    expect(preview).toMatchObject(refusal(403, 'bad-invite'))
    const theft = await ben.post(`/api/games/${id}/hand-over`, { seat: 0, to: 'bot' })
    expect(theft).toMatchObject(refusal(403, 'not-seated'))
  })

  test('goes to the bot, which plays on', async () => {
    const { ann, ben, id } = await race()
    expect((await act(ann, id, 'hand-over', { seat: 0, to: 'bot' })).you).toEqual([])
    expect((await subjects(ben)).sort()).toEqual(['A seat changed hands', 'Your turn'])
  })

  test('is for the organiser to rearrange in a league', async () => {
    const { ann, id } = await race(threeDays(), { league: 'some-league' })
    const asked = { 'hand-over': { seat: 0, to: 'bot' }, proposal: { kind: 'void' } }
    for (const [what, body] of Object.entries(asked)) {
      expect(await ann.post(`/api/games/${id}/${what}`, body)).toMatchObject(
        refusal(409, 'not-allowed'),
      )
    }
  })
})

describe('a game', () => {
  test('that never filled is cancelled, and whoever joined is told', async () => {
    const ann = await scene.server.player('Ann')
    const ben = await mailedPlayer(scene.server, 'Ben')
    const { id } = await ben.join(await ann.create({ ...CROSSING, seats: ['me', 'open', 'open'] }))
    expect((await act(ann, id, 'resign')).status).toBe('cancelled')
    expect(await subjects(ben)).toEqual(['Cancelled'])
  })

  test('is void only when all agree to the same thing', async () => {
    const { ann, ben, id } = await race()
    const propose = (player, motion = { kind: 'void' }) => act(player, id, 'proposal', motion)
    await propose(ann)
    expect((await propose(ann)).proposal).toEqual({ motion: { kind: 'void' }, agreed: [0] })
    expect((await scene.server.guest.table(id)).proposal).toBeNull()
    expect((await ben.delete(`/api/games/${id}/proposal`)).body.proposal).toBeNull()
    await propose(ann, { kind: 'pause', days: 2 })
    expect((await propose(ben)).status).toBe('playing')
    expect((await propose(ann)).result).toMatchObject({ outcome: 'abandoned', winners: [] })
  })

  test('has one rematch, with sides swapped and the same clock, once all have asked', async () => {
    const { ann, ben, id } = await race()
    expect(await ann.post(`/api/games/${id}/rematch`)).toMatchObject(refusal(409, 'not-allowed'))
    await act(ann, id, 'resign')
    const offered = await act(ann, id, 'rematch')
    expect([offered.status, names(offered)]).toEqual(['open', [null, 'Ann']])
    expect((await act(ann, id, 'rematch')).id).toBe(offered.id)
    expect(await subjects(ben)).toContain('A rematch?')
    const begun = await act(ben, id, 'rematch')
    expect(begun).toMatchObject({
      id: offered.id,
      status: 'playing',
      clock: { setting: threeDays() },
    })
    expect(names(begun)).toEqual(['Ben', 'Ann'])
  })

  test('against the bot has its rematch at once', async () => {
    const ann = await scene.server.player('Ann')
    const { id } = await ann.create({ ...RACE, seats: ['me', 'bot'] })
    await act(ann, id, 'resign')
    expect(names(await act(ann, id, 'rematch'))).toEqual(['Bot', 'Ann'])
  })
})

describe("one's own data", () => {
  test('lists the devices, and signs one out', async () => {
    const { server } = scene
    const ann = await server.player('Ann')
    const key = (await ann.post('/api/me/link')).body.url.split('#key=')[1]
    await scene.later(MINUTE)
    const agent = { 'user-agent': 'Mozilla/5.0 (Android 14; Mobile) Gecko/130.0 Firefox/130.0' }
    const phone = new Client(
      server,
      (await server.guest.post('/api/sign-in', { key }, agent)).body.token,
    )
    const { devices } = (await ann.get('/api/me/devices')).body
    expect(devices).toMatchObject([
      { name: 'Firefox on Android', current: false },
      { current: true },
    ])
    const path = `/api/me/devices/${devices[0].id}`
    await (await server.player('Ben')).delete(path)
    expect((await phone.get('/api/me')).status).toBe(200)
    await ann.delete(path)
    expect([(await phone.get('/api/me')).status, (await ann.get('/api/me')).status]).toEqual([
      401, 200,
    ])
  })

  async function scribble(player, id) {
    await act(player, id, 'chat', { text: `${player.name} said` })
    await player.put(`/api/games/${id}/notes`, { text: `${player.name} noted` })
    await act(player, id, 'reports', { text: `${player.name} reported` })
  }

  test("is exported whole, with nothing of anyone else's", async () => {
    const { ann, ben, id } = await race()
    for (const player of [ann, ben]) await scribble(player, id)
    const { body, text } = await ann.get('/api/me/export')
    expect(body).toMatchObject({
      player: { name: 'Ann' },
      notices: { address: ann.address },
      seats: [{ gameId: id, seat: 0 }],
      chat: [{ text: 'Ann said' }],
      notes: [{ text: 'Ann noted' }],
      reports: [{ text: 'Ann reported' }],
    })
    expect(text).not.toMatch(/Ben |hands/)
    expect(text).not.toContain(ann.token)
  })

  test("is out of reach of a turn notice's key", async () => {
    const { ann, ben, id } = await race()
    await ann.play(id, 'end')
    const { body } = await scene.server.guest.post('/api/sign-in', {
      key: keyIn((await ben.mail())[0]),
    })
    const scoped = new Client(scene.server, body.token)
    const tries = [
      scoped.get('/api/me/export'),
      scoped.get('/api/me/devices'),
      scoped.delete('/api/me'),
    ]
    for (const answer of await Promise.all(tries))
      expect(answer).toMatchObject(refusal(403, 'out-of-scope'))
  })

  test('is withdrawn from a league on deletion, which goes on without it', async () => {
    const { ann, ben } = await race()
    const plan = { name: 'Club', game: 'toy', scenarios: ['race'], format: 'knockout' }
    const { id, invite } = accepted(await ben.post('/api/leagues', plan))
    for (const player of [ann, ben])
      await player.post(`/api/leagues/${id}/join`, { invite: invite.code })
    accepted(await ben.post(`/api/leagues/${id}/start`))
    expect((await ann.get('/api/me/export')).body.leagues).toEqual([{ id, role: 'entrant' }])
    await ann.delete('/api/me')
    for (let sweeps = 0; sweeps < 3; sweeps++) await scene.later(MINUTE)
    const { status, standings } = (await ben.get(`/api/leagues/${id}`)).body
    expect(status).toBe('finished')
    expect(standings.map(({ player }) => player.name)).toEqual(['Ben', 'Former player'])
  })

  test("is deleted without harm to anyone else's game", async () => {
    const { server } = scene
    const { ann, ben, id } = await race()
    await scribble(ann, id)
    const over = await server.game({ ...RACE, seats: [ann, ben] })
    await act(ben, over, 'resign')
    const solo = await ann.create({ ...RACE, seats: ['me', 'bot'] })
    const empty = await ann.create({ ...RACE, seats: ['me', 'open'] })
    const filling = await ben.join(await ann.create({ ...CROSSING, seats: ['me', 'open', 'open'] }))

    expect((await ann.delete('/api/me')).status).toBe(204)
    for (let sweeps = 0; sweeps < 4; sweeps++) await scene.later(MINUTE)
    expect((await ann.get('/api/me')).status).toBe(401)
    expect(await ben.table(id)).toMatchObject({ waitingOn: [1], seats: [{ kind: 'bot' }, {}] })
    expect(await ben.table(over)).toMatchObject({ result: { winners: [0] } })
    expect(names(await ben.table(over))).toEqual(['Former player', 'Ben'])
    expect((await ben.table(solo.id)).result.outcome).toBe('abandoned')
    expect((await ben.table(empty.id)).status).toBe('cancelled')
    expect(names(await ben.table(filling.id))).toEqual([null, 'Ben', null])
    for (const table of ['players', 'keys', 'chat_lines', 'notes', 'reports', 'games', 'entries']) {
      const where = { players: 'id', games: 'id', entries: 'game_id' }[table] ?? 'player_id'
      const rows = await server.sql(`select * from ${table} where ${where} in (?, ?)`, ann.id, id)
      expect(JSON.stringify(rows)).not.toMatch(/Ann|example\.com/)
    }
  })
})
