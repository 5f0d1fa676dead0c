import type { CardId } from '../components/cards.ts'
import type { Night } from '../state.ts'

/** The cards that four busy Heroes draw in a round. */
const DRAWS_A_ROUND = 2.2
const HOPELESS_DRAWS = 50

export function roundsToWalk(steps: number): number {
  return steps === 0 ? 0 : 0.6 + steps / 3.8
}

/** The draws that should find so many of these cards. Just What I Needed stands for any of them. */
export function drawsToFind(state: Night, cards: readonly CardId[], count: number): number {
  const deck = state.decks.heroes
  let copies = 0
  let jokers = 0
  for (const card of deck) {
    if (card === 'needed') jokers++
    else if (cards.includes(card)) copies++
  }
  if (copies + jokers < count) return HOPELESS_DRAWS
  return (count * (deck.length + 1)) / (copies + jokers + 1)
}

export function roundsToDraw(draws: number): number {
  return Math.max(0, draws) / DRAWS_A_ROUND
}
