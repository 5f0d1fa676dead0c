import type { Openings, Side } from '../../engine/geometry/tiles.ts'

/**
 * All that the board draws. It needs no knowledge of any scenario. Every `topic` names an entry of
 * the rules reference. x grows eastwards and y northwards.
 *
 * How choices point at it:
 * - Move: `piece` is a warrior and `place` a tile. Explore: `place` is an opening, or a face-down
 *   tile. Attack: `target` is a warrior. Troglodytes that are one target share a `group`, and the
 *   choice names that.
 * - Give an Action Die, lose or heal a line, give a Hellhound a die: `piece` is the warrior and
 *   `variant` the face, "1" to "6".
 * - Lay a tile: `place` is "placing" and `variant` the openings, such as "NES".
 * - Use a square of the Board of Destiny: `card` is the square and `variant` the dice, "3-5".
 * - Bring a warrior into play: `card` is an entry of `reserve` and `place` a tile.
 * - Play a card, or pick one of `drawnTiles`: `card`, with `target` or `place` if it needs one.
 * - A Gift, an Object or a special action: `piece`, perhaps with `target` or `place`. Where several
 *   choices share the same taps, their labels tell them apart.
 */
export interface ClaustrophobiaView {
  phase: Phase
  phaseName: string
  round: number
  lastRound: number
  tiles: TileView[]
  openings: OpeningView[]
  warriors: WarriorView[]
  /** Humans who have left the board, dead or alive. */
  gone: { id: string; name: string; kind: string; fate: 'dead' | 'escaped' }[]
  tokens: TokenView[]
  /** Threat Points, piles and the scenario's own tracks. */
  counters: CounterView[]
  /** The warrior in the middle of its activation. */
  active: string | null
  /** Action Dice that are rolled and not yet given. */
  actionDice: number[]
  /** Dice of Destiny that are rolled and not yet placed. */
  destinyDice: number[]
  destinyBoard: SquareView[]
  /** What the Demon player may bring into play in this scenario. */
  reserve: ReserveView[]
  /** Advantage cards. */
  humanHand: HandView
  /** Event cards. */
  demonHand: HandView
  /** Cards and Gifts in force that concern no single warrior or tile. */
  effects: Explained[]
  /** The tile that waits for its rotation. */
  placing: PlacingView | null
  /** Tiles that the viewer is looking at, to pick one. */
  drawnTiles: DrawnTileView[]
}

export type Phase = 'set-up' | 'initiative' | 'human-action' | 'threat' | 'demon-action'
export type Team = 'human' | 'demon'

export interface Explained {
  name: string
  topic: string
}

export type TileKind =
  | 'plain'
  | 'stash'
  | 'hole'
  | 'lair'
  | 'mechanism'
  | 'hungry'
  | 'flooded'
  | 'trapped'
  | 'tight'
  | 'exit'
  | 'pentacle'
  | 'large-room'
  | 'fog'
  | 'sanctified'
  | 'fountain'
  | 'well'
  | 'tomb'

export interface TileView extends Explained {
  /** "t4" */
  id: string
  /** The number in its name, "Lair 4", by which labels and the log tell tiles apart. */
  number: number
  /** Null for a face-down tile that the viewer does not know. */
  kind: TileKind | null
  x: number
  y: number
  openings: Openings
  faceDown: boolean
  /** In play but joined to nothing. Its x and y are a free cell beside the map. */
  offMap: boolean
  /** Warriors of each side that it holds. */
  room: number
  /** Its effect for the first to enter has been used. */
  spent: boolean
}

/** An opening that leads nowhere yet, or one that is shut. The others are ordinary passages. */
export interface OpeningView {
  /** "t4n" */
  id: string
  tile: string
  side: Side
  /** 'dark' counts as unexplored for spawning, but no tile can be laid there. */
  state: 'unexplored' | 'dark' | 'closed'
}

export interface Stats {
  mvt: number
  cbt: number
  def: number
}

