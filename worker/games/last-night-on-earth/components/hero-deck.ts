import type { Card } from './card.ts'

export type HeroCardKind =
  | 'Ranged Weapon'
  | 'Hand Weapon'
  | 'Item'
  | 'Artifact'
  | 'Event'
  | 'Townsfolk'
  | 'Heroic Event'
  | 'Play Immediately'

export interface HeroCard extends Card {
  kind: HeroCardKind
  trait?: 'Gun' | 'Fire' | 'Explosive'
  range?: number
  /** The lowest roll that succeeds. */
  hits?: number
  /** The highest roll that breaks it, or that leaves a Gun empty. */
  breaks?: number
  outsideWeaponLimit?: true
  opensDoors?: true
  givesLight?: true
  /** How much a bot or a standing order wants to keep it. */
  worth: number
}

const CARDS = {
  revolver: {
    name: 'Revolver',
    copies: [3, 0, 2],
    kind: 'Ranged Weapon',
    trait: 'Gun',
    range: 3,
    hits: 4,
    breaks: 1,
    worth: 8,
    text: 'Shoot one Zombie within 3 spaces: 4 or more hits. On a 1 the gun is empty, and is discarded.',
  },
  shotgun: {
    name: 'Pump Shotgun',
    copies: [2, 0, 1],
    kind: 'Ranged Weapon',
    trait: 'Gun',
    range: 2,
    hits: 3,
    breaks: 2,
    worth: 8,
    text: 'Fire into one space within 2. Each Zombie there is hit on 3 or more, and Heroes are safe. Then roll again: on 1 or 2 the gun is discarded.',
  },
  flare: {
    name: 'Signal Flare',
    copies: [1, 1, 1],
    kind: 'Ranged Weapon',
    range: 4,
    hits: 2,
    outsideWeaponLimit: true,
    worth: 6,
    text: 'One shot only, at a Zombie within 4 spaces: 2 or more kills it. It takes an Item slot, but not a Weapon slot.',
  },
  bat: {
    name: 'Baseball Bat',
    copies: [2, 0, 1],
    kind: 'Hand Weapon',
    breaks: 2,
    worth: 7,
    text: 'In a fight, add a die, as often as you like. After each swing it breaks on 1 or 2.',
  },
  cleaver: {
    name: 'Meat Cleaver',
    copies: [1, 0, 1],
    kind: 'Hand Weapon',
    worth: 7,
    text: 'Whenever its holder rolls a 6 in a fight, the Zombie is killed on the spot.',
    house: 'It works by itself, on a natural 6 only, and nobody may answer it.',
  },
  pitchfork: {
    name: 'Pitchfork',
    copies: [1, 0, 1],
    kind: 'Hand Weapon',
    breaks: 2,
    worth: 6,
    text: 'Once in a fight, roll any of your dice again. It then breaks on 1 or 2, or only on 1 if you also hold the Torch.',
  },
  axe: {
    name: 'Fire Axe',
    copies: [1, 0, 1],
    kind: 'Hand Weapon',
    breaks: 3,
    opensDoors: true,
    worth: 4,
    text: 'Cancels a Fight card played against its holder, and then breaks on 1 to 3. Locked Door cannot stop its holder.',
  },
  chainsaw: {
    name: 'Chainsaw',
    copies: [1, 0, 1],
    kind: 'Hand Weapon',
    worth: 9,
    text: 'Once in a fight, add a die; a Zombie that you then beat is killed. If you lose anyway, discard the saw or a Gasoline.',
  },
  'welding-torch': {
    name: 'Welding Torch',
    copies: [1, 0, 0],
    kind: 'Hand Weapon',
    trait: 'Fire',
    breaks: 2,
    worth: 6,
    text: 'In a fight, roll one of your dice again, as often as you like. After each use it breaks on 1 or 2.',
  },
  crowbar: {
    name: 'Crowbar',
    copies: [1, 0, 1],
    kind: 'Hand Weapon',
    breaks: 2,
    worth: 5,
    text: 'Turns a tied fight into a win. It then breaks on 1 or 2.',
  },
  ammo: {
    name: 'Ammo',
    copies: [2, 0, 1],
    kind: 'Item',
    worth: 4,
    text: 'When your Gun would be discarded, you may discard this instead.',
    house: 'It does not save a Gun from the carrying limit or from its holder’s death.',
  },
  torch: {
    name: 'Torch',
    copies: [1, 0, 1],
    kind: 'Item',
    trait: 'Fire',
    givesLight: true,
    worth: 3,
    text: 'Lights Out does not slow its holder. Discard it in a fight to make the Zombie roll again.',
  },
  keys: {
    name: 'Keys',
    copies: [2, 0, 0],
    kind: 'Item',
    opensDoors: true,
    worth: 3,
    text: 'Locked Door cannot stop their holder. Discard them inside a building to draw 2 Hero cards.',
    house: 'They draw cards only during their holder’s own activation.',
  },
  'first-aid': {
    name: 'First Aid Kit',
    copies: [2, 0, 2],
    kind: 'Item',
    worth: 6,
    text: 'Discard it, outside a fight, to heal all the wounds of a Hero in this space or next to it.',
  },
  lighter: {
    name: 'Lighter',
    copies: [0, 2, 0],
    kind: 'Item',
    trait: 'Fire',
    givesLight: true,
    worth: 3,
    text: 'Lights Out does not slow its holder. It can light Dynamite, or be thrown at spilt gas.',
  },
  dynamite: {
    name: 'Dynamite',
    copies: [0, 4, 0],
    kind: 'Item',
    trait: 'Explosive',
    range: 2,
    hits: 2,
    worth: 3,
    text: 'If you hold a Fire Item, throw this at a space within 2 as your ranged attack. Each Zombie there dies on 2 or more, each Hero on 5 or more.',
  },
  gasoline: {
    name: 'Gasoline',
    copies: [0, 2, 0],
    kind: 'Item',
    trait: 'Explosive',
    worth: 2,
    text: 'During your move, discard it to spill gas in your space or next to it.',
    house:
      'It may be spilt as soon as the movement die is rolled, even by a Hero who then searches.',
  },
  betsy: {
    name: 'Old Betsy',
    copies: [0, 1, 0],
    kind: 'Item',
    worth: 2,
    text: 'Discard this to put the cow in any space. No Zombie leaves that space this turn, and later one needs 5 or more to do so. She is gone once one has left.',
    house: 'A Zombie gets one try each time it would move.',
  },
  extinguisher: {
    name: 'Fire Extinguisher',
    copies: [0, 2, 1],
    kind: 'Item',
    worth: 4,
    text: 'Discard it to cancel its holder’s fight. Or discard it outside a fight to push each Zombie in this space or next to it by one space.',
    house: 'The push ignores Hunger and walls.',
  },
  cross: {
    name: 'Cross',
    copies: [0, 0, 0],
    kind: 'Artifact',
    worth: 20,
    text: 'Its holder is Holy, and rolls one more die in fights.',
  },
  amulet: {
    name: 'Amulet',
    copies: [0, 0, 0],
    kind: 'Artifact',
    worth: 20,
    text: 'Its holder is Holy, and has one more health.',
    house: 'It cannot be handed over if its holder would die without it.',
  },
  book: {
    name: 'Book',
    copies: [0, 0, 0],
    kind: 'Artifact',
    range: 2,
    hits: 5,
    worth: 20,
    text: 'Its holder is Holy and wins tied fights. Read it as your ranged attack: each Zombie within 2 spaces, seen or not, is wounded on 5 or more. Father Joseph cannot read it, but while he holds it the Circle succeeds on 3 or more.',
    house: 'It is neither a Gun nor a Weapon, and only one Hero may read it in a turn.',
  },
  recovery: {
    name: 'Recovery',
    copies: [2, 0, 2],
    kind: 'Event',
    worth: 5,
    text: 'Outside a fight, heal one wound of any Hero.',
  },
  'get-back': {
    name: 'Get Back You Devils',
    copies: [3, 0, 2],
    kind: 'Event',
    worth: 5,
    text: 'Kill a Zombie that a Hero has just beaten.',
    house: 'It is played once both sides have finished changing the dice.',
  },
  faith: {
    name: 'Faith',
    copies: [3, 0, 2],
    kind: 'Event',
    worth: 4,
    text: 'A Hero rolls one more fight die until this turn ends. On a Holy Hero it remains in play, one copy at most.',
    house: 'It is discarded if the Hero stops being Holy.',
  },
  'at-last': {
    name: 'At Last...',
    copies: [3, 0, 2],
    kind: 'Event',
    worth: 3,
    text: 'At the start of a Hero Turn, cancel a Zombie card that remains in play.',
  },
  scratch: {
    name: 'Just a Scratch',
    copies: [2, 0, 2],
    kind: 'Event',
    worth: 6,
    text: 'Prevent one wound that a Hero is about to take.',
    house: 'It is no help against being killed outright.',
  },
  hyde: {
    name: 'Mr. Hyde',
    copies: [1, 0, 0],
    kind: 'Townsfolk',
    worth: 5,
    text: 'Cancel a Student’s fight, or turn any one fight die up or down by 1.',
  },
  brody: {
    name: 'Doc Brody',
    copies: [1, 0, 0],
    kind: 'Townsfolk',
    worth: 6,
    text: 'Outside a fight, heal all the wounds of a Hero. If that is Becky, this card is shuffled back into the deck.',
  },
  sty: {
    name: 'Farmer Sty',
    copies: [1, 0, 0],
    kind: 'Townsfolk',
    worth: 4,
    text: 'Keep one Zombie from moving this turn, or turn any one fight die up or down by 1.',
  },
  gomez: {
    name: 'Principal Gomez',
    copies: [1, 0, 0],
    kind: 'Townsfolk',
    worth: 6,
    text: 'Cancel any Zombie card, or make a Zombie roll its fight dice again.',
  },
  taylor: {
    name: 'Deputy Taylor',
    copies: [1, 0, 0],
    kind: 'Townsfolk',
    worth: 4,
    text: 'Cancel the fight of a Law Enforcement or Strange Hero, or shuffle up to 3 Hero discards of your choice into the deck.',
  },
  jeb: {
    name: 'Jeb',
    copies: [1, 0, 0],
    kind: 'Townsfolk',
    worth: 6,
    text: 'Cancel any Zombie card, or give a Hero one more fight die until this turn ends.',
  },
  needed: {
    name: 'Just What I Needed',
    copies: [0, 4, 0],
    kind: 'Play Immediately',
    worth: 8,
    text: 'Take any Hero discard, or draw a card if there is none. Or take from the deck a card that the scenario sends you to find, and shuffle.',
    house: 'It cannot fetch another copy of itself.',
  },
  resolve: {
    name: 'Heroic Resolve',
    copies: [0, 1, 0],
    kind: 'Heroic Event',
    worth: 4,
    text: 'For a Hero in a space with 2 or more Zombies. It remains in play until that Hero searches: one more fight die, and ties are won. A Hero has one Heroic card at a time.',
  },
  rage: {
    name: 'Hero’s Rage',
    copies: [0, 1, 0],
    kind: 'Heroic Event',
    worth: 4,
    text: 'For a Hero in a space with 2 or more Zombies. Until the next Hero Turn starts: one more fight die, and beaten Zombies are killed. A Hero has one Heroic card at a time.',
  },
  'blocked-windows': {
    name: 'Blocked Windows',
    copies: [0, 1, 0],
    kind: 'Event',
    worth: 2,
    text: 'For the rest of this turn no Zombie passes a wall or a door.',
    house: 'Zombies then cut corners as Heroes do.',
  },
  escape: {
    name: 'Escape Through the Window',
    copies: [0, 1, 0],
    kind: 'Event',
    worth: 2,
    text: 'For this Hero Turn, a move that ends outdoors may pass through walls, and Locked Door is cancelled.',
  },
} satisfies Record<string, HeroCard>

export type HeroCardId = keyof typeof CARDS
export const HERO_CARDS: Record<HeroCardId, HeroCard> = CARDS

export function isWeapon(card: HeroCardId): boolean {
  const { kind } = HERO_CARDS[card]
  return kind === 'Hand Weapon' || kind === 'Ranged Weapon'
}

export function isArtifact(card: HeroCardId): boolean {
  return HERO_CARDS[card].kind === 'Artifact'
}

/** It lies face up on a Hero rather than in a hand. */
export function isCarried(card: HeroCardId): boolean {
  return isWeapon(card) || isArtifact(card) || HERO_CARDS[card].kind === 'Item'
}
