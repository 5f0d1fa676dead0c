/**
 * The first round of a knockout, top to bottom, for entrants listed best seed first. Neighbours
 * meet, and so do the winners of neighbouring pairs. A null is a bye, and the best seeds get them.
 */
export function bracketOf<Entrant>(seeds: readonly Entrant[]): (Entrant | null)[] {
  let lines = [0]
  while (lines.length < seeds.length) {
    const last = lines.length * 2 - 1
    lines = lines.flatMap((seed) => [seed, last - seed])
  }
  return lines.map((seed) => seeds[seed] ?? null)
}
