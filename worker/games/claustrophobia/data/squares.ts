import { sum } from '../../../engine/piles.ts'

export const DICE_OF_DESTINY = 3
export const MOST_THREAT = 20
export const THREAT_PER_DIE = 2
export const PRICES = { trog: 1, hound: 3, demon: 5 }

export interface SquareRule {
  name: string
  needs: string
  /** Whether exactly these dice, in rising order, may be put on it. */
  takes(dice: readonly number[]): boolean
  /** It can take dice again in the same phase. */
  repeats?: boolean
  text: string
  house?: string
}

function odd(dice: readonly number[]): number {
  return dice.filter((die) => die % 2 === 1).length
}

/** A set with a die to spare is left out: nothing is gained by wasting one. */
function totalling(total: number): Pick<SquareRule, 'needs' | 'takes'> {
  return {
    needs: `A total of ${total} or more`,
    takes: (dice) => sum(dice) >= total && sum(dice) - (dice[0] ?? 0) < total,
  }
}

const DICE = 'The dice that it needs.'

const RULES = {
  calm: {
    name: 'The Calm Before the Storm',
    needs: 'Any one die',
    takes: (dice) => dice.length === 1,
    text: 'One more Die of Destiny in the next Threat Phase.',
    house: DICE,
  },
  sounds: {
    name: 'Sounds from the Deep',
    needs: 'Any dice, all odd or all even',
    takes: (dice) => odd(dice) === 0 || odd(dice) === dice.length,
    text: `${THREAT_PER_DIE} TP for each die.`,
    house: 'The yield of any number of dice but two.',
  },
  destiny: {
    name: 'Dark Destiny',
    needs: 'Dice of 3 or more',
    takes: (dice) => dice.length === 1 && sum(dice) >= 3,
    repeats: true,
    text: 'An Event card for each die.',
    house: 'Each die draws a card.',
  },
  speed: {
    name: 'Supernatural Speed',
    needs: 'Two odd dice',
    takes: (dice) => dice.length === 2 && odd(dice) === 2,
    text: 'Troglodytes have +1 MVT.',
  },
  claws: {
    name: 'Sharpened Claws',
    needs: 'Two even dice',
    takes: (dice) => dice.length === 2 && odd(dice) === 0,
    text: 'Troglodytes are Frantic.',
  },
  legion: {
    name: 'They Are Legion',
    needs: 'One odd die and one even',
    takes: (dice) => dice.length === 2 && odd(dice) === 1,
    text: 'Troglodytes have +1 DEF.',
    house: DICE,
  },
  blood: {
    name: 'A Taste for Blood',
    ...totalling(7),
    text: 'Warriors can be bought on a tile that holds Humans.',
    house: DICE,
  },
  burrowing: {
    name: 'Burrowing Monsters',
    ...totalling(9),
    text: 'Warriors can be bought on a tile with no unexplored opening.',
    house: DICE,
  },
  futile: {
    name: 'Resistance Is Futile',
    ...totalling(11),
    text: 'Troglodytes are Elusive and Impressive.',
    house: 'The dice that it needs, and its effect.',
  },
  trap: {
    name: 'Trap',
    ...totalling(12),
    text: 'One Human takes a hit.',
    house: 'The dice that it needs, and that the Demon player picks the Human.',
  },
} satisfies Record<string, SquareRule>

export type SquareId = keyof typeof RULES
export const SQUARES: Record<SquareId, SquareRule> = RULES
export const SQUARE_IDS = Object.keys(SQUARES) as SquareId[]
