import type { Named } from './names.ts'
import { SKILLS, type Skill } from './skills.ts'

export interface ItemFace extends Named {
  /** Copies in the treasure pile. The special items have none. */
  count: number
  /** A hero carries one item of each sort. A combinable item has none. */
  sort?: 'weapon' | 'armour' | 'shield' | 'helmet'
  /** A weapon adds `bonus` to combat in these skills. */
  skills?: readonly Skill[]
  bonus?: number
  black?: true
  special?: true
  artificialLife?: number
  heals?: number | 'all'
  gold?: number
  movement?: number
}

function combinable(name: string, german: string, skill: Skill): ItemFace {
  return { name, german, count: 1, skills: [skill], bonus: 1 }
}

function weapon(name: string, german: string, skill: Skill): ItemFace {
  return { ...combinable(name, german, skill), count: 2, sort: 'weapon' }
}

function blackWeapon(name: string, german: string, skill: Skill): ItemFace {
  return { ...weapon(name, german, skill), count: 1, bonus: 3, black: true }
}

function specialWeapon(name: string, german: string, skill: Skill): ItemFace {
  return { ...weapon(name, german, skill), count: 0, bonus: 2, special: true }
}

function armour(name: string, german: string, face: Partial<ItemFace>): ItemFace {
  return { name, german, count: 1, artificialLife: 1, ...face }
}

export const COUNSEL_BONUS = 2

/** What a drawn treasure is sold for, and what a wider choice of treasures costs. */
export const SALE_PRICE = 1
export const WIDE_DRAW = { price: 1, treasures: 3 }

const FACES = {
  scythe: specialWeapon('the Scythe of Thanatos', 'Sense des Thanatos', 'melee'),
  bow: specialWeapon('the Bow of Hercules', 'Bogen des Herkules', 'ranged'),
  staff: specialWeapon('the Golden Staff', 'Goldener Stab', 'magic'),
  trident: {
    ...specialWeapon('the Trident of Hades', 'Dreizack des Hades', 'melee'),
    skills: SKILLS,
    bonus: 1,
  },
  mail: {
    name: 'the Mail of Persephone',
    german: 'Kettenhemd der Persephone',
    count: 0,
    sort: 'armour',
    special: true,
  },
  sword: weapon('the Sword', 'Schwert', 'melee'),
  sling: weapon('the Sling', 'Schleuder', 'ranged'),
  wand: weapon('the Wand', 'Zauberstab', 'magic'),
  dagger: combinable('the Dagger', 'Dolch', 'melee'),
  javelin: combinable('the Javelin', 'Wurfspeer', 'ranged'),
  ring: combinable('the Ring', 'Ring', 'magic'),
  'black-axe': blackWeapon('the Black Axe', 'Schwarze Axt', 'melee'),
  'black-bow': blackWeapon('the Black Bow', 'Schwarzer Bogen', 'ranged'),
  'black-orb': blackWeapon('the Black Orb', 'Schwarze Kugel', 'magic'),
  'bronze-cuirass': armour('the Bronze Cuirass', 'Bronzepanzer', {
    sort: 'armour',
    artificialLife: 2,
  }),
  'linen-armour': armour('the Linen Armour', 'Leinenpanzer', { sort: 'armour' }),
  shield: armour('the Shield', 'Schild', { sort: 'shield', count: 2 }),
  helmet: armour('the Helmet', 'Helm', { sort: 'helmet', count: 2 }),
  greaves: armour('the Greaves', 'Beinschienen', {}),
  nectar: { name: 'Nectar', german: 'Nektar', count: 2, heals: 2 },
  ambrosia: { name: 'Ambrosia', german: 'Ambrosia', count: 1, heals: 'all' },
  counsel: { name: 'the Counsel of Hermes', german: 'Rat des Hermes', count: 1 },
  shoes: { name: 'the Shoes of Hermes', german: 'Schuhe des Hermes', count: 1 },
  mirror: { name: 'the Mirror', german: 'Spiegel', count: 1 },
  sandals: { name: 'the Sandals', german: 'Sandalen', count: 1, movement: 1 },
  'small-bag': { name: 'the Small Bag of Gold', german: 'Goldsack', count: 2, gold: 2 },
  'large-bag': { name: 'the Large Bag of Gold', german: 'Goldsack', count: 2, gold: 3 },
} satisfies Record<string, ItemFace>

export type ItemId = keyof typeof FACES

/** A standing order that cannot tell two items apart prefers the one listed first. */
export const ITEMS: Record<ItemId, ItemFace> = FACES
