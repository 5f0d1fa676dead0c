import type { QuestTurn } from '../kit.ts'
import type { Deck } from '../state.ts'

/** The top card, after shuffling the discards if need be. None if every card is out. */
export function drawCard<Card>(turn: QuestTurn, name: string, deck: Deck<Card>): Card | undefined {
  if (deck.cards.length === 0) {
    deck.cards = turn.shuffle(name, deck.discards)
    deck.discards = []
  }
  return deck.cards.shift()
}
