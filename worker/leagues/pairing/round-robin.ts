/** Who meets whom in one round. The first of a pair takes the first side. */
export interface PairedRound<Entrant> {
  pairs: [Entrant, Entrant][]
  bye: Entrant | null
}

/** Every round of an all-play-all, by the circle method. Each entrant's sides differ by one at most. */
export function roundRobin<Entrant>(entrants: readonly Entrant[]): PairedRound<Entrant>[] {
  if (entrants.length < 2) return []
  const circle = entrants.length % 2 === 1 ? entrants.length : entrants.length - 1
  const at = (place: number): Entrant => entrants[(place + circle) % circle] as Entrant
  const centre = entrants[circle]

  return Array.from({ length: circle }, (_, round) => {
    const pairs: [Entrant, Entrant][] = []
    for (let gap = 1; gap * 2 < circle; gap++) {
      const [ahead, behind] = [at(round + gap), at(round - gap)]
      pairs.push(gap % 2 === 0 ? [ahead, behind] : [behind, ahead])
    }
    if (centre === undefined) return { pairs, bye: at(round) }
    pairs.push(round % 2 === 0 ? [at(round), centre] : [centre, at(round)])
    return { pairs, bye: null }
  })
}
