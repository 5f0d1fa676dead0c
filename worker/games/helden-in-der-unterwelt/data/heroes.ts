import type { ItemId } from './items.ts'
import type { Named } from './names.ts'
import type { Skill } from './skills.ts'

export type HeroKind = 'gladiator' | 'centaur' | 'shaman' | 'bard' | 'gnome'

export interface HeroSheet extends Named {
  skills: Record<Skill, number>
  life: number
  gold: number
  movement: number
  itemSlots: number
  taskSlots: number
  ability: string
  /** Pays a life to roll a lost combat again. */
  fightsAgain?: true
  cannotCarry?: readonly ItemId[]
  bonusAgainstRed?: number
  bonusToPeacefulMagic?: number
  ignoresRed?: true
  addsSecondSkill?: true
}

export const HEROES: Record<HeroKind, HeroSheet> = {
  gladiator: {
    name: 'Gladiator',
    german: 'Gladiator / Amazone',
    skills: { melee: 7, ranged: 5, magic: 4 },
    life: 5,
    gold: 2,
    movement: 3,
    itemSlots: 4,
    taskSlots: 2,
    ability: 'Pays 1 life to roll a lost combat or duel again, as often as he likes.',
    fightsAgain: true,
  },
  centaur: {
    name: 'Centaur',
    german: 'Zentaur',
    skills: { melee: 5, ranged: 7, magic: 3 },
    life: 5,
    gold: 1,
    movement: 5,
    itemSlots: 4,
    taskSlots: 3,
    ability: 'Swift, but no body armour, Greaves or Sandals will fit him.',
    cannotCarry: ['bronze-cuirass', 'linen-armour', 'mail', 'greaves', 'sandals'],
  },
  shaman: {
    name: 'Shaman',
    german: 'Schamane',
    skills: { melee: 4, ranged: 5, magic: 7 },
    life: 4,
    gold: 2,
    movement: 4,
    itemSlots: 4,
    taskSlots: 2,
    ability: 'Has +1 against red enemies, and +1 in magic tests outside combat.',
    bonusAgainstRed: 1,
    bonusToPeacefulMagic: 1,
  },
  bard: {
    name: 'Bard',
    german: 'Barde',
    skills: { melee: 5, ranged: 6, magic: 6 },
    life: 4,
    gold: 3,
    movement: 4,
    itemSlots: 4,
    taskSlots: 2,
    ability: 'Red enemies never stop him, and he fights them only if he wants to.',
    ignoresRed: true,
  },
  gnome: {
    name: 'Gnome',
    german: 'Gnom',
    skills: { melee: 3, ranged: 3, magic: 3 },
    life: 4,
    gold: 1,
    movement: 3,
    itemSlots: 4,
    taskSlots: 2,
    ability: 'Adds a second skill to any test, and rolls the dice of either.',
    addsSecondSkill: true,
  },
}
