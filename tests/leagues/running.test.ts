import { afterEach, expect, test } from 'vitest'
import { SELF_HOSTED } from '../../cli/runtime.ts'
import { accepted } from '../support/client.ts'
import { mailedPlayer, mailTo } from '../support/mail.ts'
import { startReceiver } from '../support/receiver.ts'
import { refusal, toySite } from '../tables/toy-table.ts'
import { catchUp, DAY, openLeague, scores } from './scene.ts'

const { server } = toySite()
afterEach(async () => {
  await server.setClock(null)
  await server.settled()
  await server.sql('delete from jobs')
})

const gamesOf = async ({ id }) =>
  (await server.sql("select id from games where charter ->> 'league' = ?", id))
    .map((game) => game.id)
    .sort()
const listed = ({ rounds }) => rounds.flatMap(({ games }) => games.map(({ id }) => id)).sort()

async function drain(until?: number) {
  await server.settled()
  const time = until ?? Date.now()
  // On a running clock, a job that a sweep adds can fall due a millisecond after `time`.
  await server.setClock(time)
  const due = 'select id from jobs where due_at <= ?'
  while ((await server.sql(due, time)).length > 0) await server.sweep(time)
  await server.setClock(null)
}

test.each(['before', 'after'] as const)(
  'a round started twice, with a crash %s a write half-way, has each game and notice once',
  async (when) => {
    const receiver = await startReceiver()
    const scene = await openLeague(server, { format: 'swiss' }, 20)
    for (const player of scene.players) {
      accepted(await player.post('/api/me/webhooks', { url: receiver.url }))
    }
    const crash = { match: 'insert into "games"', when, skip: 1, times: 1, message: 'It crashed.' }
    await server.setFaults(crash)
    const start = () => scene.organiser.post(`${scene.path}/start`)
    accepted(await start())
    await server.settled()
    expect(await server.setFaults()).toMatchObject([{ times: 0 }])
    expect(await gamesOf(scene)).toHaveLength(when === 'before' ? 16 : 20)
    for (const again of await Promise.all([start(), start()])) accepted(again)
    await drain(Date.now() + DAY / 24)

    const games = await gamesOf(scene)
    expect(games).toHaveLength(20)
    expect(listed(await scene.view())).toEqual(games)
    expect(receiver.requests.map((request) => request.json().data.gameId).sort()).toEqual(games)
    await receiver.close()
  },
)

test('two starts at once make one round', async () => {
  const scene = await openLeague(server, { format: 'swiss' }, 4)
  await Promise.all([1, 2, 3].map(() => scene.organiser.post(`${scene.path}/start`)))
  expect(await gamesOf(scene)).toHaveLength(4)
  expect((await scene.view()).log).toHaveLength(1)
})

test('a round of 256 starts within the limits of D1', async () => {
  const scene = await openLeague(server, { format: 'swiss' })
  const roster = Array.from({ length: 256 }, (_, n) => `P${n},p${n}@big.example`).join('\n')
  const costs = [await server.costOf(() => scene.organiser.post(`${scene.path}/roster`, roster))]
  costs.push(await server.costOf(() => scene.organiser.post(`${scene.path}/start`)))
  while ((await gamesOf(scene)).length < 256 && costs.length < 20) {
    costs.push(await server.costOf(() => server.sweep()))
  }
  const { games } = (await scene.view()).rounds[0]
  expect(games).toHaveLength(256)
  expect(new Set(games.map(({ players }) => players[0])).size).toBe(256)
  for (const { roundTrips, queries } of costs) {
    expect(roundTrips).toBeLessThanOrEqual(50)
    const statements = queries.flatMap((batch) => batch.split('; '))
    expect(Math.max(...statements.map((sql) => sql.split('?').length - 1))).toBeLessThanOrEqual(100)
  }
})

