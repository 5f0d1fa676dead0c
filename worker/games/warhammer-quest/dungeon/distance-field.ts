import type { Square } from './squares.ts'

interface Ground {
  /** One more than the highest square. */
  size: number
  neighbours(square: Square): Square[]
}

/** Shortest ways from some squares to all others. It spans the dungeon, so it uses typed arrays. */
export class DistanceField {
  readonly #steps: Int16Array
  readonly #previous: Int16Array

  constructor(ground: Ground, starts: readonly Square[]) {
    const steps = new Int16Array(ground.size).fill(-1)
    const previous = new Int16Array(ground.size).fill(-1)
    const queue = starts.filter((square) => square >= 0)
    for (const start of queue) steps[start] = 0
    for (const square of queue) {
      const onward = (steps[square] ?? 0) + 1
      for (const next of ground.neighbours(square)) {
        if (steps[next] !== -1) continue
        steps[next] = onward
        previous[next] = square
        queue.push(next)
      }
    }
    this.#steps = steps
    this.#previous = previous
  }

  has(square: Square): boolean {
    return square >= 0 && this.#steps[square] !== -1
  }

  /** Infinity if there is no way. */
  stepsTo(square: Square): number {
    const steps = square < 0 ? -1 : (this.#steps[square] ?? -1)
    return steps < 0 ? Number.POSITIVE_INFINITY : steps
  }

  /** A shortest way from a square to the nearest start, with both ends. */
  wayBack(square: Square): Square[] {
    const way: Square[] = []
    for (let at = square; this.has(at); at = this.#previous[at] ?? -1) way.push(at)
    return way
  }
}
