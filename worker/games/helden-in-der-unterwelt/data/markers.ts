import type { ItemId } from './items.ts'
import type { Named } from './names.ts'
import { SKILLS, type Skill } from './skills.ts'
import type { TileId } from './tiles.ts'

export interface Reward {
  /** An experience cube: in the skill that was rolled, or in one of the hero's choice. */
  cube?: 'tested' | 'any'
  gold?: number
  treasures?: number
  /** The skill that was rolled rises by 1. */
  raise?: true
  /** Cubes taken off the Damned One's board. */
  relief?: number
  gift?: ItemId
}

export type Penalty =
  | { kind: 'life' | 'gold'; amount: number }
  | { kind: 'cube' | 'skill' | 'movement' | 'black-cube' | 'held' }

export interface Foe {
  kind: 'enemy' | 'avatar' | 'creature' | 'trap' | 'fugitive'
  /** A red enemy names none: it is fought in the skill with the fewest cubes. */
  skills: readonly Skill[]
  modifier: number
  /** Its holder does not suffer the modifier. */
  foiledBy?: ItemId
  penalty: Penalty
  reward: Reward
}

export interface Task {
  destination: TileId
  reward: Reward
  /** A god travels with no hero who has a black cube, and stays at the destination. */
  god?: true
  /** The relief is this much instead, if that god is home already. */
  reunion?: { with: 'hades'; relief: number }
}

export type Encounter =
  | { kind: 'well'; price: number; dice: number }
  | { kind: 'demon'; uses: number }
  | { kind: 'hypnos' }
  | { kind: 'hermes' }
  | { kind: 'giver'; skill: Skill; modifier: number; gift: ItemId }

export type Edge = 'green' | 'blue' | 'gray' | 'gray-and-blue' | 'red'

export interface MarkerFace extends Named {
  edge: Edge
  count: number
  foe?: Foe
  task?: Task
  encounter?: Encounter
}

function green(name: string, german: string, encounter: Encounter): MarkerFace {
  return { name, german, edge: 'green', count: 1, encounter }
}

function giver(name: string, german: string, skill: Skill, gift: ItemId): MarkerFace {
  return green(name, german, { kind: 'giver', skill, modifier: -1, gift })
}

function blue(name: string, german: string, task: Task): MarkerFace {
  return { name, german, edge: 'blue', count: 1, task }
}

function errand(name: string, german: string, destination: TileId, pay: Reward): MarkerFace {
  return blue(name, german, { destination, reward: { cube: 'any', ...pay } })
}

function gray(name: string, german: string, foe: Omit<Foe, 'penalty'> & Partial<Foe>): MarkerFace {
  return { name, german, edge: 'gray', count: 1, foe: { penalty: { kind: 'black-cube' }, ...foe } }
}

function avatar(name: string, german: string, skill: Skill): MarkerFace {
  const reward: Reward = { cube: 'any', treasures: 1 }
  return gray(name, german, { kind: 'avatar', skills: [skill], modifier: -2, reward })
}

function creature(name: string, german: string, skill: Skill | 'any', modifier = 0): MarkerFace {
  const skills = skill === 'any' ? SKILLS : [skill]
  return gray(name, german, { kind: 'creature', skills, modifier, reward: { treasures: 1 } })
}

function trap(name: string, german: string, skill: Skill): MarkerFace {
  return gray(name, german, {
    kind: 'trap',
    skills: [skill],
    modifier: 0,
    penalty: { kind: 'held' },
    reward: { cube: 'tested' },
  })
}

function fugitive(name: string, german: string, skill: Skill | 'any', modifier = 0): MarkerFace {
  const skills = skill === 'any' ? SKILLS : [skill]
  return {
    ...gray(name, german, { kind: 'fugitive', skills, modifier, reward: {} }),
    edge: 'gray-and-blue',
    task: { destination: 'tartarus', reward: { relief: 1, cube: 'any', treasures: 1 } },
  }
}

function red(name: string, german: string, foe: Omit<Foe, 'kind' | 'skills'>): MarkerFace {
  const reward: Reward = { cube: 'tested', ...foe.reward }
  return { name, german, edge: 'red', count: 1, foe: { ...foe, kind: 'enemy', skills: [], reward } }
}

const ONE_LIFE: Penalty = { kind: 'life', amount: 1 }

