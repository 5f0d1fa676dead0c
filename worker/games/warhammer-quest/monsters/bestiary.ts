import type { Dice } from '../dice.ts'

export type Special = 'ambush' | 'gang' | 'fly' | 'web' | 'reach' | 'leap'

export interface Beast {
  name: string
  plural: string
  move: number
  weaponSkill: number
  toughness: number
  wounds: number
  attacks: number
  damage: Dice
  gold: number
  specials: Special[]
  bow?: { skill: number; damage: Dice }
}

const GOBLIN = { move: 4, weaponSkill: 2, toughness: 3, wounds: 2, attacks: 1, gold: 20 }
const ORC = { move: 4, weaponSkill: 3, toughness: 4, wounds: 3, attacks: 1, gold: 55 }
const VERMIN = { weaponSkill: 2, toughness: 2, wounds: 1, attacks: 1, gold: 15 }
const BLADE = { dice: 1, plus: 3 }

/** In the order in which they are placed. */
const BEASTS = {
  snotling: {
    ...VERMIN,
    name: 'Snotling',
    plural: 'Snotlings',
    move: 4,
    weaponSkill: 1,
    toughness: 1,
    damage: { dice: 1, plus: 1 },
    gold: 10,
    specials: ['ambush', 'gang'],
  },
  bat: {
    ...VERMIN,
    name: 'Giant Bat',
    plural: 'Giant Bats',
    move: 8,
    damage: { dice: 1, plus: 2 },
    specials: ['ambush', 'fly'],
  },
  spider: {
    ...VERMIN,
    name: 'Giant Spider',
    plural: 'Giant Spiders',
    move: 6,
    damage: { dice: 1, halved: true },
    specials: ['web'],
  },
  spearman: {
    ...GOBLIN,
    name: 'Goblin Spearman',
    plural: 'Goblin Spearmen',
    damage: BLADE,
    specials: ['reach'],
  },
  'goblin-archer': {
    ...GOBLIN,
    name: 'Goblin Archer',
    plural: 'Goblin Archers',
    damage: BLADE,
    specials: [],
    bow: { skill: 5, damage: { dice: 1, plus: 1 } },
  },
  rat: {
    ...VERMIN,
    name: 'Giant Rat',
    plural: 'Giant Rats',
    move: 6,
    toughness: 3,
    damage: { dice: 2, plus: 2 },
    gold: 25,
    specials: ['leap'],
  },
  skaven: {
    name: 'Skaven',
    plural: 'Skaven',
    move: 5,
    weaponSkill: 3,
    toughness: 3,
    wounds: 3,
    attacks: 1,
    damage: BLADE,
    gold: 40,
    specials: [],
  },
  orc: { ...ORC, name: 'Orc', plural: 'Orcs', damage: BLADE, specials: [] },
  'orc-archer': {
    ...ORC,
    name: 'Orc Archer',
    plural: 'Orc Archers',
    damage: BLADE,
    specials: [],
    bow: { skill: 4, damage: BLADE },
  },
  minotaur: {
    name: 'Minotaur',
    plural: 'Minotaurs',
    move: 6,
    weaponSkill: 4,
    toughness: 4,
    wounds: 15,
    attacks: 2,
    damage: { dice: 2, plus: 4 },
    gold: 440,
    specials: [],
  },
} satisfies Record<string, Beast>

export type MonsterKind = keyof typeof BEASTS

export const BESTIARY: Record<MonsterKind, Beast> = BEASTS
export const MONSTER_KINDS = Object.keys(BEASTS) as MonsterKind[]

/** How many of each kind appear. */
export type Band = Partial<Record<MonsterKind, Dice>>

export function hasSpecial({ kind }: { kind: MonsterKind }, special: Special): boolean {
  return BESTIARY[kind].specials.includes(special)
}
