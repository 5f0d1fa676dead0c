import { chanceToReach } from '../../../engine/odds.ts'
import { sum } from '../../../engine/piles.ts'
import { meanOf } from '../dice.ts'
import type { Offering, Use } from '../magic/ability.ts'
import { SPELLS } from '../magic/spells.ts'
import { tokensNeeded } from '../magic/using.ts'
import { BESTIARY } from '../monsters/bestiary.ts'
import { adjacentMonsters, inCombat } from '../monsters/horde.ts'
import type { Monster, Quest, Warrior } from '../state.ts'
import { hasActed } from '../warriors/activation.ts'
import { meleeRoll, swingsAxe } from '../warriors/attacks.ts'
import { attacksOf, isDown, meleeBonusOf, missingWounds, onBoard } from '../warriors/party.ts'
import { healingSpellOf, worthInHand, worthOfToken } from './stock.ts'
import { dangerTo, MENACE, meleeThreat, menaceOf, preciousness, worthOfHarm } from './threats.ts'

const A_LIFE = 25

/** With no more Wounds than this between them, the warriors could all fall in one phase. */
const LAST_LEGS = 17

export function worthOfBlow(warrior: Warrior, monster: Monster, bonus = 0): number {
  const plus = meleeBonusOf(warrior) + bonus + (swingsAxe(warrior) ? 1 : 0)
  return chanceToReach(meleeRoll(warrior, monster)) * worthOfHarm(monster, { dice: 1, plus })
}

function bestBlow(state: Quest, warrior: Warrior, bonus = 0): number {
  const foes = warrior.webbed ? [] : adjacentMonsters(state, warrior.at)
  return Math.max(0, ...foes.map((monster) => worthOfBlow(warrior, monster, bonus)))
}

function worthOfCure(state: Quest, patient: Warrior, mean: number): number {
  const healed = Math.min(mean, missingWounds(patient))
  const coming = state.phase === 'end' ? 0 : dangerTo(state, patient)
  const worth = healed * preciousness(patient, patient.wounds - coming + healed / 2)
  return isDown(patient) ? worth + A_LIFE * preciousness(patient, 8) : worth
}

function worthOfHealing(state: Quest, { card, use }: Offering): number {
  const patients = use.warriors ?? []
  if (!use.cure) return sum(patients.map((patient) => (isDown(patient) ? A_LIFE / 2 : 0)))
  const mean = meanOf(use.cure)
  const noMatch = card === 'lifebringer' ? ([1, 1, 5 / 6, 5 / 9][patients.length] ?? 5 / 18) : 1
  return noMatch * sum(patients.map((patient) => worthOfCure(state, patient, mean)))
}

function worthOfWard(state: Quest, { card, use }: Offering): number {
  const [monster] = use.monsters ?? []
  if (monster) {
    const prey = adjacentWarriorsOf(state, monster)
    const share = 1 / BESTIARY[monster.kind].attacks
    return Math.max(
      0,
      ...prey.map((one) => share * meleeThreat(monster.kind, one) * preciousness(one)),
    )
  }
  const [warrior] = use.warriors ?? []
  if (!warrior) return 0
  if (warrior.inPit) return state.phase === 'end' ? A_LIFE / 3 : 0
  const danger = dangerTo(state, warrior)
  const weight = preciousness(warrior, warrior.wounds - danger)
  if (card === 'iron-skin') return weight * (danger - dangerTo(state, warrior, 2))
  if (card === 'shield') return weight * danger * 0.68
  if (card === 'rebound') return weight * danger * 0.3
  if (card === 'levitate' && state.phase !== 'monsters') return 0
  // The monsters turn on his comrades instead, so it only helps one who is worse off than they.
  return warrior.id === 'wizard' || card !== 'levitate' ? Math.max(0, weight - 1.2) * danger : 0
}

function adjacentWarriorsOf(state: Quest, monster: Monster): Warrior[] {
  return onBoard(state).filter(
    ({ id, at }) => id === monster.target && adjacentMonsters(state, at).includes(monster),
  )
}

function worthOfBoost(state: Quest, { card, use }: Offering): number {
  const [fighter, patient] = use.warriors ?? []
  if (!fighter) return 0
  const blow = bestBlow(state, fighter)
  switch (card) {
    case 'flash-powder':
      return sum((use.warriors ?? []).map((warrior) => bestBlow(state, warrior)))
    case 'hell-mace':
      return 2 * blow
    case 'lucky-talisman':
      return blow / 2
    case 'life-force':
      return patient && blow > 0 ? 0.55 * worthOfCure(state, patient, 2.5) : 0
    default:
      return attacksOf(fighter) * (bestBlow(state, fighter, 2) - blow)
  }
}

