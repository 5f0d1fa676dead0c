import { expect, test } from 'vitest'
import { DAY, HOUR, MINUTE, START, useScene } from '../notify/scene.ts'

const scene = useScene()

function addJobs(count, job, dueAt) {
  return scene.server.sql(
    `with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ?1)
     insert into jobs (id, job, due_at, first_due_at) select ?3 || '-' || n, ?2, ?3, ?3 from numbers`,
    count,
    JSON.stringify(job),
    dueAt,
  )
}

const message = (fields) => ({
  kind: 'message',
  id: 'reminder',
  type: 'game.reminder',
  title: 'A day is left.',
  lines: [],
  path: '/',
  ...fields,
})

test('sweeps at once send one notice on each channel', async () => {
  const { ann, ben } = await scene.race()
  const hook = await scene.hook(ann)
  for (let count = 0; count < 5; count++) {
    await scene.server.game({ game: 'toy', scenario: 'race', seats: [ann, ben] })
  }
  await Promise.all([1, 2, 3, 4].map(() => scene.server.sweep(START)))
  await scene.later(DAY)
  expect(hook.requests).toHaveLength(5)
  expect(new Set(hook.requests.map((request) => request.json().data.gameId)).size).toBe(5)
  expect(await ann.mail()).toHaveLength(5)
})

test('a sweep leaves alone a job whose receiver is still being waited for', async () => {
  const { ann, ben, id } = await scene.race()
  const hook = await scene.hook(ben, 'hang')
  await ann.play(id, 'end')
  await expect.poll(() => hook.requests.length).toBe(1)
  await scene.server.sweep(START + 30_000)
  expect(hook.requests).toHaveLength(1)
  await hook.close()
})

test('a job whose claim is lost is run when the lease ends', async () => {
  const { ann, ben, id } = await scene.race()
  await scene.server.setFaults({ match: '^update "jobs"', when: 'after', times: 1 })
  await ann.play(id, 'end')
  await scene.later(MINUTE - 1)
  expect(await ben.mail()).toEqual([])
  await scene.later(1)
  expect(await ben.mail()).toHaveLength(1)
})

test('a job that is lost again is left for longer, and lets the others by', async () => {
  const { ann, ben, id } = await scene.race()
  await scene.server.setFaults({ match: '^update "jobs"', when: 'after', times: 2 })
  await ann.play(id, 'end')
  await scene.later(MINUTE)
  await addJobs(1, message({ playerIds: [ann.id] }), START + MINUTE)
  await scene.later(MINUTE)
  expect(await ann.mail()).toHaveLength(1)
  expect(await ben.mail()).toEqual([])
  await scene.later(MINUTE)
  expect(await ben.mail()).toHaveLength(1)
})

test('a job that fails is tried again, and a closing write that is lost sends nothing twice', async () => {
  const { ann, ben, id } = await scene.race()
  const hook = await scene.hook(ben)
  await scene.server.setFaults(
    { match: 'from "push_keys"', when: 'before', times: 1 },
    { match: '^delete from "jobs"', when: 'before', times: 1 },
  )
  await ann.play(id, 'end')
  expect(await ben.mail()).toEqual([])
  await scene.later(MINUTE)
  await scene.later(HOUR)
  expect(await ben.mail()).toHaveLength(1)
  expect(hook.requests).toHaveLength(1)
  expect(await scene.jobs()).toEqual([])
})

test('a job of a kind that this release does not know is kept, and holds up no other', async () => {
  const { ann } = await scene.race()
  await addJobs(1, { kind: 'from-the-future' }, START - 1)
  await addJobs(1, message({ playerIds: [ann.id] }), START)
  await scene.later(0)
  expect(await ann.mail()).toHaveLength(1)
  expect(await scene.jobs()).toMatchObject([{ attempts: 1 }])
})

test('a message reaches its players, and the table’s webhook if it names the group', async () => {
  const { ann, ben, id } = await scene.race()
  const table = await scene.receiver()
  await ann.put(`/api/games/${id}/webhook`, { url: table.url })
  await addJobs(1, message({ playerIds: [ann.id], gameId: id }), START)
  await addJobs(1, message({ playerIds: [], groupId: id }), START - 1)
  await scene.later(0)
  expect((await ann.mail())[0].text).toContain(`/games/${id}#key=`)
  expect(await ben.mail()).toEqual([])
  expect(table.requests.map((request) => request.json().type)).toEqual(['game.reminder'])
})

test('each sweep stays within 50 calls, and together they send everything once', async () => {
  const { ann, ben } = await scene.race()
  const { url, requests } = await scene.receiver()
  for (const player of [ann, ben]) {
    for (const path of [1, 2, 3]) await player.post('/api/me/webhooks', { url: url + path })
  }
  await addJobs(8, message({ playerIds: [ann.id, ben.id] }), START)
  while ((await scene.jobs()).length > 0) {
    const before = requests.length
    const { roundTrips } = await scene.server.costOf(() => scene.server.sweep(START))
    expect(roundTrips + requests.length - before).toBeLessThanOrEqual(50)
  }
  expect(new Set(requests.map(({ headers }) => headers['webhook-id'])).size).toBe(48)
  expect(requests).toHaveLength(48)
  expect(await ann.mail()).toHaveLength(8)
})

test('a hand-over writes 6 rows, or 9 if its mail waits ten minutes', async () => {
  const { ann, ben, id } = await scene.race()
  await Promise.all([ann, ben].map((player) => scene.hook(player)))
  const LOCAL_MAILBOX_ROWS = 2
  const handOver = async (player) => {
    const { rowsWritten } = await scene.server.costOf(async () => {
      await player.play(id, 'end')
      await scene.server.settled()
      await scene.server.sweep(START + 10 * MINUTE)
    })
    return rowsWritten - LOCAL_MAILBOX_ROWS
  }
  expect(await handOver(ann)).toBe(6)
  expect(await handOver(ben)).toBe(9)
  expect(await ann.mail()).toHaveLength(1)
})

test('a sweep reads no more rows for the jobs that are not due', async () => {
  const rowsRead = async () => (await scene.server.costOf(() => scene.server.sweep(START))).rowsRead
  await addJobs(10, message({ playerIds: [] }), START + DAY)
  const few = await rowsRead()
  await addJobs(5000, message({ playerIds: [] }), START + 2 * DAY)
  expect(await rowsRead()).toBe(few)
})
