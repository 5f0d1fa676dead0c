import { DAY, useScene } from '../../notify/scene.ts'
import { accepted } from '../../support/client.ts'
import { mailedPlayer } from '../../support/mail.ts'

export function threeDays(onTimeout = 'decide') {
  return { kind: 'per-turn', days: 3, onTimeout, holidayDays: 7 }
}

/** "Reminder", "Your turn" and so on: how the subject of each mail so far begins. */
export async function subjects(player) {
  return (await player.mail()).map(({ subject }) => subject.split(':')[0])
}

export async function act(player, id, what, body = {}) {
  return accepted(await player.post(`/api/games/${id}/${what}`, body))
}

export function useClockScene(options = {}) {
  const scene = useScene(options)

  /** Ann is to move, the start has been announced to nobody, and the clock is running. */
  async function race(clock = threeDays(), plan = {}) {
    const ann = await mailedPlayer(scene.server, 'Ann')
    const ben = await mailedPlayer(scene.server, 'Ben')
    const seats = [ann, ben]
    const id = await scene.server.game({ game: 'toy', scenario: 'race', seats, clock, ...plan })
    await scene.server.sql("delete from jobs where id like 'turn:%'")
    return { ann, ben, id }
  }

  /** The same, three days on: Ann is out of time. */
  async function lateRace(onTimeout = 'decide', plan = {}) {
    const table = await race(threeDays(onTimeout), plan)
    await scene.later(3 * DAY)
    return table
  }

  return { scene, race, lateRace }
}
