import type { Stats, WarriorKind, WarriorView } from '../view.ts'

export type Rank = WarriorView['rank']
export type HumanKind = 'redeemer' | 'blade' | 'brute' | 'sicaria'
export type Talent = 'elusive' | 'frantic' | 'bodyguard' | 'impressive' | 'blessed'

export const FACES = [1, 2, 3, 4, 5, 6]
export const TROG_FIGURES = 11
export const HIGHEST_DEF = 6

export const TALENTS: Record<Talent, { name: string; text: string; house?: string }> = {
  elusive: { name: 'Elusive', text: 'May leave a tile however many enemies stand on it.' },
  frantic: { name: 'Frantic', text: 'Each combat die that misses is rolled once more.' },
  bodyguard: {
    name: 'Bodyguard',
    text: 'When an attack hits an ally on the same tile, may take any of the hits instead.',
    house: 'Only hits from attacks can be taken, not those of a Grenade, a trap or the like.',
  },
  impressive: {
    name: 'Impressive',
    text:
      'May refuse to let an enemy leave the tile, unless it goes down a hole. Against an Elusive ' +
      'enemy the two Talents cancel out, and Blocking decides.',
  },
  blessed: {
    name: 'Blessed',
    text:
      'Once a game, after the Action Dice are given and before anyone acts, grants another Human ' +
      '+1 MVT or +2 CBT for the phase, and heals the line that this Human is using.',
  },
}

export interface Line extends Stats {
  talent?: Talent
}

export interface Profile {
  name: string
  rank: Rank
  health: number
  /** Without a die. */
  stats: Stats
  /** By the face of its die. */
  lines?: Line[]
  /** By the Health that it has left, from 1. */
  byHealth?: Stats[]
  talents?: Talent[]
  /** No bonus ever lets it move. */
  rooted?: boolean
  /** It may attack an adjacent tile. */
  ranged?: boolean
  /** What a hit of the Blessed Hammer does, if it does not kill outright. */
  hammerWounds?: number
  /** Ranged attacks do it no harm. */
  bulletproof?: boolean
  text: string
  house?: string
}

function line(mvt: number, cbt: number, def: number, talent?: Talent): Line {
  return talent ? { mvt, cbt, def, talent } : { mvt, cbt, def }
}

const EXHAUSTED_STATS = line(0, 0, 3)

/** Whose numbers wake the Demon of Destruction. One public source counts Humans instead. */
export const DESTRUCTION = { counts: 'demon', others: 2, bonus: 3 } as const

const HUMAN = { rank: 'human', health: 6, stats: EXHAUSTED_STATS } as const

