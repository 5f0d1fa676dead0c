/** A deck from its list of counts: `{ grenade: 2, map: 1 }` gives three cards. */
export function deckOf<Card extends string>(counts: Partial<Record<Card, number>>): Card[] {
  return (Object.keys(counts) as Card[]).flatMap((card) =>
    Array<Card>(counts[card] ?? 0).fill(card),
  )
}

/** Takes up to `count` from the top, which is index 0. */
export function drawFrom<T>(pile: T[], count: number): T[] {
  return pile.splice(0, count)
}

/** Takes out one copy, and says whether there was one. */
export function removeFrom<T>(pile: T[], item: T): boolean {
  const index = pile.indexOf(item)
  if (index >= 0) pile.splice(index, 1)
  return index >= 0
}

export function distinct<T>(items: readonly T[]): T[] {
  return [...new Set(items)]
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}
