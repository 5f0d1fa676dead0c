import type { ItemId } from '../magic/items.ts'

export const WARRIOR_IDS = ['barbarian', 'elf', 'wizard', 'dwarf'] as const
export type WarriorId = (typeof WARRIOR_IDS)[number]

export const WARRIOR_MOVE = 4
export const BOW = { dice: 1, plus: 3 }

export interface Profile {
  name: string
  /** Added to a D6 for his starting Wounds. */
  wounds: number
  weaponSkill: number
  ballisticSkill: number
  strength: number
  toughness: number
  armour: number
  initiative: number
  /** The roll that escapes pinning. 1 needs no roll. */
  escape: number
  weapon: 'sword' | 'great axe'
  knack?: 'berserk' | 'dodge'
  bow?: boolean
  kit: ItemId[]
}

export const PROFILES: Record<WarriorId, Profile> = {
  barbarian: {
    name: 'Barbarian',
    wounds: 9,
    weaponSkill: 3,
    ballisticSkill: 5,
    strength: 4,
    toughness: 3,
    armour: 1,
    initiative: 3,
    escape: 6,
    weapon: 'sword',
    knack: 'berserk',
    kit: ['lantern'],
  },
  elf: {
    name: 'Elf',
    wounds: 7,
    weaponSkill: 4,
    ballisticSkill: 4,
    strength: 3,
    toughness: 3,
    armour: 0,
    initiative: 6,
    escape: 1,
    weapon: 'sword',
    knack: 'dodge',
    bow: true,
    kit: ['healing-potion'],
  },
  wizard: {
    name: 'Wizard',
    wounds: 6,
    weaponSkill: 2,
    ballisticSkill: 6,
    strength: 3,
    toughness: 3,
    armour: 0,
    initiative: 3,
    escape: 4,
    weapon: 'sword',
    kit: ['hand-of-death'],
  },
  dwarf: {
    name: 'Dwarf',
    wounds: 8,
    weaponSkill: 4,
    ballisticSkill: 5,
    strength: 3,
    toughness: 4,
    armour: 1,
    initiative: 2,
    escape: 5,
    weapon: 'great axe',
    kit: ['rope'],
  },
}

/** By player count. Each player's warriors act one after another, so they cost one visit. */
export const HANDS: Record<number, WarriorId[][]> = {
  1: [['barbarian', 'elf', 'wizard', 'dwarf']],
  2: [
    ['barbarian', 'elf'],
    ['wizard', 'dwarf'],
  ],
  3: [['barbarian', 'elf'], ['wizard'], ['dwarf']],
  4: [['barbarian'], ['elf'], ['wizard'], ['dwarf']],
}

/** The roll needed to hit in melee, by the attacker's Weapon Skill and then the target's. */
export const TO_HIT = [
  [4, 4, 5, 6],
  [3, 4, 4, 4],
  [2, 3, 4, 4],
  [2, 3, 3, 4],
]

/** Whatever the bonus, a 1 misses. */
export function rollToHit(attacker: number, target: number, bonus = 0): number {
  return Math.max(2, (TO_HIT[attacker - 1]?.[target - 1] ?? 6) - bonus)
}
