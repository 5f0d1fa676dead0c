import { type Random, shuffled } from '../../engine/luck.ts'
import { redealPiles } from '../../engine/redeal.ts'
import type { Viewer } from '../../engine/state.ts'
import { type CardId, isHeroCard, playsAtOnce } from './components/cards.ts'
import { goesToHand } from './heroes/drawing.ts'
import { handOf, seatsOf, sideOf } from './seats.ts'
import type { Night, Side } from './state.ts'

export function secrets({ decks, hands, looking, numbers }: Night): unknown {
  return [decks, hands, looking, numbers]
}

/** Team-mates see each other's cards. */
export function seesCardsOf(state: Night, viewer: Viewer, side: Side): boolean {
  return viewer.some((seat) => sideOf(state, seat) === side)
}

/** A hand is dealt only what a hand can hold: Items lie face up, and some cards play at once. */
function redealHidden(state: Night, side: Side, random: Random): void {
  const hands = seatsOf(state, side).map((seat) => handOf(state, seat))
  const loose = side === 'heroes' ? [state.decks.heroes, state.looking] : [state.decks.zombies]
  const holdable = (card: CardId): boolean =>
    isHeroCard(card) ? goesToHand(state, card) : !playsAtOnce(card)
  const spare: CardId[] = []
  const others: CardId[] = []
  for (const pile of loose) {
    for (const card of pile) (holdable(card) ? spare : others).push(card)
  }
  redealPiles([...hands, spare], random)
  const rest = shuffled([...spare, ...others].sort(), random)
  for (const pile of loose) pile.splice(0, pile.length, ...rest.splice(0, pile.length))
}

export function redeal(state: Night, viewer: Viewer, random: Random): void {
  for (const side of ['zombies', 'heroes'] as const) {
    if (seesCardsOf(state, viewer, side)) redealPiles([state.decks[side]], random)
    else redealHidden(state, side, random)
  }
  redealPiles([state.numbers], random)
}
