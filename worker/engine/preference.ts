type Measure<T> = (item: T, index: number) => number

/** The item that measures highest. Later measures break ties, and then the first item wins. */
export function bestBy<T>(items: readonly T[], ...measures: Measure<T>[]): T | undefined {
  let best: T | undefined
  let bestScores: number[] = []
  let scores: number[] = []
  for (let index = 0; index < items.length; index++) {
    const item = items[index] as T
    let rank = 0
    for (const measure of measures) scores[rank++] = measure(item, index)
    if (index > 0 && !beats(scores, bestScores)) continue
    best = item
    const spare = bestScores
    bestScores = scores
    scores = spare
  }
  return best
}

function beats(scores: readonly number[], rivals: readonly number[]): boolean {
  for (let rank = 0; rank < scores.length; rank++) {
    if (scores[rank] !== rivals[rank]) return (scores[rank] ?? 0) > (rivals[rank] ?? 0)
  }
  return false
}