function worthOfFrost(monsters: Monster[]): number {
  const byRoll = [1, 2, 3, 4, 5, 6].map((roll) => {
    const worths = monsters.map((one) => worthOfHarm(one, { dice: 0, plus: roll, direct: true }))
    return sum(worths.sort((a, b) => b - a).slice(0, roll))
  })
  return sum(byRoll) / 6
}

function worthOfAttack(state: Quest, { card, use, user }: Offering): number {
  const { monsters = [], warriors = [], harm }: Use = use
  if (card === 'freeze') return worthOfFrost(monsters)
  if (card === 'pit-of-despair') return sum(monsters.map(({ kind }) => MENACE[kind] / 2.5))
  if (!harm) return state.acting && hasActed(state.acting) ? 1.5 * bestBlow(state, user) : 0
  const dealt = sum(monsters.map((monster) => worthOfHarm(monster, harm)))
  const suffered = sum(warriors.map((warrior) => meanOf(harm) * preciousness(warrior)))
  return (card === 'spear' ? 2 / 3 : 1) * dealt - suffered
}

export function worthOfUse(state: Quest, offering: Offering): number {
  const sure = offering.byStone ? 0.6 : 1
  switch (offering.ability.role) {
    case 'attack':
      return sure * worthOfAttack(state, offering)
    case 'boost':
      return sure * worthOfBoost(state, offering)
    case 'guard':
      return sure * worthOfWard(state, offering)
    case 'heal':
      return sure * worthOfHealing(state, offering)
    case 'revive':
      return sure * A_LIFE
  }
}

/** What the Wizard's Power would be worth if he kept it for healing as the turn ends. */
function worthOfKeeping(state: Quest, power: number): number {
  const healing = healingSpellOf(state)
  if (!healing || state.phase === 'end') return 0
  const casts = Math.floor(power / SPELLS[healing].cost)
  if (casts === 0) return 0
  const amount = healing === 'healing-hands' ? casts : 3.5
  const gains = onBoard(state).map((warrior) => {
    const wounds = warrior.wounds - dangerTo(state, warrior)
    const healed = Math.min(amount, warrior.fullWounds - wounds)
    return healed * preciousness(warrior, wounds) + (wounds < 1.5 ? A_LIFE / 4 : 0)
  })
  const patients = { 'healing-hands': 4, lifebringer: 2 }[healing as string] ?? 1
  return 1.2 * sum(gains.sort((a, b) => b - a).slice(0, patients))
}

/** What the party gives up. It hoards less when a fight is going badly, or is the last. */
function priceOf(state: Quest, offering: Offering, keeping: (power: number) => number): number {
  const { item, ability, byStone } = offering
  const strength = sum(onBoard(state).map(({ wounds }) => wounds))
  const isDire = inCombat(state) && menaceOf(state.monsters) > strength * 1.2
  const thrift = state.guardsMet ? 0.4 : isDire ? 0.55 : 1
  // Wounds stop at 0, so a cure goes furthest on one who is down, while another stands to give it.
  const isEarly = strength > LAST_LEGS && !offering.use.warriors?.some(isDown)
  const curePrice = isEarly ? 80 : 14
  const itemPrice = !item ? 0 : ability.role === 'heal' ? curePrice : worthInHand(item.held.card)
  const spent = byStone ? 0 : Math.min(state.power, ability.cost ?? 0)
  const forgone = spent > 0 ? keeping(state.power) - keeping(state.power - spent) : 0
  const tokens = tokensNeeded(state, offering) * worthOfToken(state)
  return forgone + tokens + thrift * (itemPrice + (byStone ? 4 : 0))
}

/** Rates uses by their worth less their price. It holds until the state changes. */
export function appraiser(state: Quest): (offering: Offering) => number {
  const kept = new Map<number, number>()
  const keeping = (power: number): number => {
    if (!kept.has(power)) kept.set(power, worthOfKeeping(state, power))
    return kept.get(power) ?? 0
  }
  return (offering) => {
    const worth = worthOfUse(state, offering)
    return worth > 0 ? worth - priceOf(state, offering, keeping) : -1
  }
}
