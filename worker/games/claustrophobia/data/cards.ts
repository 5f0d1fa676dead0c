export const HAND_LIMIT = 3

export interface CardFace {
  name: string
  count: number
  /** It comes with De Profundis. */
  expansion?: boolean
  text: string
  house?: string
}

const EVERYTHING = 'Its name and its effect.'

export const ADVANTAGES = {
  grenade: {
    name: 'Grenade',
    count: 3,
    text:
      'A Human who is not Exhausted throws it onto an adjacent tile in place of an attack. ' +
      'Everyone there, friend or foe, is hit on a roll of 3 or more.',
    house: 'The roll that it needs.',
  },
  oil: {
    name: 'Oil for your Lamp',
    count: 2,
    text: 'Play before anyone acts. The coming Threat Phase has two Dice of Destiny at most.',
  },
  map: {
    name: 'Map of the Sewers',
    count: 2,
    text:
      'Play before exploring. For the next tile drawn, look at the top three, lay and turn one, ' +
      'and put the others back in any order.',
    house: 'All but the three tiles.',
  },
  flask: {
    name: 'Flask of Schnapps',
    count: 2,
    text: 'Play in the Human Action Phase. Heal one line of any Human.',
    house: 'Its effect.',
  },
  faith: {
    name: 'Our Faith Will Protect Us',
    count: 2,
    text: 'Cancels an Event as it is played. A standing order plays it for you.',
  },
  run: {
    name: 'Run!',
    count: 2,
    text: 'Begins a Human’s activation. For it, that Human has +1 MVT and is Elusive.',
    house: EVERYTHING,
  },
  'close-ranks': {
    name: 'Close Ranks',
    count: 2,
    text: 'Play in the Human Action Phase. The Humans now on one tile have +1 DEF until the next Initiative.',
    house: EVERYTHING,
  },
  'strike-hard': {
    name: 'Strike Hard',
    count: 2,
    expansion: true,
    text: 'Play on a Human who is about to attack, for +2 CBT.',
    house: EVERYTHING,
  },
  'steady-nerves': {
    name: 'Steady Nerves',
    count: 2,
    expansion: true,
    text: 'Play before any Action Die is given. Turn one of them to any face.',
    house: EVERYTHING,
  },
  'holy-water': {
    name: 'Holy Water',
    count: 1,
    expansion: true,
    text: 'Play in the Human Action Phase. A Demon or a Hellhound on a Human’s tile takes a hit.',
    house: EVERYTHING,
  },
} satisfies Record<string, CardFace>

export const EVENTS = {
  lost: {
    name: 'Lost',
    count: 1,
    text:
      'Arm it. When the Humans next draw a tile, you look at the top three, lay and turn one, and ' +
      'put the others back as they were.',
    house: 'It waits if a Map or Precognition governs that draw.',
  },
  panic: {
    name: 'Panic!',
    count: 2,
    text: 'Arm it. In the next Initiative, the Action Dice are given out at random.',
  },
  crisis: {
    name: 'Crisis of Faith',
    count: 2,
    text: 'Arm it. In the next round, no Gift works.',
  },
  'tough-trog': {
    name: 'Tough Troglodyte',
    count: 2,
    text: 'A Tough Troglodyte appears, for nothing, on any tile with room.',
    house: 'Where it may appear.',
  },
  possession: {
    name: 'Demonic Possession',
    count: 1,
    text: 'A Condemned attacks another Human on the same tile at once, and cannot take those hits himself.',
  },
  'critical-hit': {
    name: 'Critical Hit',
    count: 2,
    text:
      'One Human is no Bodyguard in the coming Demon Action Phase. You pick the lines cancelled ' +
      'by your first attack that hits in it.',
    house: 'Picking the lines.',
  },
  terror: {
    name: 'Terror',
    count: 2,
    text: 'A Condemned flees to an adjacent tile with room, whoever is in the way.',
    house: 'The tile has its usual effect on him.',
  },
  suicide: {
    name: 'Suicide Attack',
    count: 2,
    text: 'Play in the Demon Action Phase. A troglodyte attacks with +2 CBT, and then dies.',
  },
  rage: { name: 'Demonic Rage', count: 1, text: 'A Demon is Frantic for this round.' },
  defect: { name: 'Defect', count: 1, text: 'An Object that a Human holds is discarded.' },
  fumes: {
    name: 'Toxic Fumes',
    count: 1,
    expansion: true,
    text: 'Each Human on one tile is hit on a roll of 3 or more.',
  },
  'cave-in': {
    name: 'Cave-In',
    count: 2,
    expansion: true,
    text:
      'Rubble shuts a passage between two tiles. A warrior beside it with CBT 2 or more can clear ' +
      'it in place of an attack.',
    house: 'Until then, the two tiles are not adjacent.',
  },
  satan: {
    name: 'Under the Sign of Satan',
    count: 1,
    expansion: true,
    text: 'A Demon has +1 MVT, +1 CBT and +1 DEF until the next Threat Phase.',
  },
  survival: {
    name: 'Survival Instinct',
    count: 1,
    expansion: true,
    text: 'Mark a Demon or a Hellhound. The first time that it would die, it lives on with 1 Health.',
    house: 'Its effect.',
  },
  teleport: {
    name: 'Teleport',
    count: 1,
    expansion: true,
    text:
      'Mark a tile. In the coming Demon Action Phase, one demonic warrior that carries nothing may ' +
      'jump there for 1 MVT, ignoring Blocking.',
    house: 'Its effect.',
  },
} satisfies Record<string, CardFace>

export type AdvantageId = keyof typeof ADVANTAGES
export type EventId = keyof typeof EVENTS

export const CARDS: Record<AdvantageId | EventId, CardFace> = { ...ADVANTAGES, ...EVENTS }

/** These are committed face down in the Demon player's turn, and fire by themselves later. */
export const ARMED_EVENTS: EventId[] = ['lost', 'panic', 'crisis']