test('a silent player is shown as late, and then forfeits by the clock', async () => {
  const scene = await openLeague(server, { format: 'round-robin', gamesPerPairing: 1 }, 2)
  const [game] = (await scene.start()).rounds[0].games
  await server.setClock(Date.now() + 2 * DAY)
  const { entrants } = (await scene.view()).desk
  const late = entrants.filter(({ lateSince }) => lateSince).map(({ player }) => player.id)
  expect(late).toEqual([game.players[0]])
  expect(entrants.map(({ reachable }) => reachable)).toEqual([false, false])

  await drain(Date.now() + 4 * DAY)
  const league = await scene.view()
  expect(league.status).toBe('finished')
  expect(league.rounds[0].games[0].points).toEqual([0, 1])
})

test('a round ends on its last day, which an organiser can put off', async () => {
  const scene = await openLeague(server, { format: 'swiss', rounds: 2, daysPerTurn: null }, 2)
  const [{ games, endsAt }] = (await scene.start()).rounds
  await scene.player(games[0].players[0]).play(games[0].id, 'end')
  const second = scene.player(games[0].players[1])
  await second.move(
    await second.table(games[0].id),
    (await second.table(games[0].id)).prompt.choices[0].id,
  )

  const extended = await scene.act({ act: 'extend', endsAt: endsAt + DAY, reason: 'Holidays' })
  expect(extended.log.at(-1).text).toMatch(/^Olga extended round 1 to .* Reason: Holidays$/)
  await catchUp(server, endsAt)
  expect((await scene.view()).rounds).toHaveLength(1)

  await catchUp(server, endsAt + DAY)
  const { rounds } = await scene.view()
  expect(rounds).toHaveLength(2)
  expect(rounds[0].games).toMatchObject([
    { points: [0.5, 0.5], decided: 'unfinished' },
    { points: [0, 1], decided: 'unfinished' },
  ])
  expect((await server.guest.table(games[0].id)).result.outcome).toBe('draw')
})

test('an organiser adjudicates and corrects in public, and nobody else can', async () => {
  const scene = await openLeague(server, { format: 'knockout', gamesPerPairing: 1 }, 4)
  const [game] = (await scene.start()).rounds[0].games
  const [hare, hound] = game.players.map((id) => scene.player(id))
  const rule = (points) => ({ act: 'rule', gameId: game.id, points })
  const acts = `${scene.path}/acts`
  expect(await hare.post(acts, rule([1, 0]))).toMatchObject(refusal(403, 'not-organiser'))
  expect(await scene.organiser.post(acts, rule([5, 0]))).toMatchObject(refusal(400, 'malformed'))

  await scene.act(rule([1, 0]))
  expect((await hare.table(game.id)).result.winners).toEqual([0])
  await scene.act(rule([0, 1]))
  const seen = await scene.view(server.guest)
  expect(seen).toMatchObject({ desk: null, invite: null })
  expect(seen.log.slice(1).map(({ text }) => text)).toEqual([
    `Olga adjudicated a game of round 1: ${hare.name} 1, ${hound.name} 0.`,
    `Olga corrected a game of round 1 from ${hare.name} 1, ${hound.name} 0 to ${hare.name} 0, ${hound.name} 1.`,
  ])
  expect((await scene.playRound()).rounds[1].games[0].players).toContain(hound.id)
  expect(await scene.organiser.post(acts, rule([1, 0]))).toMatchObject(refusal(409, 'not-now'))
})

test('a seat link hands a place and its games to a substitute, once', async () => {
  const scene = await openLeague(server, { format: 'round-robin' }, 2)
  const [game] = (await scene.start()).rounds[0].games
  const [gone] = scene.players
  const { desk } = await scene.act({ act: 'seat-link', playerId: gone.id })
  const { code } = desk.entrants.find(({ player }) => player.id === gone.id).seatLink
  const substitute = await scene.enter('Sub', code)
  expect((await substitute.table(game.id)).you).toHaveLength(1)
  expect((await gone.table(game.id)).you).toEqual([])
  expect((await substitute.table(game.id)).latest.text).toContain('A substitute takes over')
  accepted(await substitute.post(`${scene.path}/join`, { invite: code }))
  await expect(scene.enter('Third', code)).rejects.toThrow(/bad-invite/)
  const league = await scene.playSeason()
  expect(scores(league)).toEqual({ P2: 2, Sub: 0 })
  expect(league.log.at(-1).text).toBe('Sub took the place of P1.')
})

