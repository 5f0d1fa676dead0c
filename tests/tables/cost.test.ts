import { expect, test } from 'vitest'
import { toySite } from './toy-table.ts'

const site = toySite()

test('a move takes two round trips and writes two rows', async () => {
  const table = await site.ann.table(await site.race())
  const cost = await site.server.costOf(() => site.ann.move(table, 'walk'))
  expect(cost).toMatchObject({ roundTrips: 2, rowsWritten: 2 })
})

test('a hand-over to a player without notices costs no more than a move', async () => {
  const table = await site.ann.table(await site.race())
  const cost = await site.server.costOf(() => site.ann.move(table, 'end'))
  expect(cost).toMatchObject({ roundTrips: 2, rowsWritten: 2 })
})

test('reading writes nothing, and an unchanged game answers 304 from one query', async () => {
  const { ann, bob, server } = site
  const path = `/api/games/${await site.race()}`
  const { etag } = (await ann.get(path)).headers
  const again = (player) => player.get(path, { 'if-none-match': `W/${etag}` })
  const cost = await server.costOf(async () => expect((await again(ann)).status).toBe(304))
  expect(cost).toMatchObject({ roundTrips: 1, rowsWritten: 0 })
  expect(cost.queries[0]).not.toContain('"position"')
  expect((await again(bob)).status).toBe(200)

  await bob.send('PATCH', '/api/me', { name: 'Robert' })
  expect((await again(ann)).body.seats[1].name).toBe('Robert')
})

test('a move and "my games" read no more rows among 2,000 games and entries', async () => {
  const { server } = site
  const player = await server.player('Dee')
  const id = await server.game({ game: 'toy', scenario: 'race', seats: [player, site.bob] })
  const work = async () => {
    await player.play(id, 'walk')
    await player.get('/api/me')
  }
  // Rows on either side of the wanted ones, since a range scan reads one past its end.
  const crowd = async (prefix: string, count: number) => {
    const numbers = `with recursive n(i) as (select 1 union all select i + 1 from n where i < ${count})`
    const key = `'${prefix}' || i`
    await server.sql(
      `${numbers} insert into games select ${key}, status, version, revision, updated_at, sealed,
        charter, progress, position, host_id from n, games where id = ?`,
      id,
    )
    await server.sql(
      `${numbers} insert into seats (game_id, seat, kind, player_id) select ${key}, 0, 'player', ${key} from n`,
    )
    await server.sql(`${numbers} insert into entries select ${key}, 0, '{}' from n`)
  }
  await crowd('~', 1)
  const few = await server.costOf(work)
  await crowd('m', 2000)
  expect((await server.costOf(work)).rowsRead).toBe(few.rowsRead)
})
