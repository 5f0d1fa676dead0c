import type { Square } from './squares.ts'

interface Ground {
  /** One more than the highest square. */
  size: number
  neighbours(square: Square): Square[]
}

/**
 * Shortest ways from some squares to all others. Most questions are about squares close by, so it
 * spreads only as far as it has been asked.
 */
export class DistanceField {
  readonly #ground: Ground
  /** By square: one more than its steps, or 0 until it is reached. Then, the square before each. */
  readonly #marks: Int16Array
  readonly #queue: Square[]
  #spread = 0

  constructor(ground: Ground, starts: readonly Square[]) {
    this.#ground = ground
    this.#marks = new Int16Array(2 * ground.size)
    this.#queue = starts.filter((square) => square >= 0)
    for (const start of this.#queue) this.#marks[start] = 1
  }

  has(square: Square): boolean {
    return Number.isFinite(this.stepsTo(square))
  }

  /** Infinity if there is no way. */
  stepsTo(square: Square): number {
    if (square < 0 || square >= this.#ground.size) return Number.POSITIVE_INFINITY
    const marks = this.#marks
    while (marks[square] === 0 && this.#spread < this.#queue.length) this.#spreadOnce()
    return (marks[square] || Number.POSITIVE_INFINITY) - 1
  }

  /** A shortest way from a square to the nearest start, with both ends. */
  wayBack(square: Square): Square[] {
    if (!this.has(square)) return []
    const way = [square]
    for (let at = square; this.stepsTo(at) > 0; way.push(at)) {
      at = this.#marks[this.#ground.size + at] ?? at
    }
    return way
  }

  #spreadOnce(): void {
    const marks = this.#marks
    const square = this.#queue[this.#spread++] as Square
    for (const next of this.#ground.neighbours(square)) {
      if (marks[next] !== 0) continue
      marks[next] = (marks[square] ?? 0) + 1
      marks[this.#ground.size + next] = square
      this.#queue.push(next)
    }
  }
}