test('a second organiser merges an entrant who came twice', async () => {
  const scene = await openLeague(server, { format: 'swiss', rounds: 2 }, 2)
  await scene.start()
  const again = await scene.enter('P1 again')
  const { code } = (await scene.act({ act: 'organiser-link' })).desk.organiserLink
  const helper = await scene.enter('Hal', code)
  accepted(await helper.post(`${scene.path}/join`, { invite: code }))
  const merge = { act: 'merge', playerId: scene.players[0].id, into: again.id }
  const league = accepted(await helper.post(`${scene.path}/acts`, merge))
  expect(scores(league)).toEqual({ P2: 0, 'P1 again': 0 })
  expect(league.log.at(-1).text).toBe('Hal merged the second entry P1 into P1 again.')
  expect((await again.table(league.rounds[0].games[0].id)).you).toHaveLength(1)
})

test('players who share a league merge only when it is over', async () => {
  const scene = await openLeague(server, { format: 'round-robin' }, 2)
  const [one, other] = scene.players
  const key = accepted(await other.post('/api/me/link')).url.split('#key=')[1]
  const merging = () => one.post('/api/sign-in', { key, merge: true })
  expect((await merging()).body.detail).toMatch(/unfinished league/)
  await scene.start()
  await scene.playSeason()
  accepted(await merging())
  expect((await scene.view()).champions).toEqual([{ id: other.id, name: 'P2' }])
})

test('the webhook hears the season, ratings follow it, and the next one promotes', async () => {
  const receiver = await startReceiver()
  const plan = { format: 'round-robin', divisionSize: 3, roundsAtOnce: 3, gamesPerPairing: 1 }
  const scene = await openLeague(server, plan, 6)
  accepted(await scene.organiser.put(`${scene.path}/webhook`, { url: receiver.url }))
  expect((await scene.start()).rounds.map(({ games }) => games.length)).toEqual([2, 2, 2])
  const { standings } = await scene.playSeason()
  await drain()
  const heard = (type) =>
    receiver.requests.map(({ json }) => json()).filter((news) => news.type === type)
  expect(heard('league.pairings')).toHaveLength(3)
  expect(heard('league.results').flatMap(({ data }) => data.results)).toHaveLength(6)
  expect(heard('league.finished')).toMatchObject([{ data: { champions: [standings[0].player] } }])
  await receiver.close()

  expect(standings.map(({ rank }) => rank)).toEqual([1, 2, 3, 1, 2, 3])
  expect(standings[0].rating).toBeGreaterThan(standings[2].rating)
  const { ratings } = accepted(await server.guest.get('/api/ratings/toy'))
  const { player, rating } = standings[0]
  expect(ratings).toContainEqual({ player, rating, games: 2 })

  const next = accepted(await scene.organiser.post(`${scene.path}/next`))
  expect(accepted(await scene.organiser.post(`${scene.path}/next`)).id).toBe(next.id)
  expect(next).toMatchObject({ name: 'Spring races, season 2', status: 'open' })
  accepted(await scene.organiser.delete(`/api/leagues/${next.id}/webhook`))
  const started = accepted(await scene.organiser.post(`/api/leagues/${next.id}/start`))
  const top = started.standings.filter(({ division }) => division === 1)
  expect(top.map((line) => line.player)).toEqual([0, 1, 3].map((at) => standings[at].player))
  expect(accepted(await scene.players[0].get('/api/me/leagues')).leagues).toHaveLength(2)
})

test('the export keeps names as text', async () => {
  const scene = await openLeague(server, { format: 'knockout' })
  for (const name of ['=HYPERLINK("x")', 'Zoë;@SUM(1), Jr']) await scene.enter(name)
  const { text, headers } = await server.guest.get(`${scene.path}/standings.csv`)
  expect(headers['content-type']).toBe('text/csv; charset=utf-8')
  expect(text.split('\r\n')).toEqual([
    '\ufeffRank,Name,Points,Games,Division,Rating,Status',
    `1,"'=HYPERLINK(""x"")",0,0,1,,entered`,
    `1,"Zoë;'@SUM(1), Jr",0,0,1,,entered`,
    '',
  ])
})

