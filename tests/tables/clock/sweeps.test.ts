import { describe, expect, test } from 'vitest'
import { games } from '../../../worker/games/index.ts'
import { DAY, HOUR, MINUTE, START } from '../../notify/scene.ts'
import { mailedPlayer } from '../../support/mail.ts'
import { CROSSING, RACE, refusal } from '../toy-table.ts'
import { act, subjects, threeDays, useClockScene } from './clocked.ts'

const { scene, race, lateRace } = useClockScene()
const NOT_ALLOWED = refusal(409, 'not-allowed')
const deadlines = ({ clock }) => clock.seats.map(({ deadline }) => deadline)

/** Three sweeps at once, and one more after them. */
async function crowdedSweep(time) {
  scene.now += time
  await scene.server.setClock(scene.now)
  await Promise.all([0, 1, 2].map(() => scene.server.sweep(scene.now)))
  await scene.server.sweep(scene.now)
}

describe('a clock', () => {
  test('is chosen with the game, starts with it, and is refused when it makes no sense', async () => {
    const [ann, ben] = [await scene.server.player('Ann'), await scene.server.player('Ben')]
    const plan = { ...RACE, seats: ['me', 'open'] }
    const open = await ann.create({ ...plan, clock: { kind: 'per-turn', days: 3 } })
    expect(open.clock).toEqual({ setting: threeDays(), pausedUntil: null, seats: [] })
    await scene.later(9 * DAY)
    expect(deadlines(await ben.join(open))).toEqual([START + 12 * DAY, null])
    expect((await ann.create(plan)).clock).toBeNull()
    const bad = await ann.post('/api/games', { ...plan, clock: { kind: 'per-turn', days: 0 } })
    expect(bad.body.detail).toBe('"clock.days": Expected 1 to 30 whole days.')
  })

  test('sends each reminder and the time-out once, under overlapping sweeps', async () => {
    const { ann, ben, id } = await race()
    const heard = []
    for (const [step, news] of [
      [36 * HOUR - MINUTE, []],
      [MINUTE, ['Reminder']],
      [30 * HOUR - MINUTE, []],
      [MINUTE, ['Last reminder']],
      [6 * HOUR - MINUTE, []],
      [MINUTE, ['Your time ran out']],
      [30 * DAY, []],
    ]) {
      await crowdedSweep(step)
      heard.push(...news)
      expect(await subjects(ann)).toEqual(heard)
    }
    expect((await ann.mail())[1].text).toContain('about 6 hours left')
    expect(await subjects(ben)).toEqual(['A player is out of time'])
    expect(await ann.table(id)).toMatchObject({ version: 0, status: 'playing' })
    expect(await scene.jobs()).toEqual([])
  })

  test('rings nothing twice when a job is run again after a crash', async () => {
    const { ann } = await race()
    const [job] = await scene.jobs()
    await scene.later(36 * HOUR)
    const insert = 'insert into jobs (id, job, due_at, first_due_at) values (?, ?, ?, ?)'
    await scene.server.sql(insert, job.id, job.job, job.due_at, job.due_at)
    await scene.later(MINUTE)
    expect(await subjects(ann)).toEqual(['Reminder'])
    expect(await scene.jobs()).toHaveLength(1)
  })

  test('follows the turn, which the mail dates, and reminds nobody who has moved', async () => {
    const { ann, ben, id } = await race()
    await scene.later(DAY)
    expect(deadlines(await ann.play(id, 'end'))).toEqual([null, START + 4 * DAY])
    await scene.later(12 * HOUR)
    await scene.later(DAY)
    expect(await subjects(ann)).toEqual([])
    expect(await subjects(ben)).toEqual(['Your turn', 'Reminder'])
    expect((await ben.mail())[0].text).toContain('Move by Mon, 14 Jan 2030 12:00 UTC.')
  })

  test('puts the nearest deadline first in "my games"', async () => {
    const ann = await scene.server.player('Ann')
    const ids = []
    for (const days of [null, 9, 2]) {
      const clock = days && { kind: 'per-turn', days }
      ids.unshift((await ann.create({ ...RACE, seats: ['me', 'bot'], clock })).id)
      await scene.later(MINUTE)
    }
    expect((await ann.get('/api/me')).body.games.map(({ id }) => id)).toEqual(ids)
  })

  test('adds nothing to the cost of a move or a hand-over', async () => {
    const { ann, id } = await race()
    const table = await ann.table(id)
    await scene.later(HOUR)
    const move = await scene.server.costOf(() => ann.move(table, 'walk'))
    expect(move).toMatchObject({ roundTrips: 2, rowsWritten: 2 })
    const handOver = await scene.server.costOf(() => ann.play(id, 'end'))
    expect(handOver.rowsWritten).toBeLessThanOrEqual(12)
    expect(await scene.jobs()).toHaveLength(1)
  })

  test('costs a sweep no more rows among 20,000 running clocks than among 100', async () => {
    const crowd = (prefix, count) =>
      scene.server.sql(
        `with recursive n(i) as (select 1 union all select i + 1 from n where i < ${count})
         insert into jobs (id, job, due_at, first_due_at)
         select 'clock:${prefix}' || i, '{}', ${START + 99 * DAY} + i, 0 from n`,
      )
    const { id } = await race(threeDays(), { id: 'm'.repeat(16) })
    await scene.server.game({ ...RACE, seats: ['open', 'open'], id: `${id}z` })
    await crowd('x', 100)
    const few = await scene.server.costOf(() => scene.later(36 * HOUR))
    await crowd('y', 20_000)
    const many = await scene.server.costOf(() => scene.later(30 * HOUR))
    expect(many.rowsWritten).toBeGreaterThan(0)
    expect(many.rowsRead).toBeLessThanOrEqual(few.rowsRead)
  })
})

