import { expect, test, vi } from 'vitest'
import { Allowance } from '../../worker/jobs/allowance.ts'
import { MOST_FAILURES } from '../../worker/jobs/backoff.ts'
import { deliver } from '../../worker/jobs/deliveries.ts'
import { retryAfterMs } from '../../worker/notify/post.ts'

const DAY = 86_400_000
const to = (key, failure = null) => ({ key, send: vi.fn(async () => failure) })
const attempt = (deliveries, { now = 0, owed = null, calls = 50 } = {}) =>
  deliver(deliveries, { jobId: 'job', now, owed, allowance: new Allowance(calls) })

test('a receiver that always fails is tried for days under one id, and the others once', async () => {
  const [good, bad] = [to('good'), to('bad', { reason: 'Down.', final: false })]
  let now = 0
  let { retries } = await attempt([good, bad])
  while (retries.bad) {
    now = retries.bad.at
    retries = (await attempt([good, bad], { now, owed: retries })).retries
  }
  expect(good.send).toHaveBeenCalledTimes(1)
  expect(bad.send).toHaveBeenCalledTimes(MOST_FAILURES)
  expect(new Set(bad.send.mock.calls.flat()).size).toBe(1)
  expect(now).toBeGreaterThan(2.5 * DAY)
  expect(now).toBeLessThan(3.5 * DAY)
})

test('what the allowance does not cover stays owed, and is not counted as a failure', async () => {
  const { retries } = await attempt([to('a'), to('b'), to('c')], { calls: 2 })
  expect(retries).toEqual({ c: { at: 0, failures: 0 } })
})

test('a sender that throws is retried alone', async () => {
  const broken = { key: 'broken', send: () => Promise.reject(new Error('secret')) }
  const { retries, setbacks } = await attempt([broken, to('fine')])
  expect(Object.keys(retries)).toEqual(['broken'])
  expect(JSON.stringify(setbacks)).not.toContain('secret')
})

test('a receiver cannot put a retry off for more than a day', async () => {
  const greedy = to('greedy', { reason: 'Busy.', final: false, retryAfterMs: 400 * DAY })
  expect((await attempt([greedy])).retries.greedy.at).toBe(DAY)
})

test('Retry-After is read as seconds or as a date', () => {
  expect(retryAfterMs('1.5', 0)).toBe(1500)
  expect(retryAfterMs('Thu, 01 Jan 1970 00:01:00 GMT', 0)).toBe(60_000)
  expect(retryAfterMs('soon', 0)).toBeUndefined()
})
