import { describe, expect, test } from 'vitest'
import { Client } from '../support/client.ts'
import { keyIn, mailedPlayer, mailTo } from '../support/mail.ts'
import { DAY, HOUR, MINUTE, useScene } from './scene.ts'

const scene = useScene()
const signIn = (key) => scene.server.guest.post('/api/sign-in', { key })
const settingsOf = async (player) => (await player.get('/api/me/notices')).body

describe('a turn mail', () => {
  test('tells what happened and what is asked, to the next player only', async () => {
    const { ann, ben, id } = await scene.race()
    await ann.play(id, 'walk', 'end')
    const [mail, ...more] = await ben.mail()
    expect(more).toEqual([])
    expect(await ann.mail()).toEqual([])
    expect(mail.subject).toBe('Your turn: Toy, Race (Ann, Ben)')
    expect(mail.text).toContain('Hare: walk')
    expect(mail.text).toContain('- Hare is on 1.')
    const { choices } = (await ben.table(id)).prompt
    expect(mail.text.match(/^\d+\. .*/gm)).toEqual(choices.map((c, i) => `${i + 1}. ${c.label}`))
    expect(mail.html).toContain(`/games/${id}#key=${keyIn(mail)}`)
    expect(await scene.jobs()).toEqual([])
  })

  test('has a key that opens that game only, until the player signs out everywhere', async () => {
    const { ann, ben, id } = await scene.race()
    await ann.play(id, 'end')
    const key = keyIn((await ben.mail())[0])
    await signIn(key)
    const { token, scope } = (await signIn(key)).body
    expect(scope).toEqual({ gameId: id })
    const visitor = new Client(scene.server, token)
    expect((await visitor.play(id, 'walk')).you).toEqual([1])
    const refusal = await visitor.put('/api/me/email', { address: 'other@example.com' })
    expect(refusal.body.code).toBe('out-of-scope')
    await ben.post('/api/sign-out/everywhere')
    expect((await signIn(key)).body.code).toBe('bad-key')
  })

  test('waits ten minutes for a player who has just moved', async () => {
    const { ann, ben, id } = await scene.race()
    const hook = await scene.hook(ann)
    await ann.play(id, 'end')
    await scene.later(9 * MINUTE)
    await ben.play(id, 'end')
    await scene.later(10 * MINUTE - 1)
    expect(await ann.mail()).toEqual([])
    expect(hook.requests).toHaveLength(1)
    await scene.later(1)
    expect(await ann.mail()).toHaveLength(1)
    expect(hook.requests).toHaveLength(1)
  })

  test('that waits is dropped if they move again, and goes at once after ten minutes', async () => {
    const { ann, ben, id } = await scene.race()
    await ann.play(id, 'end')
    await ben.play(id, 'end')
    await ann.play(id, 'end')
    await scene.later(10 * MINUTE)
    expect(await ann.mail()).toEqual([])
    await ben.play(id, 'walk', 'end')
    const [mail] = await ann.mail()
    expect(mail.text).toMatch(/Since you last moved:\n- Tortoise: walk/)
  })

  test('goes to every waiting player of a team when the game starts', async () => {
    const crew = await Promise.all(['Ann', 'Ben', 'Cat'].map((n) => mailedPlayer(scene.server, n)))
    await scene.server.game({ game: 'ferry', scenario: 'crossing', seats: crew })
    await scene.later(0)
    const counts = await Promise.all(crew.map(async (player) => (await player.mail()).length))
    expect(counts).toEqual([1, 1, 0])
  })

  test('that waits still goes if a team-mate is in the middle of a move', async () => {
    const crew = await Promise.all(['Ann', 'Ben', 'Cat'].map((n) => mailedPlayer(scene.server, n)))
    const [ann, ben, cat] = crew
    const id = await scene.server.game({ game: 'ferry', scenario: 'crossing', seats: crew })
    await ann.play(id, 'rest-0')
    await ben.play(id, 'rest-1')
    await cat.play(id, 'ebb')
    await ben.play(id, 'row-1')
    await scene.later(10 * MINUTE)
    const [mail] = await ann.mail()
    expect(mail.text).toContain('The turn came to you')
    expect(mail.text).toContain('waiting for Ben')
  })

  test('follows a bot’s turn', async () => {
    const ann = await mailedPlayer(scene.server, 'Ann')
    await ann.create({ game: 'toy', scenario: 'race', seats: ['bot', 'me'] })
    expect((await ann.mail()).map(({ subject }) => subject)).toEqual([
      'Your turn: Toy, Race (Bot, Ann)',
    ])
  })

  test('tells the end of the game', async () => {
    const { ann, ben, id } = await scene.race()
    const { result } = (await ann.post(`/api/games/${id}/resign`)).body
    const [mail] = await ben.mail()
    expect(mail.subject).toMatch(/^Game over/)
    expect(mail.text).toContain(result.summary)
    expect(mail.replyTo).toBeNull()
  })

  test('is stopped by one click, but not by a scanner that follows the link', async () => {
    const { ann, ben, id } = await scene.race()
    await ann.play(id, 'end')
    const [{ headers }] = await ben.mail()
    const path = new URL(headers['List-Unsubscribe'].slice(1, -1)).pathname
    const { guest } = scene.server
    expect((await guest.get(path)).status).toBe(302)
    expect((await guest.post(`${path}x`)).status).toBe(404)
    expect((await settingsOf(ben)).mail).toBe('at-once')
    const form = { 'content-type': 'application/x-www-form-urlencoded' }
    expect((await guest.post(path, headers['List-Unsubscribe-Post'], form)).status).toBe(200)
    await ben.play(id, 'end')
    expect((await ann.play(id, 'end')).seats[1].reachable).toBe(false)
    await scene.later(HOUR)
    expect(await ben.mail()).toHaveLength(1)
  })

  test('is silenced, with every other channel, by muting the game', async () => {
    const { ann, ben, id } = await scene.race()
    const hook = await scene.hook(ben)
    const { body } = await ben.put(`/api/games/${id}/notices`, { muted: true })
    expect(body).toEqual({ muted: true, webhook: null, reachable: [true, false] })
    await ann.play(id, 'end')
    expect(await ben.mail()).toEqual([])
    expect(hook.requests).toEqual([])
    await ben.put(`/api/games/${id}/notices`, { muted: false })
    await ann.post(`/api/games/${id}/resign`)
    expect(await ben.mail()).toHaveLength(1)
  })
})

