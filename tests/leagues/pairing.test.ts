import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { seededRandom } from '../../worker/engine/luck.ts'
import { bracketOf } from '../../worker/leagues/pairing/bracket.ts'
import { roundRobin } from '../../worker/leagues/pairing/round-robin.ts'
import { seatTables, tableSizes } from '../../worker/leagues/pairing/seating.ts'
import { swissRound } from '../../worker/leagues/pairing/swiss.ts'

const field = (size) => Array.from({ length: size }, (_, index) => `p${index}`)
const everyoneIn = ({ pairs, bye }) => [...pairs.flat(), ...(bye ? [bye] : [])].sort()

test('in a round robin everyone meets everyone once, with sides as even as can be', () => {
  for (let size = 2; size <= 23; size++) {
    const rounds = roundRobin(field(size))
    for (const round of rounds) expect(everyoneIn(round)).toEqual(field(size).sort())
    const pairs = rounds.flatMap((round) => round.pairs)
    expect(pairs).toHaveLength((size * (size - 1)) / 2)
    expect(new Set(pairs.map((pair) => pair.toSorted().join())).size).toBe(pairs.length)
    for (const id of field(size)) {
      const first = pairs.filter((pair) => pair[0] === id).length
      expect(Math.abs(2 * first - (size - 1))).toBeLessThanOrEqual(1)
    }
  }
})

describe('Swiss', () => {
  const meetings = (a, b) => a.opponents.filter((id) => id === b.id).length

  /** By trying every pairing in which the bye goes to one of those with fewest. */
  function fewestRepeats(entrants) {
    if (entrants.length === 0) return 0
    const without = (...gone) => entrants.filter((entrant) => !gone.includes(entrant))
    if (entrants.length % 2 === 1) {
      const fewest = Math.min(...entrants.map(({ byes }) => byes))
      const due = entrants.filter(({ byes }) => byes === fewest)
      return Math.min(...due.map((entrant) => fewestRepeats(without(entrant))))
    }
    const [first, ...rest] = entrants
    return Math.min(
      ...rest.map((other) => meetings(first, other) + fewestRepeats(without(first, other))),
    )
  }

  function season(size, rounds, seed, inspect) {
    const random = seededRandom(seed)
    const entrants = field(size).map((id) => ({
      id,
      points: 0,
      opponents: [],
      byes: 0,
      sideBalance: 0,
    }))
    const by = Object.fromEntries(entrants.map((entrant) => [entrant.id, entrant]))
    for (let number = 0; number < rounds; number++) {
      const round = swissRound(entrants.toSorted((a, b) => b.points - a.points))
      expect(everyoneIn(round)).toEqual(field(size).sort())
      const repeats = round.pairs.reduce((total, [a, b]) => total + meetings(by[a], by[b]), 0)
      inspect({
        entrants,
        repeats,
        bye: by[round.bye],
        pairs: round.pairs.map(([a, b]) => [by[a], by[b]]),
      })
      for (const [a, b] of round.pairs) {
        by[a].opponents.push(b)
        by[b].opponents.push(a)
        by[random(2) ? a : b].points++
      }
      if (round.bye) by[round.bye].byes++
    }
  }

  test('repeats no pairing that it can avoid, and gives no early second bye', () => {
    const property = fc.property(fc.integer({ min: 2, max: 9 }), fc.nat(), (size, seed) =>
      season(size, size + 2, seed, ({ entrants, repeats, bye }) => {
        expect(repeats).toBe(fewestRepeats(entrants))
        if (bye) expect(bye.byes).toBe(Math.min(...entrants.map(({ byes }) => byes)))
      }),
    )
    fc.assert(property, { seed: 1, numRuns: 60 })
  })

  test('pairs 256 entrants on equal points, without a repeat', () => {
    season(256, 4, 1, ({ repeats, pairs }) => {
      expect(repeats).toBe(0)
      expect(pairs.filter(([a, b]) => a.points !== b.points)).toEqual([])
    })
  })
})

test('a bracket keeps the best seeds apart and gives them the byes', () => {
  expect(bracketOf([1, 2, 3, 4, 5, 6])).toEqual([1, null, 4, 5, 2, null, 3, 6])
  expect(bracketOf([1, 2])).toEqual([1, 2])
})

describe('tables of three or four', () => {
  test('are as even as they can be', () => {
    expect(tableSizes(10, 4)).toEqual([4, 3, 3])
    expect(tableSizes(5, 4)).toEqual([3, 2])
    expect(tableSizes(1, 4)).toEqual([])
  })

  test('give sixteen players new opponents for three rounds', () => {
    const earlier = []
    for (let round = 0; round < 3; round++) {
      const tables = seatTables(field(16), tableSizes(16, 4), earlier)
      expect(tables.flat().sort()).toEqual(field(16).sort())
      earlier.push(...tables)
    }
    for (const id of field(16)) {
      const met = new Set(earlier.filter((table) => table.includes(id)).flat())
      expect(met.size - 1).toBeGreaterThanOrEqual(8)
    }
  })
})
