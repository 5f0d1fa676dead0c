import type { Openings } from '../../../engine/geometry/tiles.ts'
import type { TileKind } from '../view.ts'

export type Shape = 'D' | 'I' | 'L' | 'T' | 'X'

/** A tile that is not on the board, such as "lair-T". */
export type TileCard = `${TileKind}-${Shape}`

export const SHAPES: Record<Shape, { name: string; openings: Openings }> = {
  D: { name: 'dead end', openings: 'S' },
  I: { name: 'straight', openings: 'NS' },
  L: { name: 'bend', openings: 'ES' },
  T: { name: 'fork', openings: 'ESW' },
  X: { name: 'crossing', openings: 'NESW' },
}

export const USUAL_ROOM = 3

export interface TileRule {
  name: string
  counts: Partial<Record<Shape, number>>
  /** It comes with De Profundis. */
  expansion?: boolean
  room?: number
  text: string
  house?: string
}

export const TILES: Record<TileKind, TileRule> = {
  plain: { name: 'Tunnel', counts: { D: 3, I: 2, L: 2, T: 4, X: 2 }, text: 'Bare rock.' },
  stash: { name: 'Stash', counts: { D: 3, T: 1 }, text: 'Does only what the scenario says.' },
  hole: {
    name: 'Hole',
    counts: { D: 1, L: 1, T: 1 },
    text:
      'As it is laid, the Demon player puts a hole token on another tile. For 1 MVT a troglodyte ' +
      'goes from any hole to any other, and nothing can hold it back.',
  },
  lair: {
    name: 'Lair',
    counts: { T: 1, X: 1 },
    text: 'Troglodytes can always be bought here.',
    house: 'That holds with Humans on the tile, as long as there is room.',
  },
  mechanism: {
    name: 'Mechanism',
    counts: { I: 1, L: 1, T: 1 },
    text: 'The first Human to enter gives the next Threat Phase one more Die of Destiny.',
  },
  hungry: {
    name: 'Hungry Tunnel',
    counts: { I: 1, L: 1, T: 1 },
    text: 'Each hit that an attack scores on a warrior here counts twice, for either side.',
  },
  flooded: {
    name: 'Flooded Tunnel',
    counts: { I: 1, L: 1 },
    text: 'A move ends on entering it, and the step out of it takes all of a warrior’s MVT.',
  },
  trapped: {
    name: 'Trapped Tunnel',
    counts: { I: 1, T: 1 },
    text:
      'The first Human to enter rolls a die. 1: nothing. 2 or 3: one hit. 4: the move ends. ' +
      '5: a troglodyte appears here. 6: two hits.',
  },
  tight: {
    name: 'Tight Tunnel',
    counts: { I: 1, L: 1 },
    room: 1,
    text: 'Holds one warrior of each side.',
  },
  exit: { name: 'Exit', counts: { X: 1 }, room: 5, text: 'Holds five warriors of each side.' },
  pentacle: {
    name: 'Pentacle Room',
    counts: { X: 1 },
    room: 5,
    text: 'Holds five warriors of each side.',
  },
  'large-room': {
    name: 'Large Room',
    counts: { X: 1 },
    expansion: true,
    room: 5,
    text: 'Holds five warriors of each side.',
  },
  fog: {
    name: 'Fog',
    counts: { I: 1, L: 1 },
    expansion: true,
    text: 'Everyone here has DEF 6.',
    house: 'So does an Exhausted Human.',
  },
  sanctified: {
    name: 'Sanctified Zone',
    counts: { I: 1, T: 1 },
    expansion: true,
    text: 'A demonic warrior that enters is hit on a roll of 5 or more.',
    house: 'Spawning is not entering.',
  },
  fountain: {
    name: 'Fountain',
    counts: { L: 1, T: 1 },
    expansion: true,
    text: 'Comes with two water tokens. Before the Initiative roll, each can heal a line of a Human here.',
  },
  well: {
    name: 'Demonic Well',
    counts: { I: 1, X: 1 },
    expansion: true,
    text: 'A Demon or a Hellhound can always be bought here, and a Demon costs 1 TP less.',
  },
  tomb: {
    name: 'Tomb',
    counts: { D: 1 },
    expansion: true,
    text:
      'The first Human to enter finds a random unused Object. If that Human cannot use it, the ' +
      'Humans draw an Advantage instead.',
  },
}

export function kindOf(card: TileCard): TileKind {
  return card.slice(0, -2) as TileKind
}

export function shapeOf(card: TileCard): Shape {
  return card.slice(-1) as Shape
}

/** "Lair (fork)" */
export function cardName(card: TileCard): string {
  return `${TILES[kindOf(card)].name} (${SHAPES[shapeOf(card)].name})`
}

export function tilesInBox(withExpansion: boolean): TileCard[] {
  return Object.entries(TILES)
    .filter(([, { expansion }]) => withExpansion || !expansion)
    .flatMap(([kind, { counts }]) =>
      Object.entries(counts).flatMap(([shape, count]) =>
        Array<TileCard>(count).fill(`${kind}-${shape}` as TileCard),
      ),
    )
}
