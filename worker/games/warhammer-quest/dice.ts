import { sum } from '../../engine/piles.ts'
import type { QuestTurn } from './kit.ts'

/** Some six-sided dice and a bonus. `halved` makes each die a D3. */
export interface Dice {
  dice: number
  plus?: number
  halved?: boolean
}

/** Direct harm ignores Toughness and armour. */
export interface Harm extends Dice {
  direct?: boolean
}

export interface Thrown {
  dice: number[]
  total: number
}

export const D3: Dice = { dice: 1, halved: true }
export const D6: Dice = { dice: 1 }
export const TWO_D6: Dice = { dice: 2 }

export function exactly(plus: number): Dice {
  return { dice: 0, plus }
}

export function throwDice(turn: QuestTurn, { dice: count, plus = 0, halved }: Dice): Thrown {
  const dice = turn.roll(count)
  return { dice, total: sum(halved ? dice.map((die) => Math.ceil(die / 2)) : dice) + plus }
}

/** "2D6+4" */
export function diceName({ dice, plus = 0, halved }: Dice): string {
  if (dice === 0) return String(plus)
  return `${dice > 1 ? dice : ''}D${halved ? 3 : 6}${plus ? `+${plus}` : ''}`
}

export function highestOf({ dice, plus = 0, halved }: Dice): number {
  return dice * (halved ? 3 : 6) + plus
}

export function meanOf({ dice, plus = 0, halved }: Dice): number {
  return dice * (halved ? 2 : 3.5) + plus
}
