import { expect, test } from 'vitest'
import { send } from '../../support/client.ts'
import { mailedPlayer } from '../../support/mail.ts'
import { DAY, MINUTE, useScene } from '../scene.ts'
import { AUTOMATIC, mime } from './corpus.ts'

const scene = useScene({ miniflare: { unsafeTriggerHandlers: true } })
const FROM = 'someone-else@example.net'
let sent = 0

const typed = (text) => mime(text, { From: FROM, 'Message-ID': `<${++sent}@example.net>` })
const latest = async (player) => (await player.mail()).at(-1)

async function deliver(to, raw) {
  const { body } = await scene.server.guest.post('/api/local/mail', { from: FROM, to, raw })
  await scene.server.settled()
  return body
}

/** Through the Worker's own `email()`, as Miniflare calls it. */
function throughEmailHandler(to, raw) {
  const query = new URLSearchParams({ from: FROM, to })
  return send(`${scene.server.url}/cdn-cgi/handler/email?${query}`, 'POST', { body: raw })
}

/** Ben has been mailed: 1 walks, 2 leaps, 3 draws and 4 ends the turn. */
async function bensTurn(plan) {
  const race = await scene.race(plan)
  const { version } = await race.ann.play(race.id, 'end')
  const { replyTo } = await latest(race.ben)
  const moved = async () => (await race.ben.table(race.id)).version - version
  return { ...race, replyTo, moved }
}

test('a whole game is played by email on one side', async () => {
  const { ann, ben, id } = await scene.race()
  while ((await ann.autoplay(id)).status === 'playing') {
    await scene.later(10 * MINUTE)
    const { replyTo } = await latest(ben)
    expect((await throughEmailHandler(replyTo, typed('1'))).status).toBe(200)
    await scene.server.settled()
  }
  expect((await ben.table(id)).lastMoved).toBeGreaterThan(4)
  expect((await latest(ben)).subject).toMatch(/^Game over/)
})

test('the answer goes to the seat’s address, in the thread, with the next choices', async () => {
  const { ben, replyTo, moved } = await bensTurn()
  expect(replyTo).toMatch(/^[a-z\d+-]{1,64}@/)
  expect(await deliver(replyTo.toUpperCase(), typed('#1'))).toEqual({
    accepted: true,
    reason: null,
  })
  expect(await moved()).toBe(1)
  const answer = await latest(ben)
  expect(answer.text).toContain('What happened:\n- Tortoise: walk')
  expect(answer.text).toContain('4. End the turn')
  expect(answer.replyTo).not.toBe(replyTo)
  expect(answer.headers).toMatchObject({
    'Auto-Submitted': 'auto-replied',
    'In-Reply-To': `<${sent}@example.net>`,
  })
  expect((await scene.server.guest.get(`/api/local/mail?to=${FROM}`)).body.messages).toEqual([])
})

test('numbers keep their printed meaning after the list has changed', async () => {
  const { ann, ben, id, replyTo } = await bensTurn()
  await deliver(replyTo, typed('1\nWalk\n4\n\nBen Smith'))
  expect(await ben.table(id)).toMatchObject({ waitingOn: [0], view: { places: [0, 2] } })
  const answer = await latest(ben)
  expect(answer.text).toContain('waiting for Ann')
  expect(answer.text).not.toContain('not played')
  await scene.later(10 * MINUTE)
  expect(await ann.mail()).toHaveLength(1)
})

test('lines are played up to the first that fails, which is named', async () => {
  const { ben, replyTo, moved } = await bensTurn()
  await deliver(replyTo, typed('1\n1\n1\n4'))
  expect(await moved()).toBe(2)
  expect((await latest(ben)).text).toContain('Line 3, "1", was not played')
})

test('copies of one reply, at once or later, are played once', async () => {
  const { ben, replyTo, moved } = await bensTurn()
  const raw = typed('1')
  await Promise.all([1, 2, 3, 4].map(() => deliver(replyTo, raw)))
  await deliver(replyTo, raw)
  expect(await moved()).toBe(1)
  expect(await ben.mail()).toHaveLength(3)
})

