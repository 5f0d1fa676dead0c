import { beforeAll, expect, test } from 'vitest'
import type { Job } from '../../worker/jobs/job.ts'
import { CROSSING, RACE, toySite } from './toy-table.ts'

const site = toySite()

beforeAll(async () => {
  await site.server.sql("update players set email = id || '@example.org'")
})

/** A trigger keeps each job that is added, since the outbox forgets those that it has run. */
async function jobsOf(id: string): Promise<Job[]> {
  const rows = await site.server.sql('select job from added_jobs order by rowid')
  return rows.map(({ job }) => JSON.parse(job)).filter(({ gameId }) => gameId === id)
}

async function watchJobs() {
  await site.server.sql('create table if not exists added_jobs (job text)')
  await site.server.sql(`create trigger if not exists watch after insert on jobs
    begin insert into added_jobs values (new.job); end`)
}

test('the start, each hand-over and the end add one job each, and other moves none', async () => {
  const { ann, bob } = site
  await watchJobs()
  const { id } = await bob.join(await ann.create({ ...RACE, seats: ['me', 'open'] }))
  await ann.play(id, 'walk', 'end')
  await bob.play(id, 'walk', 'walk', 'end')
  await ann.post(`/api/games/${id}/resign`)
  expect(await jobsOf(id)).toMatchObject([
    { kind: 'turn', version: 0, seats: [0] },
    { kind: 'turn', version: 2, seats: [1] },
    { kind: 'turn', version: 5, seats: [0] },
    { kind: 'finished', version: 6 },
  ])
})

test('a hand-over adds no job for a player whom no notice can reach, until one can', async () => {
  const { ann, server } = site
  await watchJobs()
  const dee = await server.player('Dee')
  const id = await server.game({ ...RACE, seats: [ann, dee] })
  await ann.play(id, 'end')
  await dee.play(id, 'end')
  await server.sql("update players set email = 'dee@example.org' where id = ?", dee.id)
  await ann.play(id, 'end')
  expect(await jobsOf(id)).toMatchObject([
    { version: 0, seats: [0] },
    { version: 2, seats: [0] },
    { version: 3, seats: [1] },
  ])
})

test('someone who plays both sides is never told of their own move', async () => {
  await watchJobs()
  const { id } = await site.ann.create({ ...RACE, seats: ['me', 'me'] })
  await site.ann.play(id, 'end', 'end')
  expect(await jobsOf(id)).toEqual([])
})

test('a team-mate is told once a turn, and again if it is left to them after they came', async () => {
  const { ann, bob, cat, server } = site
  await watchJobs()
  const id = await server.game({ ...CROSSING, seats: [ann, bob, cat] })
  await ann.play(id, 'row-0', 'pull-1', 'row-0', 'pull-1')
  await bob.play(id, 'row-1', 'pull-1')
  await ann.play(id, 'rest-0')
  await bob.play(id, 'rest-1')
  await cat.play(id, 'ebb')
  await ann.play(id, 'rest-0')
  expect(await jobsOf(id)).toMatchObject([
    { version: 0, seats: [0, 1] },
    { version: 6, seats: [0] },
    { version: 7, seats: [1] },
    { version: 8, seats: [2] },
    { version: 9, seats: [0, 1] },
  ])
})

test("a bot's turn is played without being asked for, and handed back", async () => {
  await watchJobs()
  const { id } = await site.ann.create({ ...RACE, seats: ['me', 'bot'] })
  await site.server.setState(id, { ...(await site.server.stateOf(id)), places: [0, -20] })
  await site.ann.play(id, 'end')
  await site.server.settled()
  expect((await site.ann.table(id)).waitingOn).toEqual([0])
  expect((await jobsOf(id)).slice(-2)).toMatchObject([{ kind: 'bot' }, { kind: 'turn' }])
})
