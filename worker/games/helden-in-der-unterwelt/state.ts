import type { LaidTile } from '../../engine/geometry/tiles.ts'
import type { Seat, State } from '../../engine/state.ts'
import type { HeroKind } from './data/heroes.ts'
import type { ItemId } from './data/items.ts'
import type { MarkerId } from './data/markers.ts'
import type { Skill } from './data/skills.ts'
import type { TileId } from './data/tiles.ts'

/** A skill's number and its cubes. Coloured cubes always lie left of black ones. */
export interface Track {
  number: number
  coloured: number
  black: number
}

export interface Hero {
  seat: Seat
  kind: HeroKind
  at: TileId
  skills: Record<Skill, Track>
  /** Natural life, without armour. */
  life: number
  gold: number
  items: ItemId[]
  tasks: MarkerId[]
  /** Movement lost to the Gorgon. */
  slowed: number
  /** Failed tests in the trap that holds him. A free hero has 0. */
  held: number
  raises: number
  lowerings: number
}

export interface Marker {
  id: MarkerId
  /** Present while it lies face down: the seats that have seen it in a Mirror. */
  peeked?: Seat[]
  /** Counted for the encounters that wear out. */
  uses?: number
}

export interface Tile extends LaidTile {
  id: TileId
  marker?: Marker
}

export interface Dropped<Id> {
  id: Id
  at: TileId
}

/** The six actions of a turn, in their order. */
export const STAGE = {
  combat: 1,
  place: 2,
  encounter: 3,
  accept: 4,
  deliver: 5,
  treasure: 6,
  over: 7,
} as const

/** The fight with the Damned One. */
export interface Finale {
  lives: number
  /** The skill of each round so far. */
  struck: Skill[]
}

export interface Underworld extends State {
  first: Seat
  active: Seat
  /** Those in play, in the order that they were picked. */
  heroes: Hero[]
  /** The seats that have resigned, the earliest first. */
  gone: Seat[]

  /** In the order laid. */
  tiles: Tile[]
  /** A dropped black weapon notes the turn, as `turnNumber` counts them. */
  droppedItems: (Dropped<ItemId> & { turn?: number })[]
  droppedTasks: Dropped<MarkerId>[]
  /** Artificial life lost, by item. Only an armour that exists once can survive a loss. */
  dents: Partial<Record<ItemId, number>>
  godsAtHome: MarkerId[]
  styxStones: number

  tilePile: TileId[]
  markerPile: MarkerId[]
  treasurePile: ItemId[]
  discards: ItemId[]

  /** Black cubes on the Damned One's board. */
  doom: number
  specialsOnBoard: ItemId[]
  specialsEverTaken: ItemId[]
  avatarsRevealed: number
  avatarsDefeated: number
  /** The round in which the Damned One was put on Chaos. */
  arrivedIn: number | null

  /** The earliest action still open to the active hero. */
  stage: number
  treasuresOwed: number
  teleported: boolean
  /** The treasures of a wide draw, which only the active hero sees. */
  offer: ItemId[]
  found: ItemId | null
  /** The seat that the active hero is duelling. */
  rival: Seat | null
  finale: Finale | null
}
