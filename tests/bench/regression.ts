import { chanceBy } from '../../worker/games/claustrophobia/bot/prospects.ts'

/** Gaussian elimination, in place. The matrix is positive definite, so it needs no pivoting. */
function solve(matrix: Float64Array[], vector: number[]) {
  for (const [at, pivot] of matrix.entries()) {
    for (const [index, row] of matrix.entries()) {
      if (index === at) continue
      const share = row[at] / pivot[at]
      for (let column = at; column < row.length; column++) row[column] -= share * pivot[column]
      vector[index] -= share * vector[at]
    }
  }
  return vector.map((value, at) => value / matrix[at][at])
}

/** Two Newton steps of logistic regression from `start`, each weight pulled towards its prior. */
export function logisticFit(
  samples: { signs: number[]; target: number }[],
  prior: number[],
  pull: number[],
  start: number[],
) {
  let weights = start
  for (let step = 0; step < 2; step++) {
    const slope = weights.map((weight, at) => pull[at] * (prior[at] - weight))
    const curvature = pull.map((own, at) => new Float64Array(pull.length).fill(own, at, at + 1))
    for (const { signs, target } of samples) {
      const chance = chanceBy(weights, signs)
      for (let row = 0; row < signs.length; row++) {
        slope[row] += (target - chance) * signs[row]
        const bend = chance * (1 - chance) * signs[row]
        if (bend === 0) continue
        for (let at = 0; at < signs.length; at++) curvature[row][at] += bend * signs[at]
      }
    }
    const change = solve(curvature, slope)
    weights = weights.map((weight, at) => weight + change[at])
  }
  return weights
}
