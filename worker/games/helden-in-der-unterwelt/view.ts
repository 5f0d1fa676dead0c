import type { Side } from '../../engine/geometry/tiles.ts'
import type { HeroKind } from './data/heroes.ts'
import type { ItemId } from './data/items.ts'
import type { Edge, MarkerId } from './data/markers.ts'
import type { Skill } from './data/skills.ts'
import type { TileId } from './data/tiles.ts'

export type { Edge, HeroKind, ItemId, MarkerId, Side, Skill, TileId }

interface Titled<Id> {
  id: Id
  name: string
  german: string
}

export interface ItemView extends Titled<ItemId> {
  kind: string
  text: string
  rank: 'plain' | 'black' | 'special'
  /** Artificial life that it has left, and had when new. */
  life: [number, number] | null
}

export interface MarkerView extends Titled<MarkerId> {
  edge: Edge
  /** Of an enemy that has still to be beaten. A red one names no skill. */
  test: { skills: Skill[]; modifier: string } | null
  destination: { id: TileId; name: string } | null
}

export interface TileView extends Titled<TileId> {
  /** Here y grows northwards. */
  x: number
  y: number
  openings: string
  arrow: boolean
  passageway: boolean
  /** A hero can do something here, or deliver something. */
  notable: boolean
  faceDown: boolean
  /** Null if there is none, or if the viewer does not know it. */
  marker: MarkerView | null
  usesLeft: number | null
  items: ItemView[]
  tasks: MarkerView[]
}

export interface SkillView {
  skill: Skill
  german: string
  number: number
  coloured: number
  black: number
  dice: number
}

export interface HeroView extends Titled<HeroKind> {
  /** Null for a hero who is still to be picked. */
  seat: number | null
  at: TileId
  ability: string
  skills: SkillView[]
  life: number
  fullLife: number
  gold: number
  movement: number
  held: boolean
  items: ItemView[]
  itemSlots: number
  tasks: MarkerView[]
  taskSlots: number
}

export interface DamnedView {
  cubes: number
  lastCube: number
  arrived: boolean
  omens: string
  avatarsDefeated: number
  avatars: number
  specials: ItemView[]
  /** A cube is added when this round ends. */
  ticking: boolean
  lastOrdinaryRound: number
  /** During the last fight. */
  lives: number | null
}

export interface View {
  active: number
  tiles: TileView[]
  /** In turn order. */
  heroes: HeroView[]
  unpicked: HeroView[]
  /** The dice for each number of cubes on a track. */
  diceByCubes: number[]
  damned: DamnedView
  godsAtHome: MarkerView[]
  tilesLeft: number
  /** In solitaire: the life left on the Styx, and what a victory now would score. */
  styxStones: number | null
  score: number | null
  /** The treasure just drawn, or those that the viewer picks from. */
  treasures: ItemView[]
}
