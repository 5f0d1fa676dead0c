import { afterAll, beforeAll, expect, test } from 'vitest'
import type { Client } from '../support/client.ts'
import { startServer, type TestServer } from '../support/server.ts'

let server: TestServer
let hare: Client
let tortoise: Client

beforeAll(async () => {
  server = await startServer({ toys: true, variables: { BOT_SEARCH: '600' } })
  hare = await server.player('Ann')
  tortoise = await server.player('Bo')
})
afterAll(() => server.stop())

const race = (plan = {}) =>
  server.game({ game: 'toy', scenario: 'race', seats: [hare, tortoise], ...plan })

test('a hint comes from the searching bot where the host allows it, and writes nothing', async () => {
  const id = await race()
  const state = await server.stateOf(id)
  const hands = [[], ['trip', 'trip']]
  await server.setState(id, { ...state, places: [11, 11], strides: 1, deck: ['trip'], hands })
  const cost = await server.costOf(async () => {
    const { body } = await hare.get(`/api/games/${id}/hint`)
    expect(body).toEqual({ version: 1, choice: 'walk', label: 'Hare: walk' })
  })
  expect(cost.rowsWritten).toBe(0)
})

test('there is none out of turn, for a stranger, or in a league', async () => {
  const codeFor = async (client, id) => (await client.get(`/api/games/${id}/hint`)).body.code
  expect(await codeFor(tortoise, await race())).toBe('not-your-turn')
  expect(await codeFor(await server.player('Cy'), await race())).toBe('not-seated')
  expect(await codeFor(hare, await race({ league: 'spring' }))).toBe('illegal-choice')
})
