import { chanceToReach } from '../../../engine/odds.ts'
import { sum } from '../../../engine/piles.ts'
import { type Harm, highestOf } from '../dice.ts'
import { planOf } from '../dungeon/floor-plan.ts'
import { isOpenToMonsters } from '../dungeon/occupancy.ts'
import { BESTIARY, hasSpecial, MONSTER_KINDS, type MonsterKind } from '../monsters/bestiary.ts'
import { reservesCanCome } from '../monsters/placing.ts'
import { hasRoute, isMeleeTarget, isMissileTarget } from '../monsters/targets.ts'
import type { Monster, Quest, Warrior } from '../state.ts'
import { chanceOfTotal, chanceToKill } from '../warriors/odds.ts'
import { protectionOf } from '../warriors/party.ts'
import { PROFILES, rollToHit } from '../warriors/profiles.ts'

/** The bot weighs everything in the party's Wounds: those saved, healed or lost. */

/** What being rid of a monster saves. */
export const MENACE: Record<MonsterKind, number> = {
  snotling: 1.2,
  bat: 2,
  spider: 3,
  spearman: 2.6,
  'goblin-archer': 2.2,
  rat: 4,
  skaven: 3.2,
  orc: 3.4,
  'orc-archer': 5.6,
  minotaur: 36,
}

/** The share of a monster's menace that wounding it takes away, if it lives. */
const WOUNDING = 0.75
export const WEB_WOUNDS = 2.5

/** The wounds that a harm deals on average, through some protection, up to a limit. */
function meanWounds(harm: Harm, protection: number, limit = highestOf(harm)): number {
  const edge = (harm.plus ?? 0) - (harm.direct ? 0 : protection)
  let mean = 0
  for (let wounds = 1; wounds <= limit; wounds++) mean += chanceOfTotal(harm.dice, wounds - edge)
  return mean
}

export function worthOfHarm(monster: Monster, harm: Harm): number {
  const { toughness, wounds: whole } = BESTIARY[monster.kind]
  const mean = meanWounds(harm, toughness, monster.wounds)
  const kill = chanceToKill(monster, harm)
  const share = (WOUNDING * (mean - kill * monster.wounds)) / whole
  return MENACE[monster.kind] * (kill + share)
}

const blows = new Map<number, number>()

/** What a monster's turn in melee costs a warrior on average. */
export function meleeThreat(kind: MonsterKind, warrior: Warrior, armour = 0): number {
  const protection = protectionOf(warrior) + armour
  const { weaponSkill: defence } = PROFILES[warrior.id]
  const key = (MONSTER_KINDS.indexOf(kind) * 10 + defence) * 100 + protection
  let threat = blows.get(key)
  if (threat === undefined) {
    const { weaponSkill, damage, attacks } = BESTIARY[kind]
    const hit = chanceToReach(rollToHit(weaponSkill, defence))
    const wounds = hasSpecial({ kind }, 'web') ? WEB_WOUNDS : meanWounds(damage, protection)
    threat = attacks * hit * wounds
    blows.set(key, threat)
  }
  return threat
}

/** The wounds that a warrior may expect from the coming Monsters' Phase. */
export function dangerTo(state: Quest, warrior: Warrior, armour = 0): number {
  if (!isMissileTarget(warrior) || state.monsters.length === 0) return 0
  const plan = planOf(state)
  const targets = state.warriors.filter(isMeleeTarget)
  const around = plan.neighbours(warrior.at)
  let room = around.filter(
    (square) =>
      isOpenToMonsters(state, square) &&
      !state.warriors.some(({ at }) => at === square) &&
      !state.monsters.some(({ at }) => at === square),
  ).length
  let danger = 0
  for (const { kind, at, target, confused } of state.monsters) {
    if (confused && BESTIARY[kind].attacks === 1) continue
    const near = plan.neighbours(at)
    const beside = targets.filter((other) => near.includes(other.at))
    const { bow } = BESTIARY[kind]
    const blow = isMeleeTarget(warrior) ? meleeThreat(kind, warrior, armour) : 0
    if (beside.length > 0) {
      const keeps = beside.find(({ id }) => id === target)
      if (keeps ? keeps === warrior : beside.includes(warrior)) {
        danger += keeps ? blow : blow / beside.length
      }
    } else if (bow) {
      const wounds = meanWounds(bow.damage, protectionOf(warrior) + armour)
      danger += (chanceToReach(bow.skill) * wounds) / Math.max(1, targets.length)
    } else if (room > 0) {
      room -= 1 / Math.max(1, targets.length)
      danger += blow / Math.max(1, targets.length)
    }
  }
  return danger
}

/** How much one of this warrior's Wounds matters: more when he has few, and most for the healer. */
export function preciousness(warrior: Warrior, wounds = warrior.wounds): number {
  return (warrior.id === 'wizard' ? 1.5 : 1) * (0.8 + 2.4 / (Math.max(0, wounds) + 2))
}

/** Whether there are monsters that can get at him. */
export function isFighting(state: Quest, warrior: Warrior): boolean {
  return state.monsters.some(({ at }) => hasRoute(state, at, warrior)) || reservesCanCome(state)
}

export function menaceOf(monsters: readonly Monster[]): number {
  return sum(monsters.map(({ kind, wounds }) => (MENACE[kind] * wounds) / BESTIARY[kind].wounds))
}