/** A Human's Line of Action, or what a Hellhound does with a die. */
export interface LineView extends Stats {
  face: number
  cancelled: boolean
  /** A Gift or a Talent that comes with the line. */
  note: string | null
}

export type WarriorKind =
  | 'redeemer'
  | 'blade'
  | 'brute'
  | 'sicaria'
  | 'trog'
  | 'tough-trog'
  | 'hellhound'
  | 'cerberus'
  | 'underground-hunter'
  | 'demon-of-combat'
  | 'demon-of-cruelty'
  | 'demon-of-destruction'
  | 'master-of-souls'
  | 'possessed-one'
  | 'sorcerer'
  | 'nurse'
  | 'haunting-demon'
  | 'bloated-demon'
  | 'searching-demon'
  | 'condenser'

export interface WarriorView extends Explained {
  /** "brute1", "trog7" */
  id: string
  kind: WarriorKind
  team: Team
  /** 'thing' is a target that is no warrior, such as a machine. */
  rank: 'human' | 'trog' | 'hound' | 'demon' | 'thing'
  tile: string
  /** The `target` by which it is attacked: its own id, or one that troglodytes on a tile share. */
  group: string
  /** With every bonus and penalty. */
  stats: Stats
  /** For a Human, 6 and the number of cancelled lines. */
  health: number
  wounds: number
  /** The face of the die that it holds. */
  die: number | null
  /** Six for a Human or a Hellhound, and none for the others. */
  lines: LineView[]
  exhausted: boolean
  /** Its activation in this phase is over. */
  done: boolean
  /** Talents, Gifts, skills and Objects. */
  traits: (Explained & { type: 'talent' | 'gift' | 'skill' | 'object' })[]
  /** Bonuses that will pass. */
  effects: Explained[]
}

/** The pictures that a token or a counter may ask for. */
export type IconKey =
  | 'trail'
  | 'hole'
  | 'water'
  | 'cave-in'
  | 'teleport'
  | 'aura'
  | 'egg'
  | 'fire'
  | 'treasure'
  | 'relic'
  | 'corpse'
  | 'portal'
  | 'soul'
  | 'cage'
  | 'baby'
  | 'vase'
  | 'full-vase'
  | 'red-wall'
  | 'blue-wall'
  | 'red-lever'
  | 'blue-lever'
  | 'seal'
  | 'star'
  | 'wind'
  | 'ray'
  | 'die'
  | 'unknown'
  | 'threat'
  | 'tiles'
  | 'cards'
  | 'score'
  | 'hourglass'

export interface TokenView extends Explained {
  /** What a choice's `target` calls it. */
  id: string
  kind: string
  icon: IconKey
  /** How many lie here, or the face that a die shows. */
  count: number
  /** Where it is. A carried token is on its carrier's tile. */
  tile: string
  /** It sits on this opening of the tile. */
  side: Side | null
  carrier: string | null
}

export interface CounterView extends Explained {
  id: string
  icon: IconKey
  value: number
  /** The value that it counts towards, if there is one. */
  of: number | null
}

export interface SquareView extends Explained {
  id: string
  /** "Two odd dice" */
  needs: string
  text: string
  /** The dice on it. */
  dice: number[]
}

export interface ReserveView extends Explained {
  id: string
  kind: WarriorKind
  /** In Threat Points. */
  cost: number
  /** How many more may come into play now. */
  left: number
}

export interface CardView extends Explained {
  /** Two copies of a card share their id. */
  id: string
  text: string
  /** Committed face down, to fire by itself. */
  armed: boolean
}

export interface HandView {
  count: number
  /** Null unless the viewer holds the hand. */
  cards: CardView[] | null
}

export interface PlacingView extends Explained {
  kind: TileKind
  x: number
  y: number
  /** Each way that it may be laid. */
  rotations: Openings[]
}

export interface DrawnTileView extends Explained {
  id: string
  kind: TileKind
  openings: Openings
}
