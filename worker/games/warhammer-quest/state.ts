import type { Seat, State } from '../../engine/state.ts'
import type { AdventureId } from './adventures/adventure.ts'
import type { DungeonCard, ShapeId } from './dungeon/shapes.ts'
import type { Square } from './dungeon/squares.ts'
import type { EventId } from './events/cards.ts'
import type { ItemId, TreasureId } from './magic/items.ts'
import type { SpellId } from './magic/spells.ts'
import type { MonsterKind } from './monsters/bestiary.ts'
import type { WarriorId } from './warriors/profiles.ts'

export interface Pile {
  cards: DungeonCard[]
  /** How many of the bottom cards could be the objective, as far as the players know. */
  suspects: number
}

export interface Exit extends Pile {
  /** The section beyond, once it is explored. */
  to: number | null
}

export interface Section {
  card: DungeonCard
  shape: ShapeId
  /** The section whose exit number `via` leads here. The first of each level has none. */
  parent: number | null
  via: number
  lower: boolean
  /** Sections that would overlap are drawn on different sheets. */
  sheet: number
  x: number
  y: number
  quarters: number
  exits: Exit[]
  entered: boolean
  /** The section from which a warrior last walked in. */
  cameFrom: number | null
}

export interface Obstacle {
  /** A portcullis bars its section's entry. A cave-in becomes a collapse when it is due. */
  kind: 'rubble' | 'portcullis' | 'cave-in' | 'collapse'
  section: number
  dug: number
  diggers: WarriorId[]
  /** The neighbour that a cave-in leaves a way to, and the turn that ends it. */
  wayOut?: number
  due?: number
}

/** A Pit of Despair. */
export interface Rift {
  squares: Square[]
  until: number
}

export interface Item {
  card: ItemId
  /** Uses, arrows or Power left. */
  uses: number
}

/** What lapses when the turn ends. */
export type Effect =
  | 'pinned'
  | 'fought'
  | 'tripped'
  | 'crossed'
  | 'tried'
  | 'revived'
  | 'ogre-strength'
  | 'levitate'
  | 'rebound'
  | 'iron-skin'
  | 'shield'
  | 'amulet-of-power'
  | 'flash-powder'
  | 'hell-mace'
  | 'invisibility-ring'
  | 'lucky-talisman'

export interface Warrior {
  id: WarriorId
  seat: Seat
  /** 'climbing' is on the way up the stair. One lost in the dark has 'vanished' or 'escaped'. */
  fate: 'here' | 'climbing' | 'dead' | 'vanished' | 'escaped'
  at: Square
  wounds: number
  fullWounds: number
  killGold: number
  foundGold: number
  items: Item[]
  /** Treasure cards dealt to him so far. */
  dealt: number
  webbed: boolean
  inPit: boolean
  berserk: boolean
  /** In this combat. */
  kills: number
  effects: Effect[]
  /** Who is healed by the wounds that he deals, under Life Force. */
  feeds: WarriorId | null
}

export interface Monster {
  kind: MonsterKind
  number: number
  /** `NOWHERE` while it waits in reserve. */
  at: Square
  wounds: number
  target: WarriorId | null
  site: number
  /** Whole turns without a route to any warrior. */
  idle: number
  guard?: true
  confused?: true
}

export interface Activation {
  warrior: WarriorId
  moved: boolean
  /** The escape roll has been made. */
  struggled: boolean
  /** Melee attacks made so far. */
  blows: number
  /** He has shot, or done a task. */
  spent: boolean
}

export type Errand =
  | { kind: 'explore'; section: number; exit: number; onward: boolean }
  | { kind: 'enter' | 'go' | 'unlock'; section: number }
  | { kind: 'dig'; section: number; obstacle: Obstacle['kind']; diggers: WarriorId[] }
  | { kind: 'rest'; turns: number }
  | { kind: 'descend' | 'climb' | 'task' | 'rescue' }

export interface March {
  errand: Errand
  turns: number
  /** Warriors whose players move them by hand. */
  loners: WarriorId[]
  /** Somebody did something this turn. */
  stirred: boolean
}

export interface Deck<Card> {
  cards: Card[]
  discards: Card[]
}

export interface Quest extends State {
  adventure: AdventureId
  monsterTables: boolean
  phase: 'power' | 'warriors' | 'monsters' | 'exploration' | 'end'
  warriors: Warrior[]
  /** This turn's acting order. */
  order: WarriorId[]
  acting: Activation | null
  march: March | null
  resigned: Seat[]

  powerRoll: number
  power: number
  tokens: number
  spells: SpellId[]

  sections: Section[]
  obstacles: Obstacle[]
  rifts: Rift[]
  /** Sites whose portcullis will drop when the whole party is on them. */
  poised: number[]
  /** Rooms entered whose event is still to come. */
  disturbed: number[]
  spare: DungeonCard[]
  /** The cards down the spiral stair. Null until they are shuffled out. */
  depths: Pile | null

  monsters: Monster[]
  /** Numbers given to monsters in this combat. */
  numbered: number
  /** Treasure cards due if every monster is killed. */
  spoils: number
  /** The Treasure cards that each band of monsters adds to the spoils. */
  haul: number
  events: Deck<EventId>
  treasure: Deck<TreasureId>

  guardsMet: boolean
  /** The warriors who have done their part of the task. */
  didTask: WarriorId[]
  complete: boolean
}
