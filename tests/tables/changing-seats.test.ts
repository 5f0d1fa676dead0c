import { afterAll, beforeAll, expect, test } from 'vitest'
import { accepted } from '../support/client.ts'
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