export const PROFILES: Record<WarriorKind, Profile> = {
  redeemer: {
    ...HUMAN,
    name: 'Redeemer',
    lines: [
      line(1, 3, 3),
      line(1, 2, 4),
      line(2, 1, 4),
      line(1, 2, 4),
      line(1, 1, 5),
      line(2, 2, 3),
    ],
    talents: ['blessed'],
    text: 'The priest who leads the party. Some of his lines carry a Gift.',
    house: 'Lines 1, 3, 4 and 6.',
  },
  blade: {
    ...HUMAN,
    name: 'Blade for Hire',
    lines: [
      line(1, 3, 3),
      line(2, 2, 3),
      line(2, 1, 4),
      line(1, 2, 4),
      line(2, 1, 4),
      line(2, 2, 3),
    ],
    talents: ['elusive'],
    text: 'A Condemned scout: quick, and hard to pin down.',
    house: 'Lines 2 to 6.',
  },
  brute: {
    ...HUMAN,
    name: 'Brute',
    lines: [
      line(1, 4, 3),
      line(1, 3, 4),
      line(1, 2, 5),
      line(1, 3, 4),
      line(1, 2, 5),
      line(2, 2, 4),
    ],
    talents: ['bodyguard', 'impressive'],
    text: 'A Condemned fighter: slow, strong and good at shielding the others.',
    house: 'All six lines, and Impressive.',
  },
  sicaria: {
    ...HUMAN,
    name: 'Sicaria',
    lines: [
      line(1, 3, 4),
      line(2, 2, 4),
      line(1, 2, 5),
      line(2, 3, 3),
      line(1, 3, 4),
      line(2, 2, 4),
    ],
    text: 'A Condemned swordswoman, whose skills each scenario chooses.',
    house: 'All six lines.',
  },
  trog: {
    name: 'Troglodyte',
    rank: 'trog',
    health: 1,
    stats: line(1, 1, 3),
    text: `Those on one tile are a single target, and each hit kills one. There are ${TROG_FIGURES} figures.`,
    house: 'A dead figure can be bought again.',
  },
  'tough-trog': {
    name: 'Tough Troglodyte',
    rank: 'trog',
    health: 1,
    stats: line(2, 1, 5),
    talents: ['frantic'],
    text: 'Brought by an Event, and attacked apart from the other troglodytes.',
    house: 'It takes one of the troglodyte figures, and gains from all that helps them.',
  },
  hellhound: {
    name: 'Hellhound',
    rank: 'hound',
    health: 3,
    stats: line(0, 0, 4),
    lines: [
      line(1, 4, 3),
      line(1, 3, 4),
      line(2, 2, 4),
      line(3, 1, 4, 'elusive'),
      line(1, 2, 5),
      line(0, 1, 6, 'impressive'),
    ],
    text:
      'Neither a troglodyte nor a Demon. It arrives with a free die of any face. In each later ' +
      'Threat Phase it needs a Die of Destiny, or it neither moves nor bites.',
    house: 'All six lines.',
  },
  cerberus: {
    name: 'Cerberus',
    rank: 'hound',
    health: 3,
    stats: line(0, 3, 4),
    byHealth: [line(0, 1, 2), line(0, 2, 3), line(0, 3, 4)],
    rooted: true,
    text: 'A Hellhound that never moves, and loses 1 CBT and 1 DEF with each wound.',
    house: 'It takes no die.',
  },
  'underground-hunter': {
    name: 'Underground Hunter',
    rank: 'demon',
    health: 4,
    stats: line(2, 1, 4),
    text: 'Rolls one more combat die for each line that its target has lost.',
  },
  'demon-of-combat': {
    name: 'Demon of Combat',
    rank: 'demon',
    health: 3,
    stats: line(1, 4, 4),
    talents: ['impressive', 'bodyguard'],
    text: 'A slow Demon that hits hard and holds its ground.',
  },
  'demon-of-cruelty': {
    name: 'Demon of Cruelty',
    rank: 'demon',
    health: 3,
    stats: line(1, 0, 4),
    text: 'While it lives, every troglodyte is Frantic and each Threat Phase begins with 1 more TP.',
    house: 'The extra TP.',
  },
  'demon-of-destruction': {
    name: 'Demon of Destruction',
    rank: 'demon',
    health: 4,
    stats: line(2, 1, 4),
    text: `Has +${DESTRUCTION.bonus} CBT while at least ${DESTRUCTION.others} other demonic warriors share its tile.`,
    house: 'A fan adaptation counts Humans instead; we follow the De Profundis card.',
  },
  'master-of-souls': {
    name: 'Master of Souls',
    rank: 'demon',
    health: 10,
    stats: line(0, 2, 4),
    rooted: true,
    hammerWounds: 2,
    bulletproof: true,
    text: 'A hit of the Blessed Hammer deals him only 2 wounds, and shots from afar deal none.',
    house: 'No bonus lets him move.',
  },
  'possessed-one': {
    name: 'Possessed One',
    rank: 'demon',
    health: 4,
    stats: line(2, 2, 4),
    hammerWounds: 2,
    text: 'Troglodytes on its tile are Bodyguards. A hit of the Blessed Hammer deals it 2 wounds.',
  },
  sorcerer: {
    name: 'Sorcerer Demon',
    rank: 'demon',
    health: 4,
    stats: line(1, 2, 4),
    ranged: true,
    text: 'May attack a Human on an adjacent tile.',
  },
  nurse: {
    name: 'Nurse',
    rank: 'demon',
    health: 1,
    stats: line(1, 2, 5),
    text: 'A troglodyte that begins its activation on her tile has +1 MVT.',
    house: 'Her CBT, her DEF and her ability.',
  },
  'haunting-demon': {
    name: 'Haunting Demon',
    rank: 'demon',
    health: 4,
    stats: line(2, 3, 4),
    talents: ['elusive'],
    text: 'The spirit that guards the Tomb.',
    house: 'All of its numbers, and Elusive.',
  },
  'bloated-demon': {
    name: 'Bloated Demon',
    rank: 'demon',
    health: 1,
    stats: line(1, 1, 3),
    text: 'It bursts as it dies: each other warrior on its tile is hit on a roll of 4 or more.',
    house: 'Everything but its Health.',
  },
  'searching-demon': {
    name: 'Searching Demon',
    rank: 'demon',
    health: 4,
    stats: line(2, 2, 5),
    text: 'As it arrives, the Demon player looks at one face-down tile that only the Humans know.',
    house: 'Its ability.',
  },
  condenser: {
    name: 'Force Condenser',
    rank: 'thing',
    health: 1,
    stats: line(0, 0, 1),
    rooted: true,
    hammerWounds: 2,
    text: 'A machine that can be attacked. A hit of the Blessed Hammer deals it 2 wounds.',
    house: 'It is no warrior: it blocks nobody and takes no room.',
  },
}
