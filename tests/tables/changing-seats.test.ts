import { afterAll, beforeAll, expect, test } from 'vitest'
import { accepted } from '../support/client.ts'
import { mailedPlayer } from '../support/mail.ts'
import { TestServer } from '../support/server.ts'

const server = new TestServer({})
beforeAll(() => server.start())
afterAll(() => server.stop())

const AUCTION = { game: 'claustrophobia', scenario: 'the-ritual', options: { forces: 'auction' } }

async function opened() {
  const [ann, bob] = [await server.player('Ann'), await server.player('Bob')]
  const table = await bob.join(await ann.create({ ...AUCTION, seats: ['me', 'open'] }))
  return { ann, bob, table: await ann.move(table, 'bid-18') }
}

test('players keep their seats if the first bidder wins the auction', async () => {
  const { bob, table } = await opened()
  expect(await bob.move(table, 'concede')).toMatchObject({ you: [1], waitingOn: [0] })
})

test('players change seats if the second bidder wins, and each sees only the new side', async () => {
  const { ann, bob, table } = await opened()
  const conceded = await ann.move(await bob.move(table, 'bid-3'), 'concede')
  expect(conceded).toMatchObject({
    you: [1],
    prompt: null,
    seats: [
      { name: 'Bob', role: 'Humans' },
      { name: 'Ann', role: 'Demons' },
    ],
  })
  expect((await bob.move(conceded, 'set-out')).view.humanHand.cards).toHaveLength(3)
  expect((await ann.table(table.id)).view.humanHand).toEqual({ count: 3, cards: null })
})

test('a bot that is outbid hands over its seat, and buys nothing for the winner', async () => {
  const ann = await server.player('Ann')
  const { id } = await ann.create({ ...AUCTION, seats: ['bot', 'me'] })
  await server.settled()
  await ann.move(await ann.table(id), 'bid-10')
  await server.settled()
  const table = await ann.table(id)
  expect(table).toMatchObject({ you: [0], seats: [{ kind: 'player' }, { kind: 'bot' }] })
  expect(table.prompt.text).toContain('10 points left')
})

test('a bot that concedes for a player stops there', async () => {
  const { ann, bob, table } = await opened()
  await bob.move(table, 'bid-3')
  const after = accepted(await ann.post(`/api/games/${table.id}/bot`, { seat: 0 }))
  expect(after).toMatchObject({ you: [1], waitingOn: [0], version: table.version + 2 })
})

test('a league refuses an auction', async () => {
  const { game, scenario, options } = AUCTION
  const plan = { name: 'Cup', game, scenarios: [scenario], format: 'swiss', options }
  const answer = await (await server.player('Ann')).post('/api/leagues', plan)
  expect(JSON.stringify(answer.body)).toContain('A league gives out the sides itself')
})

test('only whoever made a move can repeat it, after the seats have changed', async () => {
  const { ann, bob, table } = await opened()
  const outbid = await bob.move(table, 'bid-3')
  const { id, version } = await ann.move(outbid, 'concede')
  const send = (player, at, choice) =>
    player.post(`/api/games/${id}/moves`, { version: at.version, choice })
  expect(await send(ann, outbid, 'concede')).toMatchObject({ status: 200, body: { version } })
  expect(await send(bob, table, 'bid-3')).toMatchObject({ status: 200, body: { version } })
  expect((await send(bob, outbid, 'concede')).status).toBe(409)
  expect((await send(ann, table, 'bid-3')).status).toBe(409)
})

test('chat, a holiday and the turn notice go with the player, and no secret stays behind', async () => {
  const [ann, bob] = [await server.player('Ann'), await mailedPlayer(server, 'Bob')]
  const clock = { kind: 'per-turn', days: 3, holidayDays: 7 }
  const table = await bob.join(await ann.create({ ...AUCTION, seats: ['me', 'open'], clock }))
  const path = `/api/games/${table.id}`
  const outbid = await bob.move(await ann.move(table, 'bid-18'), 'bid-3')
  const away = accepted(await bob.post(`${path}/holiday`, { days: 5 })).clock.seats[1]
  accepted(await ann.post(`${path}/chat`, { text: 'My plan', to: 'team' }))
  accepted(await ann.post(`${path}/chat`, { text: 'Yours, then', to: 'table' }))
  await ann.move(outbid, 'concede')

  const seen = await bob.table(table.id)
  expect(seen.unread).toBe(1)
  expect(seen.clock.seats).toMatchObject([
    { holidayDaysLeft: 2, deadline: away.awayUntil + away.left },
    { holidayDaysLeft: 7, deadline: null },
  ])
  await server.settled()
  await server.sweep(Date.now() + 60 * 60 * 1000)
  const told = (await bob.mail()).filter(({ text }) => text.includes('Build your party'))
  expect(told).toHaveLength(1)
  expect(told[0].text).toContain('Yours, then')
  const heard = async (player) => accepted(await player.get(`${path}/chat`)).lines
  expect(await heard(bob)).toMatchObject([{ text: 'Yours, then', seat: 1 }])
  expect(await heard(ann)).toHaveLength(2)

  const past = async (player) =>
    accepted(await player.get(`${path}/positions?to=${outbid.version}`)).positions.map(
      ({ events, view }) => ({ events, view }),
    )
  const known = await past(server.guest)
  for (const player of [ann, bob]) {
    const shown = await past(player)
    expect(shown.map(({ events }) => events)).toEqual(known.map(({ events }) => events))
    for (const { view } of shown)
      expect([view.humanHand.count, view.demonHand.count]).toEqual([0, 0])
  }
})

test('a host who takes no seat finds the game among theirs, once', async () => {
  const [host, bob] = [await server.player('Hal'), await server.player('Bob')]
  const table = await host.create({ ...AUCTION, seats: ['open', 'open'] })
  const listed = async () => accepted(await host.get('/api/me')).games
  await bob.join(table)
  expect(await listed()).toMatchObject([{ id: table.id, you: [], yourTurn: false }])
  await host.join(table)
  expect(await listed()).toMatchObject([{ id: table.id, you: [1] }])
})