describe('an address', () => {
  test('gets no notice until its link is opened', async () => {
    const [ann, ben] = await Promise.all(['Ann', 'Ben'].map((name) => scene.server.player(name)))
    const address = 'late@example.com'
    expect((await ben.put('/api/me/email', { address: ' Late@Example.com ' })).status).toBe(202)
    expect(await settingsOf(ben)).toMatchObject({ address: null, pendingAddress: address })
    const id = await scene.server.game({ game: 'toy', scenario: 'race', seats: [ann, ben] })
    await ann.play(id, 'end')
    const [link, ...notices] = await mailTo(scene.server, address)
    expect(notices).toEqual([])
    expect((await signIn(keyIn(link))).body.player.id).toBe(ben.id)
    expect(await settingsOf(ben)).toMatchObject({ address, pendingAddress: null })
    await ben.delete('/api/me/email')
    expect((await settingsOf(ben)).address).toBeNull()
  })

  test('that was mistyped loses its link when it is corrected', async () => {
    const ann = await scene.server.player('Ann')
    await ann.put('/api/me/email', { address: 'typo@example.com' })
    const [link] = await mailTo(scene.server, 'typo@example.com')
    await ann.put('/api/me/email', { address: 'right@example.com' })
    expect((await signIn(keyIn(link))).body.code).toBe('bad-key')
  })

  test('that is taken gets the same answer, and its mail signs in the owner', async () => {
    const { ann, ben } = await scene.race()
    expect((await ben.put('/api/me/email', { address: ann.address })).status).toBe(202)
    expect((await signIn(keyIn((await ann.mail())[0]))).body.player.id).toBe(ann.id)
  })

  test('signs its owner in by mail, and a stranger’s gets nothing', async () => {
    const { ann } = await scene.race()
    for (const address of [ann.address, 'nobody@example.com']) {
      expect((await scene.server.guest.post('/api/sign-in/mail', { address })).status).toBe(202)
    }
    expect(await mailTo(scene.server, 'nobody@example.com')).toEqual([])
    expect((await signIn(keyIn((await ann.mail())[0]))).body.player.id).toBe(ann.id)
  })

  test.each(['ann', 'ann@example.com\r\nBcc: b@example.com', 'a@example.com, b@example.com'])(
    'like %j is refused',
    async (address) => {
      const ann = await scene.server.player('Ann')
      expect((await ann.put('/api/me/email', { address })).body.code).toBe('malformed')
    },
  )
})

describe('the daily digest', () => {
  const daily = { mail: 'daily', hour: 7, timeZone: 'Asia/Tokyo' }

  test('gathers the games that wait, once, at the player’s own hour', async () => {
    const { ann, ben, id } = await scene.race()
    await ben.put('/api/me/notices', daily)
    const plan = { game: 'toy', scenario: 'race', seats: [ben, ann] }
    const [second, muted] = [await scene.server.game(plan), await scene.server.game(plan)]
    await ben.put(`/api/games/${muted}/notices`, { muted: true })
    await ann.play(id, 'end')
    await scene.later(10 * HOUR - MINUTE)
    expect(await ben.mail()).toEqual([])
    await scene.later(MINUTE)
    await scene.later(DAY)
    const [mail, ...more] = await ben.mail()
    expect(more).toEqual([])
    expect(mail.subject).toBe('Your turn in 2 games')
    expect(mail.text).toContain(`/games/${id}#key=`)
    expect(mail.text).toContain(`/games/${second}#key=`)
  })

  test('moves with the hour, and refuses an unknown zone', async () => {
    const { ann } = await scene.race()
    await ann.put('/api/me/notices', daily)
    await ann.put('/api/me/notices', { mail: 'daily', hour: 9 })
    await scene.later(10 * HOUR)
    expect(await ann.mail()).toEqual([])
    await scene.later(2 * HOUR)
    expect(await ann.mail()).toHaveLength(1)
    const { body } = await ann.put('/api/me/notices', { ...daily, timeZone: 'Middle/Earth' })
    expect(body.detail).toContain('time zone')
  })
})
