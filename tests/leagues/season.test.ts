import fc from 'fast-check'
import { expect, test } from 'vitest'
import { seededRandom } from '../../worker/engine/luck.ts'
import { sum } from '../../worker/engine/piles.ts'
import { obstacleToEntry, withdraw } from '../../worker/leagues/season/entry.ts'
import { pointsIn, tieWinner } from '../../worker/leagues/season/points.ts'
import { advance, start } from '../../worker/leagues/season/progress.ts'
import { fixturesOf, hasLeft, isBye, openRounds } from '../../worker/leagues/season/season.ts'
import { settle } from '../../worker/leagues/season/settings.ts'
import { standingsOf } from '../../worker/leagues/season/standings.ts'

const entrant = (id) => ({ id, playerId: id, status: 'entered' })
const field = (size) => Array.from({ length: size }, (_, index) => `p${index}`)

function started(plan, ids) {
  const settings = settle({ game: 'helden-in-der-unterwelt', scenarios: ['standard'], ...plan })
  const season = { status: 'open', secret: 'lot', settings, entrants: ids.map(entrant), rounds: [] }
  start(season)
  advance(season, 0)
  return season
}

/** Whoever has withdrawn loses. Otherwise the winner is drawn. */
function playRound(season, random) {
  for (const fixture of openRounds(season).flatMap(fixturesOf)) {
    const staying = fixture.seats.filter((id) => !hasLeft(season, id))
    const winner = staying[random(staying.length || 1)]
    const points = fixture.seats.map((id) => Number(id === winner))
    fixture.result ??= { points, decided: 'played' }
  }
  advance(season, 0)
}

function playSeason(season, seed = 1) {
  const random = seededRandom(seed)
  while (season.status === 'playing') playRound(season, random)
  return season
}

test('in a round robin everyone meets everyone of their division, once on each side', () => {
  const plan = fc.record({
    divisionSize: fc.option(fc.integer({ min: 3, max: 9 })),
    roundsAtOnce: fc.integer({ min: 1, max: 4 }),
  })
  const property = fc.property(fc.integer({ min: 2, max: 22 }), plan, (size, choices) => {
    const { entrants, rounds } = playSeason(
      started({ format: 'round-robin', ...choices }, field(size)),
    )
    const owed = entrants.flatMap((a) =>
      entrants.filter((b) => b !== a && b.division === a.division).map((b) => `${a.id},${b.id}`),
    )
    const played = rounds.flatMap(fixturesOf).map(({ seats }) => seats.join())
    expect(played.sort()).toEqual(owed.sort())
  })
  fc.assert(property, { seed: 1, numRuns: 40 })
})

test('the order of joining changes no pairing', () => {
  const formats = fc.constantFrom('round-robin', 'swiss', 'knockout')
  const orders = fc.shuffledSubarray(field(7), { minLength: 7 })
  const property = fc.property(formats, orders, (format, order) => {
    const { rounds } = playSeason(started({ format }, field(7)))
    expect(playSeason(started({ format }, order)).rounds).toEqual(rounds)
  })
  fc.assert(property, { seed: 1, numRuns: 20 })
})

test('no order of joining and leaving earns points', () => {
  const steps = fc.array(fc.oneof(fc.constantFrom('join', 'play'), fc.nat(12)), { maxLength: 16 })
  const formats = fc.constantFrom('round-robin', 'swiss')
  const sizes = fc.integer({ min: 2, max: 7 })
  const property = fc.property(formats, sizes, steps, fc.nat(), (format, size, script, seed) => {
    const season = started({ format, rounds: format === 'swiss' ? 5 : null }, field(size))
    const random = seededRandom(seed)
    const lineOf = (id) => standingsOf(season).find((line) => line.entrant.id === id)
    const leftWith = new Map()
    for (const [index, step] of script.entries()) {
      const leaver = season.entrants[step]
      if (step === 'play') playRound(season, random)
      else if (step === 'join' && !obstacleToEntry(season)) {
        season.entrants.push(entrant(`late${index}`))
        expect(lineOf(`late${index}`).points).toBe(0)
      } else if (leaver?.status === 'entered' && season.status === 'playing') {
        leftWith.set(leaver.id, lineOf(leaver.id).points)
        withdraw(season, leaver)
        advance(season, 0)
      }
    }
    playSeason(season, seed)
    for (const [id, points] of leftWith) expect(lineOf(id).points).toBe(points)

    const rested = new Set()
    for (const { matches } of season.rounds) {
      const founders = matches.flatMap(({ entrants }) => entrants).filter((id) => id[0] === 'p')
      const bye = matches.find(isBye)?.entrants[0]
      if (bye?.startsWith('late')) expect(founders.filter((id) => !rested.has(id))).toEqual([])
      rested.add(bye)
    }
    const fixtures = season.rounds.flatMap(fixturesOf)
    for (const { entrant, points, byes } of standingsOf(season)) {
      const won = sum(fixtures.map((fixture) => pointsIn(fixture, entrant.id)))
      expect(points).toBe(won + (format === 'swiss' ? 2 * byes : 0))
    }
  })
  fc.assert(property, { seed: 1, numRuns: 150 })
})

test('a knockout of any size has one champion, whoever withdraws', () => {
  const property = fc.property(fc.integer({ min: 3, max: 20 }), fc.nat(), (size, seed) => {
    const season = started({ format: 'knockout' }, field(size))
    withdraw(season, season.entrants[seed % size])
    const [first, second] = standingsOf(playSeason(season, seed))
    expect([first.rank, second.rank, first.entrant.status]).toEqual([1, 2, 'entered'])
  })
  fc.assert(property, { seed: 1, numRuns: 40 })
})

test('a level tie goes to the faster win, and then to the higher seed', () => {
  const season = started({ format: 'knockout' }, field(2))
  const [tie] = season.rounds[0].matches
  const winnerAfter = (...lengths) => {
    for (const [index, length] of lengths.entries()) {
      tie.fixtures[index].result = { points: [1, 0], decided: 'played', length }
    }
    return tieWinner(season, tie)
  }
  expect(winnerAfter(9, 8)).toBe(season.entrants[1].id)
  expect(winnerAfter(8, 8)).toBe(season.entrants[0].id)
})

test('head to head parts entrants on equal points', () => {
  const season = started({ format: 'round-robin', gamesPerPairing: 1, roundsAtOnce: 3 }, field(4))
  const wins = ['p1>p0', 'p0>p2', 'p0>p3', 'p1>p2', 'p3>p1', 'p2>p3']
  for (const fixture of season.rounds.flatMap(fixturesOf)) {
    const won = wins.includes(fixture.seats.join('>'))
    fixture.result = { points: won ? [1, 0] : [0, 1], decided: 'played' }
  }
  const lines = standingsOf(season).map((line) => [line.entrant.id, line.rank, ...line.tieBreaks])
  expect(lines).toEqual([
    ['p1', 1, 1, 3, 2],
    ['p0', 2, 0, 2, 2],
    ['p2', 3, 1, 1, 1],
    ['p3', 4, 0, 2, 1],
  ])
})

test('nine at tables of three meet most of the field in four rounds', () => {
  const { rounds } = playSeason(started({ format: 'round-robin', tableSize: 3 }, field(9)))
  const tables = rounds.flatMap(fixturesOf).map(({ seats }) => seats)
  expect(tables).toHaveLength(12)
  for (const id of field(9)) {
    const met = new Set(tables.filter((seats) => seats.includes(id)).flat())
    expect(met.size - 1).toBeGreaterThanOrEqual(6)
  }
})