describe('a time-out', () => {
  test('has the bot play one turn, once, and tells whoever is next', async () => {
    const { ann, ben, id } = await race(threeDays('bot'))
    await crowdedSweep(3 * DAY)
    const table = await ben.table(id)
    expect(table).toMatchObject({ version: 3, waitingOn: [1], seats: [{ kind: 'player' }, {}] })
    expect(deadlines(table)).toEqual([null, START + 6 * DAY])
    expect(await subjects(ann)).toEqual(['Your time ran out'])
    expect(await subjects(ben)).toEqual(['Your turn'])
    expect(deadlines(await ben.play(id, 'end'))).toEqual([START + 6 * DAY, null])
  })

  test('answers an interruption by the default standing order', async () => {
    const { ann, ben, id } = await race(threeDays('bot'))
    for (const [length, places] of [
      [3, 3],
      [4, 3],
    ]) {
      const state = await scene.server.stateOf(id)
      const stack = [...state.stack, { step: 'trip', data: { length } }]
      await scene.server.setState(id, { ...state, stack, hands: [[], ['trip']] })
      await ben.put(`/api/games/${id}/orders`, { pace: 'ask' })
      await scene.later(3 * DAY)
      expect(await ann.table(id)).toMatchObject({ waitingOn: [0], view: { places: [places, 0] } })
    }
  })

  test('forfeits without anyone claiming, once', async () => {
    const { ben, id } = await race(threeDays('forfeit'))
    await crowdedSweep(3 * DAY)
    expect(await ben.table(id)).toMatchObject({ version: 2, result: { winners: [1] } })
    expect(await subjects(ben)).toEqual(['Game over'])
  })

  test("gives a late team-mate's seat to the bot, and the team plays on", async () => {
    const seats = await Promise.all(['A', 'B', 'C'].map((name) => scene.server.player(name)))
    const id = await scene.server.game({ ...CROSSING, seats, clock: threeDays('forfeit') })
    await seats[0].play(id, 'rest-0')
    await scene.later(3 * DAY)
    const table = await seats[0].table(id)
    expect(table.seats.map(({ kind }) => kind)).toEqual(['player', 'bot', 'player'])
    expect(table.waitingOn).toEqual([2])
  })

  test.each(['a player', 'the bot'])(
    'of every side at once, with %s as team-mate, is void',
    async (mate) => {
      const [a, b, c] = await Promise.all(['A', 'B', 'C'].map((name) => scene.server.player(name)))
      const seats = [a, mate === 'the bot' ? 'bot' : b, c]
      const id = await scene.server.game({ ...CROSSING, seats, clock: threeDays('forfeit') })
      const state = await scene.server.stateOf(id)
      await scene.server.setState(id, { ...state, stack: [{ step: 'hail' }] })
      await scene.server.settled()
      await scene.server.sql("delete from jobs where id like 'bot:%'")
      await crowdedSweep(3 * DAY)
      expect((await a.table(id)).result).toMatchObject({ outcome: 'abandoned', winners: [] })
    },
  )

  test('can be claimed by another player, and no sooner', async () => {
    const { ann, ben, id } = await race()
    const claim = (player) => player.post(`/api/games/${id}/timeout`, { seat: 0, action: 'claim' })
    expect(await claim(ben)).toMatchObject(NOT_ALLOWED)
    await scene.later(3 * DAY)
    expect(await claim(ann)).toMatchObject(NOT_ALLOWED)
    expect(await claim(await scene.server.player('Cy'))).toMatchObject(refusal(403, 'not-seated'))
    expect((await claim(ben)).body.result.winners).toEqual([1])
  })

  test('can be waited out, and the late player may still move', async () => {
    const { ann, ben, id } = await lateRace()
    const waited = await act(ben, id, 'timeout', { seat: 0, action: 'wait' })
    expect(waited).toMatchObject({ version: 0, clock: { seats: [{ outOfTime: false }, {}] } })
    await scene.later(2 * DAY)
    expect(await subjects(ann)).toEqual(['Your time ran out', 'More time', 'Your time ran out'])
    expect((await ann.play(id, 'end')).clock.seats[0].outOfTime).toBe(false)
  })

  test('lets the others seat the bot, whose move reaches them', async () => {
    const { ben, id } = await lateRace()
    await act(ben, id, 'timeout', { seat: 0, action: 'bot' })
    await scene.later(MINUTE)
    expect((await ben.table(id)).waitingOn).toEqual([1])
    expect(await subjects(ben)).toContain('Your turn')
  })

  test("voids the others' link for a substitute when the player is back", async () => {
    const { ann, ben, id } = await lateRace()
    const { seatLinks } = await act(ben, id, 'timeout', { seat: 0, action: 'substitute' })
    const code = seatLinks[0].url.split('#code=')[1]
    expect((await act(scene.server.guest, id, 'substitute/preview', { code })).seat).toBe(0)
    await ann.play(id, 'end')
    await ben.play(id, 'end')
    await scene.later(3 * DAY)
    const cy = await scene.server.player('Cy')
    const late = await cy.post(`/api/games/${id}/substitute`, { code })
    expect(late).toMatchObject(refusal(403, 'bad-invite'))
  })

  test.each(games.map((game) => [game.id, game]))(
    'moves %s on, and can be voided',
    async (_, game) => {
      const scenario = game.scenarios.find(({ players }) => players.max > 1)
      const names = ['Ann', 'Ben', 'Cy'].slice(0, Math.max(2, scenario.players.min))
      const seats = await Promise.all(names.map((name) => scene.server.player(name)))
      const plan = { game: game.id, scenario: scenario.id, seats, clock: threeDays('bot') }
      const id = await scene.server.game(plan)
      await scene.later(3 * DAY)
      const isLate = ({ clock }) => clock.seats.some(({ outOfTime }) => outOfTime)
      for (let sweeps = 0; sweeps < 5 && isLate(await seats[0].table(id)); sweeps++) {
        await scene.later(MINUTE)
      }
      const table = await seats[0].table(id)
      expect(table.latest.kind).toBe('bot')
      expect(isLate(table)).toBe(false)
      for (const player of seats) await act(player, id, 'proposal', { kind: 'void' })
      expect((await seats[0].table(id)).result.outcome).toBe('abandoned')
    },
  )
})

