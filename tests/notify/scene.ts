import { afterAll, afterEach, beforeAll, beforeEach } from 'vitest'
import { accepted } from '../support/client.ts'
import { mailedPlayer } from '../support/mail.ts'
import { startReceiver } from '../support/receiver.ts'
import { startServer } from '../support/server.ts'

export const MINUTE = 60_000
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR
export const START = Date.parse('2030-01-10T12:00:00Z')

/** One server for a file. Each test starts with an empty outbox and the clock stopped at START. */
export function useScene(options = {}) {
  const receivers = []
  const scene = {
    server: null,
    now: START,

    /** Moves the clock on, and sweeps. */
    async later(time) {
      await scene.server.settled()
      scene.now += time
      await scene.server.setClock(scene.now)
      await scene.server.sweep(scene.now)
    },

    /** A race in which Ann is to move, and whose start has been announced to nobody. */
    async race(plan = {}, names = ['Ann', 'Ben']) {
      const [ann, ben] = await Promise.all(names.map((name) => mailedPlayer(scene.server, name)))
      const id = await scene.server.game({
        game: 'toy',
        scenario: 'race',
        seats: [ann, ben],
        ...plan,
      })
      await scene.server.sql('delete from jobs')
      return { ann, ben, id }
    },

    async receiver(...answers) {
      const receiver = await startReceiver(...answers)
      receivers.push(receiver)
      return receiver
    },

    /** Gives the player a webhook whose receiver answers so, and then 200. */
    async hook(player, ...answers) {
      const receiver = await scene.receiver(...answers)
      return {
        ...receiver,
        ...accepted(await player.post('/api/me/webhooks', { url: receiver.url })),
      }
    },

    async jobs() {
      await scene.server.settled()
      return scene.server.sql('select * from jobs')
    },
  }

  beforeAll(async () => {
    scene.server = await startServer({ toys: true, ...options })
  })
  beforeEach(async () => {
    scene.now = START
    await scene.server.setClock(START)
  })
  afterEach(async () => {
    await scene.server.settled()
    await scene.server.setFaults()
    await scene.server.sql('delete from jobs')
    await Promise.all(receivers.splice(0).map((receiver) => receiver.close()))
  })
  afterAll(() => scene.server.stop())
  return scene
}
