import { D6, exactly, TWO_D6 } from '../dice.ts'
import type { WarriorId } from '../warriors/profiles.ts'
import { type Ability, areasInSight, blasts, blessings, bolts, cureAll, cures } from './ability.ts'
import {
  amuletUses,
  comradesOf,
  edge,
  flashUses,
  magicPotionUses,
  salveUses,
  spearUses,
  talonUses,
  timeRingUses,
} from './item-effects.ts'

export interface ItemData {
  name: string
  text: string
  gold: number
  /**
   * 'once' is discarded when its uses run out; 'adventure' is kept, for its value; 'counted' has
   * D6 uses, each worth its gold; 'lasting' is never spent.
   */
  life: 'once' | 'adventure' | 'counted' | 'lasting'
  uses?: number
  copies?: number
  /** It works beside the spiral stair. */
  mundane?: boolean
  /** Only these warriors can use it. */
  users?: WarriorId[]
  ability?: Ability
  house?: string
}

const BANDAGING: Ability = {
  role: 'heal',
  uses: (state, user) => cures(comradesOf(state, user), TWO_D6),
}

const EQUIPMENT = {
  lantern: {
    name: 'Lantern',
    text: 'Its bearer leads the party. It lights his section and those that share a door with it.',
    gold: 0,
    life: 'lasting',
    mundane: true,
  },
  rope: {
    name: 'Rope',
    text: 'Gets a warrior out of a pit, and then breaks on a roll of 1 or 2.',
    house: "It takes the holder's action, on the pit's section or in the pit itself.",
    gold: 0,
    life: 'lasting',
    mundane: true,
  },
  key: {
    name: 'Portcullis Key',
    text: 'Opens a portcullis for good, from a square of its door, at no cost.',
    gold: 0,
    life: 'lasting',
    mundane: true,
  },
  'healing-potion': {
    name: 'Elven Potion',
    text: 'Restores all Wounds.',
    house: 'One source gives only D6.',
    gold: 0,
    life: 'once',
    ability: { role: 'heal', uses: (state, user) => cures(comradesOf(state, user), exactly(99)) },
  },
  bandages: {
    name: 'Bandages',
    text: 'Each one restores 2D6 Wounds.',
    house: 'They are our own, and in no printed kit: the party has them only by a table option.',
    gold: 0,
    life: 'once',
    mundane: true,
    ability: BANDAGING,
  },
  'hand-of-death': {
    name: 'Hand of Death Scroll',
    text: 'A monster takes 3D6 damage. It needs no Power.',
    house: 'The monster must be in sight.',
    gold: 0,
    life: 'once',
    users: ['wizard'],
    ability: {
      role: 'attack',
      uses: (state, user) => bolts(state, user, { dice: 3 }, 'The Hand of Death grips'),
    },
  },
} satisfies Record<string, ItemData>