describe('holidays and pauses', () => {
  test('a holiday moves the deadline and the ETag, but not the version, and has a limit', async () => {
    const { ann, ben, id } = await race()
    const { etag } = (await ben.get(`/api/games/${id}`)).headers
    await act(ann, id, 'holiday', { days: 5 })
    await scene.later(MINUTE)
    await act(ann, id, 'holiday', { days: 5 })
    const { body } = await ben.get(`/api/games/${id}`, { 'if-none-match': etag })
    expect(body.version).toBe(0)
    expect(body.clock.seats[0]).toMatchObject({ deadline: START + 8 * DAY, holidayDaysLeft: 2 })
    await scene.later(5 * DAY)
    expect(await subjects(ann)).toEqual([])
    expect(await ann.post(`/api/games/${id}/holiday`, { days: 3 })).toMatchObject(NOT_ALLOWED)
    await scene.later(3 * DAY)
    expect(await subjects(ann)).toEqual(['Your time ran out'])
    expect(await ann.post(`/api/games/${id}/holiday`, { days: 1 })).toMatchObject(NOT_ALLOWED)
  })

  test('a pause takes everyone, ends by itself, and cannot be renewed by one', async () => {
    const { ann, ben, id } = await race(threeDays('forfeit'))
    const pause = { kind: 'pause', days: 10 }
    expect((await act(ann, id, 'proposal', pause)).clock.pausedUntil).toBeNull()
    expect(await subjects(ben)).toEqual(['A proposal'])
    expect(deadlines(await act(ben, id, 'proposal', pause))).toEqual([START + 13 * DAY, null])
    await scene.later(13 * DAY - MINUTE)
    expect((await act(ann, id, 'proposal', pause)).status).toBe('playing')
    await scene.later(MINUTE)
    expect((await ann.table(id)).result.winners).toEqual([1])
  })

  test('anyone may end a pause, and the alarms come forward again', async () => {
    const { ann, ben, id } = await race()
    for (const player of [ann, ben]) await act(player, id, 'proposal', { kind: 'pause', days: 20 })
    await scene.later(2 * DAY)
    expect(deadlines((await ben.delete(`/api/games/${id}/pause`)).body)[0]).toBe(START + 5 * DAY)
    await scene.later(36 * HOUR)
    expect(await subjects(ann)).toEqual(['Paused', 'The clocks run again', 'Reminder'])
  })
})

