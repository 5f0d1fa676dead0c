export interface Card {
  name: string
  /** Copies in the basic deck, then those that the advanced game and The Ritual each add. */
  copies: [basic: number, advanced: number, ritual: number]
  text: string
  /** What in it is a ruling of ours. */
  house?: string
}

/** How many of the three sets of copies a scenario shuffles together. */
export type DeckSize = 1 | 2 | 3

export function cardsOf<Id extends string>(cards: Record<Id, Card>, size: DeckSize): Id[] {
  return (Object.keys(cards) as Id[]).flatMap((id) =>
    cards[id].copies.slice(0, size).flatMap((copies) => Array<Id>(copies).fill(id)),
  )
}
