type Measure<T> = (item: T, index: number) => number

/** The item that measures highest. Later measures break ties, and then the first item wins. */
export function bestBy<T>(items: readonly T[], ...measures: Measure<T>[]): T | undefined {
  let best: T | undefined
  let bestScores: number[] | undefined
  items.forEach((item, index) => {
    const scores = measures.map((measure) => measure(item, index))
    if (!bestScores || beats(scores, bestScores)) {
      best = item
      bestScores = scores
    }
  })
  return best
}

function beats(scores: readonly number[], rivals: readonly number[]): boolean {
  const index = scores.findIndex((score, at) => score !== rivals[at])
  return index >= 0 && (scores[index] ?? 0) > (rivals[index] ?? 0)
}
