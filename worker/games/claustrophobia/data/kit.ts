import type { HumanKind } from './warriors.ts'

interface Described {
  name: string
  text: string
  house?: string
}

export interface GiftRule extends Described {
  line: number
}

export interface ObjectRule extends Described {
  count: number
  users: HumanKind[]
  expansion?: boolean
}

const LINE = 'Its line.'
const LINE_AND_EFFECT = 'Its line and its effect.'

export const GIFTS = {
  smite: {
    name: 'Smite the Evil Ones',
    line: 1,
    text: 'In this activation his hand-to-hand dice hit on 2 or more, whatever the DEF.',
    house: LINE,
  },
  slay: {
    name: 'Slay Evil',
    line: 1,
    text: 'In this activation each of his hand-to-hand hits deals a Demon or a Hellhound 2 wounds.',
    house: LINE_AND_EFFECT,
  },
  courage: {
    name: 'Aura of Courage',
    line: 2,
    text: 'One Condemned, anywhere, has +1 MVT, +1 CBT and +1 DEF until the next Initiative.',
    house: LINE,
  },
  anger: {
    name: 'Aura of Anger',
    line: 2,
    text: 'Each enemy on his tile is hit on a roll of 4 or more. He may still attack.',
    house: LINE_AND_EFFECT,
  },
  gather: {
    name: 'Gather Round!',
    line: 3,
    text: 'The next Initiative has two more Action Dice, even if he is dead by then.',
  },
  protection: {
    name: 'Aura of Protection',
    line: 3,
    text: 'Until the next Initiative, he and the Humans on whatever tile he stands have +1 DEF.',
    house: LINE_AND_EFFECT,
  },
  healing: {
    name: 'Aura of Healing',
    line: 4,
    text: 'Before he moves, he heals one line of a Condemned on his tile.',
    house: LINE,
  },
  ritual: {
    name: 'Healing Ritual',
    line: 4,
    text: 'He gives up his attack, and each Human on his tile heals one line. So does he.',
    house: LINE_AND_EFFECT,
  },
  precognition: {
    name: 'Aura of Precognition',
    line: 5,
    text:
      'For the next tile of this round, the Human player looks at the top three, lays and turns ' +
      'one, and puts the others back in any order.',
  },
  consecration: {
    name: 'Aura of Consecration',
    line: 5,
    text:
      'Until the next Initiative, whatever tile he stands on is a Sanctified Zone, and no warrior ' +
      'can be bought on it or next to it.',
    house: LINE_AND_EFFECT,
  },
  blessing: {
    name: 'Aura of Blessing',
    line: 6,
    text: 'The Demon player loses up to 2 TP.',
    house: LINE_AND_EFFECT,
  },
} satisfies Record<string, GiftRule>

const EFFECT = 'Its effect.'

export const SKILLS = {
  quick: { name: 'Quick', text: 'She has +1 MVT.', house: EFFECT },
  brutal: { name: 'Brutal', text: 'She has +1 CBT.', house: EFFECT },
  tough: { name: 'Tough', text: 'She has +1 DEF.', house: EFFECT },
  'weapon-master': { name: 'Weapon Master', text: 'She is Frantic.', house: EFFECT },
  resilient: {
    name: 'Resilient',
    text: 'The first hit that she takes in each round does nothing.',
    house: EFFECT,
  },
  tactician: {
    name: 'Tactician',
    text: 'While she is in play, one Action Die may be rolled again in each Initiative, before any is given.',
    house: EFFECT,
  },
} satisfies Record<string, Described>

const CONDEMNED: HumanKind[] = ['blade', 'brute', 'sicaria']
const ANYONE: HumanKind[] = ['redeemer', ...CONDEMNED]
const USERS_AND_EFFECT = 'Who may use it, and its effect.'

export const OBJECTS = {
  blunderbuss: {
    name: 'Blunderbuss',
    count: 2,
    users: ['redeemer', 'blade'],
    text: 'The bearer may attack an adjacent tile, even with enemies on his own.',
    house: 'The shot uses the bearer’s CBT.',
  },
  shield: {
    name: 'Shield of Steel',
    count: 2,
    users: ['brute'],
    text: 'The bearer has +1 DEF.',
    house: EFFECT,
  },
  hammer: {
    name: 'Blessed Hammer',
    count: 1,
    users: ['redeemer', 'brute'],
    text: 'One hand-to-hand hit kills a Demon.',
    house: 'It does nothing special to a Hellhound.',
  },
  scepter: {
    name: 'Scepter of Command',
    count: 1,
    users: ['redeemer'],
    text: 'Each Initiative has one more Action Die, even if the bearer was Exhausted.',
  },
  necklace: {
    name: 'Necklace of Ears',
    count: 1,
    users: ANYONE,
    expansion: true,
    text: 'The bearer has +1 DEF against troglodytes.',
    house: USERS_AND_EFFECT,
  },
  belt: {
    name: 'Belt of Explosives',
    count: 1,
    users: CONDEMNED,
    expansion: true,
    text: 'In place of an attack, the bearer dies and each other warrior on the tile takes 2 hits.',
    house: USERS_AND_EFFECT,
  },
  potion: {
    name: 'Last Chance Potion',
    count: 1,
    users: ANYONE,
    expansion: true,
    text: 'With four or more lines lost, the bearer may drink it before the Initiative roll to heal two.',
    house: USERS_AND_EFFECT,
  },
  medallion: {
    name: 'Medallion of Rage',
    count: 1,
    users: CONDEMNED,
    expansion: true,
    text: 'The bearer has +1 CBT for every two lines lost.',
    house: USERS_AND_EFFECT,
  },
  armor: {
    name: 'Reinforced Leather Armor',
    count: 1,
    users: ANYONE,
    expansion: true,
    text: 'Each hit that an attack scores on the bearer is turned aside on a roll of 5 or more.',
    house: USERS_AND_EFFECT,
  },
} satisfies Record<string, ObjectRule>

export type GiftId = keyof typeof GIFTS
export type SkillId = keyof typeof SKILLS
export type ObjectId = keyof typeof OBJECTS
export type KitId = GiftId | SkillId | ObjectId

export const KIT: Record<KitId, Described> = { ...GIFTS, ...SKILLS, ...OBJECTS }

export function isGift(item: KitId): item is GiftId {
  return item in GIFTS
}

export function isObject(item: KitId): item is ObjectId {
  return item in OBJECTS
}

export function kitType(item: KitId): 'gift' | 'skill' | 'object' {
  if (isGift(item)) return 'gift'
  return isObject(item) ? 'object' : 'skill'
}

export function kitTopic(item: KitId): string {
  return `${kitType(item)}/${item}`
}

export function objectsInBox(withExpansion: boolean): ObjectId[] {
  return Object.entries<ObjectRule>(OBJECTS)
    .filter(([, { expansion }]) => withExpansion || !expansion)
    .flatMap(([id, { count }]) => Array<ObjectId>(count).fill(id as ObjectId))
}