describe('a decision is announced when it reaches a player by', () => {
  const turns = async (player) => (await subjects(player)).filter((is) => is === 'Your turn')

  test("the game's start, and by a move", async () => {
    const ann = await mailedPlayer(scene.server, 'Ann')
    const ben = await mailedPlayer(scene.server, 'Ben')
    const { id } = await ben.join(await ann.create({ ...RACE, seats: ['me', 'open'] }))
    expect([await turns(ann), await turns(ben)]).toEqual([['Your turn'], []])
    await ann.play(id, 'end')
    expect(await turns(ben)).toHaveLength(1)
  })

  test('a bot', async () => {
    const ann = await mailedPlayer(scene.server, 'Ann')
    await ann.create({ ...RACE, seats: ['bot', 'me'] })
    expect(await turns(ann)).toHaveLength(1)
  })

  test('a time-out', async () => {
    const { ben } = await lateRace('bot')
    expect(await turns(ben)).toHaveLength(1)
  })

  test('a substitution', async () => {
    const { ann, id } = await race()
    const cy = await mailedPlayer(scene.server, 'Cy')
    const { seatLinks } = await act(ann, id, 'hand-over', { seat: 0, to: 'substitute' })
    await act(cy, id, 'substitute', { code: seatLinks[0].url.split('#code=')[1] })
    expect(await turns(cy)).toHaveLength(1)
  })
})