const DUEL = { format: 'round-robin', gamesPerPairing: 1 }

test('an organiser gives a late player more time on the clock', async () => {
  const scene = await openLeague(server, DUEL, 2)
  const [game] = (await scene.start()).rounds[0].games
  const deadline = async () => (await server.guest.table(game.id)).clock.seats[0].deadline
  const first = await deadline()
  const { log } = await scene.act({ act: 'more-time', playerId: game.players[0], days: 2 })
  expect(log.at(-1).text).toMatch(/^Olga gave P\d 2 more days to move\.$/)
  expect(await deadline()).toBe(first + 2 * DAY)
  await drain(first + DAY)
  expect((await scene.view()).status).toBe('playing')
  await drain(first + 2 * DAY)
  expect((await scene.view()).rounds[0].games[0].points).toEqual([0, 1])
})

test('no reminder, time-out or result is mailed to someone who has not accepted', async () => {
  const known = await mailedPlayer(server, 'Kim')
  const scene = await openLeague(server, { format: 'round-robin' })
  const roster = `Kim,${known.address}\nSid,sid@quiet.example`
  accepted(await scene.organiser.post(`${scene.path}/roster`, roster))
  await scene.start()
  for (const days of [0, 2, 4]) await drain(Date.now() + days * DAY)
  expect((await scene.view()).status).toBe('finished')
  for (const address of [known.address, 'sid@quiet.example']) {
    expect(await mailTo(server, address)).toHaveLength(1)
  }
})

test('a correction takes the game out of the ratings', async () => {
  const scene = await openLeague(server, { format: 'swiss', rounds: 2, gamesPerPairing: 1 }, 2)
  const ratings = ({ standings }) =>
    Object.fromEntries(standings.map(({ player, rating }) => [player.name, rating]))
  const reverse = ({ games: [{ id, points }] }) =>
    scene.act({ act: 'rule', gameId: id, points: points.toReversed() })
  await scene.start()
  const afterOne = ratings(await scene.playRound())
  const afterTwo = await scene.playRound()
  expect(ratings(afterTwo).P1).toBeGreaterThan(afterOne.P1)
  const corrected = await reverse(afterTwo.rounds[1])
  expect(ratings(corrected)).toEqual(afterOne)
  expect(ratings(await reverse(corrected.rounds[1]))).toEqual(afterOne)
  expect(ratings(await reverse(corrected.rounds[0]))).toEqual({ P1: null, P2: null })
})

test('a deleted organiser leaves no name in the log, and an entrant takes over', async () => {
  const scene = await openLeague(server, DUEL, 2)
  await scene.start()
  accepted(await scene.organiser.delete('/api/me'))
  await drain()
  const league = await scene.view(server.guest)
  expect(JSON.stringify(league)).not.toContain('Olga')
  expect(league.log[0].text).toBe('Former player started the season with 2 entrants.')
  expect(league.organisers).toHaveLength(1)
  expect((await scene.view(scene.player(league.organisers[0].id))).desk).not.toBeNull()
})

test('a deleted player is neither rated nor carried into the next season', async () => {
  const scene = await openLeague(server, DUEL, 3)
  await scene.start()
  await scene.playSeason()
  accepted(await scene.players[0].delete('/api/me'))
  await drain()
  expect(scores(accepted(await scene.organiser.post(`${scene.path}/next`)))).toEqual({
    P2: 0,
    P3: 0,
  })

  const other = await openLeague(server, DUEL, 2)
  await other.start()
  accepted(await other.players[0].delete('/api/me'))
  await drain()
  const { status, standings } = await other.view()
  expect([status, ...standings.map(({ rating }) => rating)]).toEqual(['finished', null, null])
})

test('a self-hosted site answers the start with the whole round', async () => {
  await server.restart({ variables: SELF_HOSTED })
  try {
    const scene = await openLeague(server, { format: 'swiss' }, 20)
    expect(listed(accepted(await scene.organiser.post(`${scene.path}/start`)))).toHaveLength(20)
    await server.settled()
    expect(await server.sql("select id from jobs where id like 'turn:%'")).toEqual([])
  } finally {
    await server.restart({ variables: {} })
  }
})
