import { expect, test } from 'vitest'
import { openLeague } from '../leagues/scene.ts'
import { MINUTE, useScene } from '../notify/scene.ts'
import { accepted } from '../support/client.ts'
import { RACE } from '../tables/toy-table.ts'

const scene = useScene({ variables: { CALL_LIMIT: '', BOT_MOVES: '' } })

test("a sweep runs two jobs, and bots' jobs take none of their places", async () => {
  const { server } = scene
  const { ann, ben } = await scene.race()
  const bots = await server.game({ ...RACE, seats: ['bot', 'bot'] })
  for (let count = 0; count < 3; count++) await server.game({ ...RACE, seats: [ann, ben] })
  await server.sql("update jobs set due_at = 0 where id like 'bot:%'")
  await scene.later(MINUTE)
  expect(await ann.mail()).toHaveLength(2)
  expect((await server.guest.table(bots)).version).toBe(3)
  await scene.later(MINUTE)
  expect(await ann.mail()).toHaveLength(3)
})

test("a league's round is made a few games at a time", async () => {
  const { server } = scene
  const { organiser, path } = await openLeague(server, { format: 'swiss' }, 6)
  accepted(await organiser.post(`${path}/start`))
  await server.settled()
  const games = async () => accepted(await organiser.get(path)).rounds[0].games
  expect(await games()).toHaveLength(4)
  await scene.later(MINUTE)
  expect(await games()).toHaveLength(6)
})