export const MARKERS = {
  well: green('the Well of Wisdom', 'Brunnen der Weisheit', { kind: 'well', price: 1, dice: 2 }),
  demon: green('the Lesser Demon', 'Niederer Dämon', { kind: 'demon', uses: 4 }),
  hypnos: green('Hypnos', 'Hypnos', { kind: 'hypnos' }),
  hermes: green('Hermes', 'Hermes', { kind: 'hermes' }),
  hecate: giver('Hecate', 'Hekate', 'magic', 'staff'),
  orion: giver('Orion', 'Orion', 'ranged', 'bow'),
  thanatos: giver('Thanatos', 'Thanatos', 'melee', 'scythe'),

  hades: blue('Hades', 'Hades', {
    destination: 'house-of-hades',
    reward: { relief: 1, gift: 'trident' },
    god: true,
  }),
  persephone: blue('Persephone', 'Persephone', {
    destination: 'house-of-hades',
    reward: { relief: 1, gift: 'mail' },
    god: true,
    reunion: { with: 'hades', relief: 2 },
  }),
  eurydice: errand('Eurydice', 'Eurydike', 'elysium', { treasures: 1 }),
  'lost-soul': errand('the Lost Soul', 'Verlorene Seele', 'asphodel-meadows', { gold: 2 }),
  scales: errand('the Scales of Minos', 'Waage des Minos', 'hall-of-judges', { gold: 2 }),
  oar: errand("Charon's Oar", 'Charons Ruder', 'acheron', { treasures: 1 }),

  wrath: avatar('the Avatar of Wrath', 'Avatar des Zorns', 'melee'),
  envy: avatar('the Avatar of Envy', 'Avatar des Neids', 'ranged'),
  deceit: avatar('the Avatar of Deceit', 'Avatar des Trugs', 'magic'),
  cyclops: creature('the Cyclops', 'Kyklop', 'melee'),
  chimera: creature('the Chimera', 'Chimäre', 'ranged'),
  empusa: creature('Empusa', 'Empusa', 'magic'),
  echidna: creature('Echidna', 'Echidna', 'any', -1),
  typhon: creature('Typhon', 'Typhon', 'any', -2),
  rockfall: trap('the Rockfall', 'Steinschlag', 'melee'),
  net: trap('the Net', 'Netz', 'ranged'),
  'binding-circle': trap('the Binding Circle', 'Bannkreis', 'magic'),
  sisyphus: fugitive('Sisyphus', 'Sisyphos', 'melee'),
  ixion: fugitive('Ixion', 'Ixion', 'ranged'),
  tantalus: fugitive('Tantalus', 'Tantalos', 'magic'),
  cronus: fugitive('Cronus', 'Kronos', 'any', -1),

  shade: red('the Shade', 'Schatten', { modifier: 2, penalty: ONE_LIFE, reward: { gold: 1 } }),
  skeleton: {
    ...red('the Skeleton', 'Skelett', { modifier: 1, penalty: ONE_LIFE, reward: { gold: 1 } }),
    count: 2,
  },
  harpy: red('the Harpy', 'Harpyie', {
    modifier: 1,
    penalty: { kind: 'gold', amount: 1 },
    reward: { gold: 2 },
  }),
  siren: red('the Siren', 'Sirene', {
    modifier: 1,
    penalty: { kind: 'cube' },
    reward: { treasures: 1 },
  }),
  fury: {
    ...red('the Fury', 'Erinnye', { modifier: 0, penalty: ONE_LIFE, reward: { treasures: 1 } }),
    count: 2,
  },
  sphinx: red('the Sphinx', 'Sphinx', {
    modifier: 0,
    penalty: { kind: 'cube' },
    reward: { gold: 2 },
  }),
  lamia: red('Lamia', 'Lamia', {
    modifier: 0,
    penalty: { kind: 'skill' },
    reward: { raise: true },
  }),
  cerberus: red('Cerberus', 'Kerberos', {
    modifier: -1,
    penalty: { kind: 'life', amount: 2 },
    reward: { raise: true, treasures: 1 },
  }),
  gorgon: red('the Gorgon', 'Gorgone', {
    modifier: -2,
    foiledBy: 'mirror',
    penalty: { kind: 'movement' },
    reward: { raise: true, treasures: 1 },
  }),
}

export type MarkerId = keyof typeof MARKERS

export const AVATARS = 3
