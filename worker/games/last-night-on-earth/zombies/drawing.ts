import { counted, listed } from '../../../engine/phrases.ts'
import { drawFrom } from '../../../engine/piles.ts'
import type { Seat } from '../../../engine/state.ts'
import { cardName, playsAtOnce } from '../components/cards.ts'
import type { NightTurn } from '../kit.ts'
import { victory } from '../outcome.ts'
import { handOf, seatsOf, teamName } from '../seats.ts'
import type { Night } from '../state.ts'

/** Two seats share it equally. */
export const ZOMBIE_HAND = 4

export function handSize(state: Night): number {
  return ZOMBIE_HAND / state.zombieSeats
}

export function drawZombieCards(turn: NightTurn, seat: Seat, count: number): void {
  const { state } = turn
  const { decks, discards } = state
  const cards = drawFrom(decks.zombies, Math.max(0, count))
  if (decks.zombies.length === 0) {
    decks.zombies = turn.shuffle('zombies', discards.zombies.splice(0))
    cards.push(...drawFrom(decks.zombies, Math.max(0, count - cards.length)))
    turn.log('The Zombie discards are shuffled into a new deck.')
  }
  if (cards.length === 0) return
  for (const card of cards) (playsAtOnce(card) ? state.drawn : handOf(state, seat)).push(card)
  const team = teamName(state, seat)
  turn.tell(
    seatsOf(state, 'zombies'),
    `${team} draw ${listed(cards.map(cardName))}.`,
    `${team} draw ${counted(cards.length, 'card')}.`,
  )
}

export function discardFromHeroDeck(turn: NightTurn, count: number): void {
  const { state } = turn
  const cards = drawFrom(state.decks.heroes, count)
  state.discards.heroes.push(...cards)
  if (cards.length > 0) turn.log(`The Hero deck loses ${listed(cards.map(cardName))}.`)
  if (state.decks.heroes.length === 0)
    turn.finish(victory(state, 'zombies', 'Nothing is left in the town to find.'))
}
