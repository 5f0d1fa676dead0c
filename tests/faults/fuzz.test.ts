import { afterAll, beforeAll, expect, test } from 'vitest'
import { Fuzzer } from './fuzz.ts'

const fuzzer = new Fuzzer(1)
beforeAll(() => fuzzer.start())
afterAll(() => fuzzer.server.stop())

test.each([
  ['routes', 4],
  ['replies', 30],
  ['rosters', 20],
])('bad input to %s is refused or taken, and never a fault', async (target, count) => {
  const { accepted } = fuzzer.counts
  await fuzzer[target](count)
  expect(await fuzzer.findings()).toEqual([])
  expect(fuzzer.counts.accepted - accepted, 'requests that got past the checks').toBeGreaterThan(5)
})