const TREASURES = {
  'amulet-of-power': {
    name: 'Amulet of Power',
    text: 'Roll as your activation starts, if you wish: 2 more Strength this turn. On a 1 it bursts for D6 direct damage.',
    gold: 350,
    life: 'lasting',
    ability: { role: 'boost', uses: (state, user, moment) => amuletUses(state, user, moment) },
  },
  'arrows-of-death': {
    name: 'Arrows of Death',
    text: 'D6 arrows, each adding 3 to the damage of one shot.',
    gold: 100,
    life: 'counted',
    users: ['elf'],
  },
  'chalice-of-fate': {
    name: 'Chalice of Fate',
    text: 'Roll the Power die again.',
    house: 'The new roll stands, for Unexpected Events too.',
    gold: 200,
    life: 'adventure',
  },
  deathstone: {
    name: 'Deathstone',
    text: "Roll when casting. On 3 or more the spell is free; otherwise it fails and this turn's Power is lost.",
    gold: 150,
    life: 'once',
    users: ['wizard'],
  },
  'dragon-shield': {
    name: 'Dragon Shield',
    text: 'Cancels one attack of any kind.',
    gold: 300,
    life: 'once',
  },
  'enchanted-shield': {
    name: 'Enchanted Shield',
    text: 'Roll when hit, if you wish. A 5 or 6 stops the damage. On a 1 it shatters for D6 direct damage.',
    house: 'It lasts until it shatters, and the blow then lands as well.',
    gold: 300,
    life: 'lasting',
  },
  'finger-of-doom': {
    name: 'Finger of Doom Scroll',
    text: 'A spell that costs 6 Power: one monster takes 6 direct damage.',
    house: 'The monster must be in sight.',
    gold: 450,
    life: 'once',
    users: ['wizard'],
    ability: {
      role: 'attack',
      cost: 6,
      uses: (state, user) => bolts(state, user, { ...exactly(6), direct: true }, 'Doom falls on'),
    },
  },
  firebomb: {
    name: 'Firebomb',
    text: 'Every model in a block of 2 by 2 squares takes D6 direct damage.',
    house: 'The block must be in sight.',
    gold: 0,
    life: 'once',
    mundane: true,
    ability: {
      role: 'attack',
      uses: (state, user) =>
        blasts(areasInSight(state, user), user, { ...D6, direct: true }, 'The bomb burns'),
    },
  },
  'flash-powder': {
    name: 'Flash Powder',
    text: 'Each warrior who has yet to fight this turn gains an Attack.',
    gold: 75,
    life: 'once',
    mundane: true,
    ability: { role: 'boost', uses: (state, _, moment) => flashUses(state, moment) },
  },
  'fur-cloak': {
    name: 'Fur Cloak',
    text: 'One more point of armour. Each time it takes a blow, it is ruined on a roll of 1 to 3.',
    gold: 75,
    life: 'lasting',
    mundane: true,
  },
  'healing-salve': {
    name: 'Healing Salve',
    text: 'One warrior regains 2D6 Wounds, or two regain D6 each.',
    gold: 100,
    life: 'once',
    mundane: true,
    ability: { role: 'heal', uses: (state, user) => salveUses(state, user) },
  },
  'hell-mace': {
    name: 'Hell Mace',
    text: 'Two more Attacks.',
    house: "They last one turn, in which all his blows do a sword's damage.",
    gold: 250,
    life: 'adventure',
    ability: { role: 'boost', uses: (state, user, at) => edge(state, user, at, 'hell-mace') },
  },
  'incense-of-healing': {
    name: 'Incense of Healing',
    text: "Each warrior on the user's section regains 2D6 Wounds.",
    gold: 200,
    life: 'once',
    ability: { role: 'heal', uses: (state, user) => cureAll(comradesOf(state, user), TWO_D6) },
  },
  'invisibility-ring': {
    name: 'Invisibility Ring',
    text: 'The wearer cannot be attacked this turn.',
    gold: 175,
    life: 'adventure',
    ability: {
      role: 'guard',
      uses: (_, user, moment) => blessings(moment === 'end' ? [] : [user], 'invisibility-ring'),
    },
  },
  'lightning-fire-ring': {
    name: 'Lightning Fire Ring',
    text: 'A monster in sight takes 5D6 damage.',
    gold: 500,
    life: 'adventure',
    ability: {
      role: 'attack',
      uses: (state, user) => bolts(state, user, { dice: 5 }, 'The ring blasts'),
    },
  },
  'lucky-talisman': {
    name: 'Lucky Talisman',
    text: "The wearer's next attack this turn hits without a roll.",
    gold: 150,
    life: 'adventure',
    ability: { role: 'boost', uses: (state, user, at) => edge(state, user, at, 'lucky-talisman') },
  },
  'magic-potion': {
    name: 'Magic Potion',
    text: 'Roll a D6. 1: lose 2D6 Wounds. 2: lose D6. 3: nothing. 4: regain D6. 5: regain 2D6. 6: regain all.',
    gold: 60,
    life: 'once',
    ability: { role: 'heal', uses: (state, user) => magicPotionUses(state, user) },
  },
  'orb-of-might': {
    name: 'Orb of Might',
    text: 'Holds D6 Power, which is spent when the Power Tokens run out.',
    gold: 50,
    life: 'counted',
    users: ['wizard'],
  },
  'quake-scroll': {
    name: 'Quake Scroll',
    text: 'Every model in a block of 2 by 2 squares takes 2D6 damage.',
    house: 'The block must be in sight, Toughness counts, and no obstacle is left.',
    gold: 200,
    life: 'once',
    ability: {
      role: 'attack',
      uses: (state, user) => blasts(areasInSight(state, user), user, TWO_D6, 'The quake crushes'),
    },
  },
  'shield-of-deliverance': {
    name: 'Shield of Deliverance',
    text: 'Stops the damage of one blow, twice.',
    gold: 500,
    life: 'once',
    uses: 2,
  },
  spear: {
    name: 'Spear',
    text: 'Thrown at a monster, it hits on 3 or more for 3D6 damage.',
    house: 'The monster must be in sight.',
    gold: 100,
    life: 'adventure',
    mundane: true,
    ability: { role: 'attack', uses: (state, user) => spearUses(state, user) },
  },
  'talon-of-death': {
    name: 'Talon of Death',
    text: 'When the holder has finished moving, each adjacent monster takes D6 direct damage.',
    gold: 500,
    life: 'adventure',
    ability: { role: 'attack', uses: (state, user, moment) => talonUses(state, user, moment) },
  },
  'time-freezing-ring': {
    name: 'Time Freezing Ring',
    text: 'The wearer takes another activation at once.',
    house: 'It is used in his own activation during a combat, once he has moved or acted.',
    gold: 200,
    life: 'adventure',
    ability: { role: 'attack', uses: (state, user, moment) => timeRingUses(state, user, moment) },
  },
  gold: {
    name: 'Gold',
    text: 'Each warrior rolls as many dice as he dares and gains ten times the total, or nothing if any shows a 1.',
    house: 'The most that one may roll is ten dice.',
    gold: 0,
    life: 'once',
    mundane: true,
  },
  'potion-of-healing': {
    name: 'Potion of Healing',
    text: 'One warrior regains D6 Wounds.',
    gold: 200,
    life: 'once',
    ability: { role: 'heal', uses: (state, user) => cures(comradesOf(state, user), D6) },
  },
  'healers-bandages': {
    name: "Healer's Bandages",
    text: 'Six bandages, each of which restores 2D6 Wounds.',
    house: 'This card is our own, and there are three of it.',
    gold: 100,
    life: 'once',
    uses: 6,
    copies: 3,
    mundane: true,
    ability: BANDAGING,
  },
  'keen-whetstone': {
    name: 'Keen Whetstone',
    text: 'Adds 2 to melee damage.',
    house: 'This card is our own.',
    gold: 150,
    life: 'lasting',
    mundane: true,
  },
  'iron-helm': {
    name: 'Iron Helm',
    text: 'Two more points of armour, for anyone but the Wizard.',
    house: 'This card is our own.',
    gold: 200,
    life: 'lasting',
    mundane: true,
    users: ['barbarian', 'elf', 'dwarf'],
  },
} satisfies Record<string, ItemData>

export type TreasureId = keyof typeof TREASURES
export type ItemId = TreasureId | keyof typeof EQUIPMENT

export const ITEMS: Record<ItemId, ItemData> = { ...EQUIPMENT, ...TREASURES }
export const TREASURE_IDS = Object.keys(TREASURES) as TreasureId[]

export function isTreasure(card: ItemId): card is TreasureId {
  return card in TREASURES
}
