import { expect, test } from 'vitest'
import { winFor } from '../../worker/engine/results.ts'
import { accepted } from '../support/client.ts'
import { refusal, toySite } from '../tables/toy-table.ts'
import { openLeague, SOLO, scores } from './scene.ts'

const { server } = toySite()
const names = (players) => players.map(({ name }) => name)

async function winWithScore(id, score) {
  const result = winFor([0], 1, 'Won.', [score])
  await server.setState(id, { ...(await server.stateOf(id)), stack: [], result })
}

test('a round robin of five, one of whom withdraws, runs to a champion', async () => {
  const scene = await openLeague(server, { format: 'round-robin' }, 5)
  const [first] = (await scene.start()).rounds
  expect(first.games).toHaveLength(4)
  expect(first.games[1].players).toEqual(first.games[0].players.toReversed())
  const table = await server.guest.table(first.games[0].id)
  expect(table.seats.map(({ playerId }) => playerId)).toEqual(first.games[0].players)
  expect(table.league).toBe(scene.id)

  const leaver = scene.players[4]
  accepted(await leaver.post(`${scene.path}/leave`))
  const back = await leaver.post(`${scene.path}/join`, { invite: scene.invite })
  expect(back).toMatchObject(refusal(409, 'entry-closed'))

  const league = await scene.playSeason()
  expect(league.rounds).toHaveLength(5)
  expect(scores(league)).toEqual({ P1: 8, P2: 6, P3: 4, P4: 2, P5: 0 })
  expect(league.standings.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5])
  expect(names(league.champions)).toEqual(['P1'])
  expect(league.log.at(-1).text).toBe('P5 withdrew.')
})

test('a Swiss league of seven takes a latecomer, and repeats no pairing', async () => {
  const scene = await openLeague(server, { format: 'swiss' }, 7)
  await scene.start()
  await scene.enter('Late')
  await scene.enter('Later')
  const league = await scene.playSeason()
  const matches = league.rounds.flatMap((round) => round.matches)
  const meetings = matches.map(({ players }) => players.toSorted().join())
  expect(new Set(meetings).size).toBe(4 + 5 + 5)
  expect(scores(league)).toMatchObject({ P1: 6 })
  const rested = matches.filter(({ bye }) => bye).map(({ players }) => scene.player(players[0]))
  expect(names(rested).join()).not.toContain('Late')
})

test('a knockout of 64 runs to a champion', async () => {
  const scene = await openLeague(server, { format: 'knockout', gamesPerPairing: 1 }, 64)
  await scene.start()
  const league = await scene.playSeason()
  expect(league.rounds.map(({ games }) => games.length)).toEqual([32, 16, 8, 4, 2, 1])
  expect(names(league.champions)).toEqual(['P1'])
  expect(league.standings.slice(0, 5).map(({ rank }) => rank)).toEqual([1, 2, 3, 3, 5])
})

test('a level knockout tie gets its extra game', async () => {
  const scene = await openLeague(server, { format: 'knockout', decider: 'extra-game' }, 2)
  await scene.start()
  const level = await scene.playRound(({ players }) => [players[0]])
  expect(level.rounds[0].games.map(({ points }) => points)).toEqual([[0, 1], [0, 1], null])
  expect(names((await scene.playRound()).champions)).toEqual(['P1'])
})

test('tables of four score by place', async () => {
  const plan = { game: SOLO.game, scenarios: ['standard'], tableSize: 4, format: 'swiss' }
  const scene = await openLeague(server, { ...plan, rounds: 2 }, 7)
  await scene.start()
  const league = await scene.playSeason()
  expect(league.rounds[1].games.map(({ players }) => players.length)).toEqual([4, 3])
  expect(league.rounds[0].games[0].points.toSorted()).toEqual([0, 0.33, 0.67, 1])
  expect(scores(league)).toMatchObject({ P1: 2, P7: 0 })
})

