import { afterAll, beforeAll } from 'vitest'
import type { Client } from '../support/client.ts'
import { type ServerOptions, TestServer } from '../support/server.ts'

export const RACE = { game: 'toy', scenario: 'race' }
export const CROSSING = { game: 'ferry', scenario: 'crossing' }

/** A server with the toy games and three players, for the tests of one file. */
export function toySite(options: ServerOptions = {}) {
  const server = new TestServer({ toys: true, ...options })
  const site = {
    server,
    ann: null as Client,
    bob: null as Client,
    cat: null as Client,
    /** Ann is the hare and moves first. */
    race: (seed = 1) => server.game({ ...RACE, seats: [site.ann, site.bob], seed }),
    crossing: () => server.game({ ...CROSSING, seats: [site.ann, site.bob, site.cat] }),
    async playOut(id: string) {
      while ((await site.ann.autoplay(id)).status === 'playing') await site.bob.autoplay(id)
      await server.settled()
      return site.ann.table(id)
    },
  }
  beforeAll(async () => {
    await server.start()
    site.ann = await server.player('Ann')
    site.bob = await server.player('Bob')
    site.cat = await server.player('Cat')
  })
  afterAll(() => server.stop())
  return site
}

export function refusal(status: number, code: string) {
  return { status, body: { status, code } }
}
