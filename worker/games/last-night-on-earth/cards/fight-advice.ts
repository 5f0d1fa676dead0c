import { fighterOf, fightOf, leadOf, neededToWin } from '../fights/dice.ts'
import { inPeril } from '../figures.ts'
import type { Night } from '../state.ts'
import { CALLED_FOR, urgency } from '../uses.ts'

/** A Hero's options in a lost fight, the last resort first. */
const RESORTS = [
  'cancel',
  'jeb',
  'faith',
  'gomez',
  'torch',
  'nudge',
  'welding-torch',
  'bat',
  'pitchfork',
  'chainsaw',
  'lucky',
  'crowbar',
] as const

type Resort = (typeof RESORTS)[number]

export function isLosing(state: Night): boolean {
  return leadOf(state) < 0
}

/** Whether a fresh die of the Hero's could turn a lost fight. */
export function aDieCouldWin(state: Night): boolean {
  return isLosing(state) && neededToWin(state) <= 6
}

export function aRerollCouldWin(state: Night): boolean {
  return isLosing(state) && Math.max(...fightOf(state).dice.heroes) > 1
}

/** For what is used freely, whenever it could turn the fight. */
export function freely(resort: Resort, couldWin: boolean): number {
  return couldWin ? CALLED_FOR + RESORTS.indexOf(resort) : 0
}

/** For what is kept back until a life depends on it. */
export function sparingly(state: Night, resort: Resort, couldWin: boolean): number {
  if (!couldWin) return 0
  const hero = fighterOf(state)
  return inPeril(state, hero) || hero.rooted
    ? freely(resort, true)
    : urgency(false, RESORTS.indexOf(resort) / 10)
}
