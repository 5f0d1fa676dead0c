import { createHash } from 'node:crypto'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { Table } from '../../worker/contract/table.ts'
import { CROSSING, RACE, refusal, toySite } from './toy-table.ts'

const site = toySite()

test('a game starts when its last seat is taken, with the entropy of both players', async () => {
  const { ann, bob, server } = site
  const open = await ann.create({ ...RACE, seats: ['me', 'open'], entropy: 'one' })
  expect(open).toMatchObject({ status: 'open', you: [0], view: null, prompt: null, version: 0 })
  expect(open.invite.url).toBe(`${server.url}/join/${open.id}/${open.invite.code}`)
  expect((await bob.table(open.id)).invite).toBeNull()

  const joining = { invite: open.invite.code, entropy: 'two' }
  const { body } = await bob.post(`/api/games/${open.id}/join`, joining)
  expect(v.parse(Table, body)).toMatchObject({
    status: 'playing',
    you: [1],
    waitingOn: [0],
    invite: null,
    seats: [
      { name: 'Ann', role: 'Hare', kind: 'player', playerId: ann.id },
      { name: 'Bob', role: 'Tortoise', kind: 'player', playerId: bob.id },
    ],
    dice: { commitment: open.dice.commitment, secret: null, entropy: ['one', 'two'] },
  })
  expect(await bob.join(open)).toEqual(body)
})

test('a finished game reveals the secret that it committed to', async () => {
  const { dice, result } = await site.playOut(await site.race())
  expect(result).not.toBeNull()
  expect(createHash('sha256').update(dice.secret, 'hex').digest('hex')).toBe(dice.commitment)
})

test('ten people who join at once fill the two free seats, one each', async () => {
  const open = await site.ann.create({ ...CROSSING, seats: ['me', 'open', 'open'] })
  const people = await Promise.all([...Array(10).keys()].map((n) => site.server.player(`P${n}`)))
  const answers = await Promise.all(
    people.map((one) => one.post(`/api/games/${open.id}/join`, { invite: open.invite.code })),
  )
  expect(answers.flatMap(({ body }) => body.you ?? []).sort()).toEqual([1, 2])
  expect(answers.filter(({ body }) => body.code === 'table-full')).toHaveLength(8)
  expect((await site.ann.table(open.id)).status).toBe('playing')
})

test('a wrong invite, a taken seat and a seat that is not there are refused', async () => {
  const open = await site.ann.create({ ...RACE, seats: ['me', 'open'] })
  const join = (body) => site.bob.post(`/api/games/${open.id}/join`, body)
  expect(await join({ invite: 'wrong' })).toMatchObject(refusal(403, 'bad-invite'))
  expect(await join({ invite: open.invite.code, seat: 0 })).toMatchObject(
    refusal(409, 'table-full'),
  )
  expect(await join({ invite: open.invite.code, seat: 2 })).toMatchObject(refusal(400, 'malformed'))
  expect(await site.ann.table(open.id)).toEqual(open)
})

test('one person can take both sides, and a host can take none', async () => {
  const both = await site.ann.create({ ...RACE, seats: ['me', 'me'] })
  expect((await site.ann.move(both, 'end')).prompt.choices[0].seat).toBe(1)
  const hosted = await site.cat.create({ ...RACE, seats: ['open', 'open'] })
  expect(hosted).toMatchObject({ you: [], invite: { code: expect.any(String) } })
})

test('before the start a guest gives the seat back, and the host cancels', async () => {
  const open = await site.ann.create({ ...CROSSING, seats: ['me', 'open', 'open'] })
  await site.bob.join(open)
  const left = await site.bob.post(`/api/games/${open.id}/resign`)
  expect(left.body).toMatchObject({ status: 'open', you: [], seats: [{}, { kind: 'open' }, {}] })
  expect((await site.ann.post(`/api/games/${open.id}/resign`)).body.status).toBe('cancelled')
  const late = await site.bob.post(`/api/games/${open.id}/join`, { invite: open.invite.code })
  expect(late).toMatchObject(refusal(409, 'table-full'))
})

test('resigning out of turn loses the game, and doing it again changes nothing', async () => {
  const id = await site.race()
  const { body } = await site.bob.post(`/api/games/${id}/resign`)
  expect(body).toMatchObject({ status: 'finished', waitingOn: [], result: { winners: [0] } })
  expect((await site.bob.post(`/api/games/${id}/resign`)).body).toEqual(body)
  expect(await site.cat.post(`/api/games/${id}/resign`)).toMatchObject(refusal(403, 'not-seated'))
})

test("the bot takes a resigned seat while a team-mate remains, and the last one's ends it", async () => {
  const id = await site.crossing()
  const { body } = await site.ann.post(`/api/games/${id}/resign`)
  expect(body).toMatchObject({ status: 'playing', you: [], seats: [{ kind: 'bot' }, {}, {}] })
  expect((await site.bob.post(`/api/games/${id}/bot`)).body.waitingOn).toEqual([1])
  expect((await site.bob.post(`/api/games/${id}/resign`)).body.result.winners).toEqual([2])
})

test('a game has one sequel, with its players, its options and what it carried', async () => {
  const { ann, bob, cat, server } = site
  const id = await server.game({ ...CROSSING, seats: [ann, bob, cat], options: { length: 2 } })
  const sequel = (player) => player.post(`/api/games/${id}/sequel`)
  expect(await sequel(ann)).toMatchObject(refusal(409, 'no-sequel'))
  await ann.play(id, 'rest-0')
  await bob.play(id, 'rest-1')
  expect((await cat.play(id, 'land')).sequel).toMatchObject({ scenario: 'crossing', id: null })

  const [first, second] = await Promise.all([sequel(ann), sequel(bob)])
  expect(first.body).toMatchObject({ you: [0], view: { crossings: 1 }, options: { length: 2 } })
  expect(second.body).toMatchObject({ id: first.body.id, you: [1] })
  expect((await cat.table(id)).sequel.id).toBe(first.body.id)
})

test('a sealed game is hidden from others, and keeps its secret until it is unsealed', async () => {
  const { ann, bob, cat, server } = site
  const id = await server.game({ ...RACE, seats: [ann, bob], sealed: true, sharedDecks: true })
  expect((await site.playOut(id)).dice.secret).toBeNull()
  expect((await ann.get(`/api/games/${id}/export`)).text).not.toContain('draws')
  for (const path of ['', '/log', '/positions', '/export']) {
    expect(await cat.get(`/api/games/${id}${path}`)).toMatchObject(refusal(404, 'not-found'))
  }
  await server.sql('update games set sealed = 0 where id = ?', id)
  expect((await cat.table(id)).dice.secret).toHaveLength(64)
})