test('a stale or empty reply gets the current choices, and they can be answered', async () => {
  const { ben, id, replyTo, moved } = await bensTurn()
  await deliver(replyTo, typed('\n> 1. Tortoise: walk'))
  expect((await latest(ben)).text).toContain('held no choice')
  await ben.play(id, 'walk', 'walk')
  await deliver(replyTo, typed('4'))
  expect(await moved()).toBe(2)
  const answer = await latest(ben)
  expect(answer.text).toMatch(/has moved on.*1\. End the turn/s)
  await deliver(answer.replyTo, typed('1'))
  expect((await ben.table(id)).waitingOn).toEqual([0])
})

test('auto finishes the turn, except in a league', async () => {
  const friendly = await bensTurn()
  await deliver(friendly.replyTo, typed('1\nAUTO'))
  expect((await friendly.ben.table(friendly.id)).waitingOn).toEqual([0])

  const league = await bensTurn({ league: 'winter' })
  expect((await latest(league.ben)).text).not.toContain('"auto"')
  await deliver(league.replyTo, typed('auto'))
  expect(await league.moved()).toBe(0)
  expect((await latest(league.ben)).text).toContain('in a league')
})

test('after auto, the next turn mail comes at once and tells only what is new', async () => {
  const { ann, ben, id, replyTo } = await bensTurn()
  await deliver(replyTo, typed('auto'))
  await ann.play(id, 'walk', 'end')
  expect((await latest(ben)).text).toContain('Since you last moved:\n- Hare: walk')
})

test('auto finishes a turn that is longer than one run of the bot, and answers once', async () => {
  const { ben, id, ann } = await scene.race()
  await ann.play(id, 'end')
  const state = await scene.server.stateOf(id)
  await scene.server.setState(id, { ...state, strides: 60, places: [0, -1000], hands: [[], []] })
  await deliver((await latest(ben)).replyTo, typed('stale'))
  const before = await ben.mail()
  await deliver(before.at(-1).replyTo, typed('auto'))
  await scene.later(0)
  expect((await ben.table(id)).waitingOn).toEqual([0])
  expect(await ben.mail()).toHaveLength(before.length + 1)
})

test('an out-of-office message never moves and is never answered', async () => {
  const { ben, replyTo, moved } = await bensTurn()
  for (const [, raw] of AUTOMATIC) expect((await deliver(replyTo, raw)).accepted).toBe(true)
  expect(await moved()).toBe(0)
  expect(await ben.mail()).toHaveLength(1)
})

test('a huge mail, broken MIME and a forged or expired token are refused', async () => {
  const { ben, replyTo, moved } = await bensTurn()
  const huge = typed(`1\n${'x'.repeat(25 * 1024 * 1024)}`)
  expect((await deliver(replyTo, huge)).code).toBe('too-large')
  const large = await throughEmailHandler(replyTo, huge.slice(0, 600_000))
  expect(large.text).toContain('512 KB at most')

  const broken = mime('1', { 'Content-Type': 'multipart/mixed; boundary=gone' })
  expect((await deliver(replyTo, broken)).reason).toContain('no text')

  const parts = replyTo.split('-')
  const forged = [1, 2, 3, 4].map((at) => parts.with(at, at === 4 ? 'oooo' : '0').join('-'))
  for (const to of [...forged, 'play@postern.localhost', '']) {
    expect((await deliver(to, typed('1'))).reason).toContain('not valid')
  }
  await scene.later(31 * DAY)
  expect((await deliver(replyTo, typed('1'))).reason).toContain('30 days old')
  expect(await moved()).toBe(0)
  expect(await ben.mail()).toHaveLength(1)
})

test('a reply address ends when the player signs out everywhere, or loses the seat', async () => {
  const signedOut = await bensTurn()
  await signedOut.ben.post('/api/sign-out/everywhere')
  expect((await deliver(signedOut.replyTo, typed('1'))).accepted).toBe(false)

  const { id, replyTo } = await bensTurn()
  const cat = await mailedPlayer(scene.server, 'Cat')
  await scene.server.sql(
    'update seats set player_id = ? where game_id = ? and seat = 1',
    cat.id,
    id,
  )
  expect((await deliver(replyTo, typed('1'))).accepted).toBe(false)
})
