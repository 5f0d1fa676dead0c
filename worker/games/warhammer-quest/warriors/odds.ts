import { chanceToReach } from '../../../engine/odds.ts'
import { percent } from '../../../engine/phrases.ts'
import { sum } from '../../../engine/piles.ts'
import type { Harm } from '../dice.ts'
import { BESTIARY } from '../monsters/bestiary.ts'
import type { Monster, Warrior } from '../state.ts'
import { meleeRoll, swingsAxe } from './attacks.ts'
import { isUnder, meleeBonusOf } from './party.ts'
import { PROFILES } from './profiles.ts'

/** By the number of dice, then by the total wanted. */
const chances: number[][] = []

/** The chance that so many dice total `wanted` or more. */
export function chanceOfTotal(dice: number, wanted: number): number {
  if (wanted <= dice) return 1
  if (wanted > dice * 6) return 0
  chances[dice] ??= []
  const known = chances[dice]
  known[wanted] ??=
    sum([1, 2, 3, 4, 5, 6].map((face) => chanceOfTotal(dice - 1, wanted - face))) / 6
  return known[wanted]
}

export function chanceToKill(monster: Monster, { dice, plus = 0, direct }: Harm): number {
  const toughness = direct ? 0 : BESTIARY[monster.kind].toughness
  return chanceOfTotal(dice, monster.wounds + toughness - plus)
}

export interface Odds {
  hit: number
  kill: number
}

export function meleeOdds(warrior: Warrior, monster: Monster): Odds {
  const hit = isUnder(warrior, 'lucky-talisman') ? 1 : chanceToReach(meleeRoll(warrior, monster))
  const perDie = chanceToKill(monster, { dice: 1, plus: meleeBonusOf(warrior) })
  return { hit, kill: hit * (swingsAxe(warrior) ? 1 - (1 - perDie) ** 2 : perDie) }
}

export function shotOdds(warrior: Warrior, monster: Monster, harm: Harm): Odds {
  const isSure = isUnder(warrior, 'lucky-talisman')
  const hit = isSure ? 1 : chanceToReach(PROFILES[warrior.id].ballisticSkill)
  return { hit, kill: hit * chanceToKill(monster, harm) }
}

export function oddsInWords({ hit, kill }: Odds): string {
  return `${percent(hit)} to hit, ${percent(kill)} to kill`
}
