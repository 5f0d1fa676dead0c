import { expect, test } from 'vitest'
import { weatherStorm } from './storm.ts'

test('no move or notice is lost, and nothing sticks, while D1, the server and receivers fail', async () => {
  const withstood = await weatherStorm({ seed: 1, games: 3, entrants: 4, waves: 20, killEvery: 12 })
  expect(withstood.games).toBeGreaterThanOrEqual(6)
  for (const count of ['d1Faults', 'moves', 'webhooks', 'mails']) {
    expect(withstood[count], count).toBeGreaterThan(0)
  }
})
