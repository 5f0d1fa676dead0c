import { ranksBy } from '../../../engine/results.ts'
import type { Result } from '../../../engine/state.ts'
import { heroAt } from '../hero/sheet.ts'
import type { Hero, Underworld } from '../state.ts'

/** Those who resigned rank below all who stayed, the earliest lowest. */
export function rankedResult(
  state: Underworld,
  compare: (a: Hero, b: Hero) => number,
  summary: string,
): Result {
  const seats = [...Array(state.players).keys()]
  const stayed = (seat: number): number =>
    state.gone.includes(seat) ? state.gone.indexOf(seat) : state.players
  const ranks = ranksBy(seats, (a, b) => {
    const [one, other] = [heroAt(state, a), heroAt(state, b)]
    return one && other ? compare(one, other) : stayed(b) - stayed(a)
  })
  const best = seats.filter((seat) => ranks[seat] === 1)
  const drawn = best.length === state.players
  return {
    outcome: drawn ? 'draw' : 'win',
    winners: drawn ? [] : best,
    ranks,
    scores: seats.map(() => null),
    summary,
  }
}
