import { present, type Seat } from '../../engine/state.ts'
import type { CardId } from './components/cards.ts'
import type { Night, Side } from './state.ts'

export function sideOf(state: Night, seat: Seat): Side {
  return seat < state.zombieSeats ? 'zombies' : 'heroes'
}

export function otherSide(side: Side): Side {
  return side === 'heroes' ? 'zombies' : 'heroes'
}

export function seatsOf(state: Night, side: Side): Seat[] {
  const seats: Seat[] = []
  for (let seat = 0; seat < state.players; seat++) {
    if (sideOf(state, seat) === side) seats.push(seat)
  }
  return seats
}

/** The seat that decides for its side: whoever is at the table, or else the first. */
export function captainOf(state: Night, side: Side): Seat {
  if (sideOf(state, state.actor) === side) return state.actor
  return side === 'zombies' ? 0 : state.zombieSeats
}

export function handOf(state: Night, seat: Seat): CardId[] {
  return present(state.hands[seat], `hand of seat ${seat}`)
}

export function heroesShareTheTurn(state: Night): boolean {
  return state.players - state.zombieSeats > 1
}

export function zombieTeamName(zombieSeats: number, seat: Seat): string {
  if (zombieSeats === 1) return 'Zombies'
  return seat === 0 ? 'Green Zombies' : 'Brown Zombies'
}

/** "The Heroes", "The Brown Zombies" */
export function teamName(state: Night, seat: Seat): string {
  return `The ${seat < state.zombieSeats ? zombieTeamName(state.zombieSeats, seat) : 'Heroes'}`
}