test('a duplicate round deals alike, and hides every game until it closes', async () => {
  const scene = await openLeague(server, { ...SOLO, format: 'duplicate' }, 3)
  const opened = await scene.start()
  expect(opened.outlook.warnings.join()).toMatch(/second name to scout/)
  const [early, ...others] = opened.rounds[0].games
  const owner = scene.player(early.players[0])

  const standings = async () => (await server.guest.get(`${scene.path}/standings.csv`)).text
  const atTheStart = await standings()
  await scene.resign(early, owner.id)
  for (const viewer of [scene.organiser, scene.player(others[0].players[0]), server.guest]) {
    for (const part of ['', '/log', '/export', '/positions']) {
      expect((await viewer.get(`/api/games/${early.id}${part}`)).status).toBe(404)
    }
    for (const part of ['/chat', '/notes', '/orders']) {
      const { status } = await viewer.get(`/api/games/${early.id}${part}`)
      expect(status).toBe(viewer === server.guest ? 401 : 404)
    }
    expect((await scene.view(viewer)).rounds[0].games[0].points).toBeNull()
  }
  expect((await owner.table(early.id)).dice.secret).toBeNull()
  const ruling = { act: 'rule', gameId: early.id, points: [1] }
  const ruled = await scene.organiser.post(`${scene.path}/acts`, ruling)
  expect(ruled).toMatchObject(refusal(409, 'not-now'))

  await winWithScore(others[0].id, 40)
  expect(Object.values(scores(await scene.view()))).toEqual([0, 0, 0])
  expect(await standings()).toBe(atTheStart)
  await winWithScore(others[1].id, 25)

  const league = await scene.view()
  expect(league.standings.map(({ points }) => points)).toEqual([40, 25, 0])
  expect(league.champions.map(({ id }) => id)).toEqual(others[0].players)
  const deals = []
  for (const { id } of league.rounds[0].games) {
    const { dice, entries } = accepted(await server.guest.get(`/api/games/${id}/export`))
    expect(dice.secret).toMatch(/^[0-9a-f]{64}$/)
    deals.push(entries[0].draws.filter((draw) => draw.deck))
  }
  expect(deals[0].length).toBeGreaterThan(0)
  expect(deals).toEqual([deals[0], deals[0], deals[0]])
})

test('a short party doubles up, and scenarios take turns', async () => {
  const { games } = accepted(await server.guest.get('/api/catalog'))
  const quests = games.find(({ id }) => id === 'warhammer-quest').scenarios.map(({ id }) => id)
  const plan = { game: 'warhammer-quest', scenarios: quests.slice(0, 2), tableSize: 2 }
  const scene = await openLeague(server, { ...plan, format: 'duplicate' }, 3)
  const [round] = (await scene.start()).rounds
  expect(round.games.map(({ players }) => new Set(players).size)).toEqual([2, 1])
  const league = await scene.playSeason(({ players }) => players)
  expect(league.rounds.map(({ scenario }) => scenario)).toEqual(plan.scenarios)
})

test.each([
  [{ format: 'duplicate' }, /solitaire or co-operative/],
  [{ ...SOLO, format: 'swiss' }, /must be in the duplicate format/],
  [{ format: 'swiss', tableSize: 3 }, /cannot be played with 3 seats/],
  [{ format: 'swiss', roundsAtOnce: 2 }, /cannot run side by side/],
  [{ format: 'swiss', scenarios: [] }, /at least one scenario/],
  [{ format: 'swiss', options: { luck: 1 } }, /None of these scenarios has the option/],
])('%j is refused with its cause', async (plan, cause) => {
  await expect(openLeague(server, plan)).rejects.toThrow(cause)
})

test('the preview says what 22 people are in for', async () => {
  const plan = { game: 'toy', scenarios: ['race'], format: 'round-robin', entrants: 22 }
  const preview = async (more) =>
    accepted(await server.guest.post('/api/leagues/preview', { ...plan, ...more }))
  const long = await preview({})
  expect(long).toMatchObject({ rounds: 21, gamesPerPlayer: 42, divisions: 1 })
  expect(long.warnings.join()).toMatch(/over a year/)
  expect(await preview({ divisionSize: 6, roundsAtOnce: 2 })).toMatchObject({
    rounds: 5,
    gamesPerPlayer: 10,
    gamesAtOnce: 4,
    divisions: 4,
    warnings: [],
  })
})
