/** The chance that a six-sided die shows `target` or more. */
export function chanceToReach(target: number): number {
  return Math.min(1, Math.max(0, (7 - target) / 6))
}

/** The chance of at least `wanted` successes in `tries`, each with the same chance. */
export function chanceOfAtLeast(wanted: number, tries: number, chance: number): number {
  if (wanted <= 0) return 1
  if (wanted > tries) return 0
  return (
    chance * chanceOfAtLeast(wanted - 1, tries - 1, chance) +
    (1 - chance) * chanceOfAtLeast(wanted, tries - 1, chance)
  )
}

/** The exact chance that a throw of six-sided dice passes a test. It tries all, so cache it. */
export function chanceThat(dice: number, passes: (faces: readonly number[]) => boolean): number {
  const faces = Array<number>(dice).fill(1)
  function passing(index: number): number {
    if (index === dice) return passes(faces) ? 1 : 0
    let count = 0
    for (let face = 1; face <= 6; face++) {
      faces[index] = face
      count += passing(index + 1)
    }
    return count
  }
  return passing(0) / 6 ** dice
}

/** The logistic function, by which a bot's judge turns the log of the odds into a chance. */
export function chanceOfLogOdds(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds))
}

/** The sum of each sign times its weight. */
export function weighedSum<Sign extends string>(
  weights: Partial<Record<Sign, number>>,
  signs: Record<Sign, number>,
): number {
  let total = 0
  for (const sign in weights) total += (weights[sign] ?? 0) * signs[sign]
  return total
}
