export const DICE_STREAM = 'dice'

/** A game's only source of randomness. It is injected, so that tests can script it. */
export interface Luck {
  /** `count` numbers from 1 to `sides`, from the dice stream. */
  roll(count: number, sides: number): number[]
  /** The numbers from 0 to `size - 1` in a random order, from the named deck's stream. */
  order(deck: string, size: number): number[]
}

/** A whole number from 0 to `bound - 1`, each as likely as the others. */
export type Random = (bound: number) => number

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items]
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1)
    const held = result[last] as T
    result[last] = result[other] as T
    result[other] = held
  }
  return result
}

export function luckFrom(streamOf: (name: string) => Random): Luck {
  return {
    roll(count, sides) {
      const random = streamOf(DICE_STREAM)
      const dice: number[] = []
      while (dice.length < count) dice.push(random(sides) + 1)
      return dice
    },
    order: (deck, size) => shuffled([...Array(size).keys()], streamOf(deck)),
  }
}

/** Quick and guessable (Mulberry32): for bots, redeals and tests, never for a game's own dice. */
export function seededRandom(seed: number): Random {
  let counter = Math.imul(seed ^ 0x9e3779b9, 0x85ebca6b)
  return (bound) => {
    counter = (counter + 0x6d2b79f5) | 0
    let mixed = Math.imul(counter ^ (counter >>> 15), counter | 1)
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * bound)
  }
}

export function seededLuck(seed: number): Luck {
  const random = seededRandom(seed)
  return luckFrom(() => random)
}
