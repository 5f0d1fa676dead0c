import { expect, test } from 'vitest'
import type { ToyState } from '../support/toy-game.ts'
import { refusal, toySite } from './toy-table.ts'

const site = toySite()

async function raceWithTrip() {
  const id = await site.race()
  const state = await site.server.stateOf<ToyState>(id)
  await site.server.setState(id, { ...state, hands: [['blank'], ['trip']] } as ToyState)
  return { id, path: `/api/games/${id}/orders` }
}

test('"ask" stops the game for a decision that the default order would take', async () => {
  const { ann, bob } = site
  const { id, path } = await raceWithTrip()
  expect((await bob.get(path)).body).toMatchObject({
    pace: null,
    seats: [{ seat: 1, kinds: [{ id: 'trip', policy: 'long' }], cards: [{ armed: null }] }],
  })
  expect((await bob.put(path, { pace: 'ask' })).body.pace).toBe('ask')
  expect((await ann.play(id, 'leap')).waitingOn).toEqual([1])
  expect(await bob.table(id)).toMatchObject({ ordersSet: true, prompt: { orderKind: 'trip' } })

  await bob.play(id, 'pass')
  expect((await bob.put(path, { pace: 'quick' })).body.pace).toBe('quick')
  expect((await ann.play(id, 'leap')).waitingOn).not.toEqual([1])
})

test('an armed card is played within the move, and only its owner is told of the order', async () => {
  const { ann, bob } = site
  const { id, path } = await raceWithTrip()
  await bob.put(path, { policies: { trip: 'never' } })
  const { body } = await bob.put(path, { armed: { trip: 'any' } })
  expect(body).toMatchObject({ pace: 'custom', seats: [{ cards: [{ armed: 'any' }] }] })

  const { view, latest } = await ann.play(id, 'leap')
  expect(view).toMatchObject({ places: [0, 0], hands: [['blank'], 0] })
  expect(latest.events.some((event) => event.order)).toBe(false)
  expect((await bob.table(id)).latest.events[1].order).toEqual({ seat: 1, kind: 'trip' })
})

test("orders change neither the version nor another viewer's ETag", async () => {
  const { id, path } = await raceWithTrip()
  const { headers, body } = await site.ann.get(`/api/games/${id}`)
  await site.bob.put(path, { pace: 'ask', armed: { trip: 'any' } })
  expect(await site.ann.get(`/api/games/${id}`)).toMatchObject({
    headers: { etag: headers.etag },
    body,
  })
  expect(await site.cat.get(path)).toMatchObject(refusal(403, 'not-seated'))
})

test('an order that is not on offer is refused, and none of the change is kept', async () => {
  const { path } = await raceWithTrip()
  for (const change of [
    { policies: { trip: 'always' } },
    { policies: { dance: 'ask' } },
    { pace: 'ask', armed: { blank: 'any' } },
    { armed: { trip: 'never' } },
  ]) {
    expect(await site.bob.put(path, change)).toMatchObject(refusal(422, 'illegal-choice'))
  }
  expect(await site.bob.put(path, { seat: 0 })).toMatchObject(refusal(403, 'not-seated'))
  expect((await site.bob.get(path)).body.pace).toBeNull()
})
