import type { Seat, State } from '../../engine/state.ts'
import type { CardId } from './components/cards.ts'
import type { HeroCardId } from './components/hero-deck.ts'
import type { HeroId } from './components/heroes.ts'
import type { BuildingId } from './town/boards.ts'
import type { Space } from './town/spaces.ts'
import type { Layout } from './town/town.ts'

export type Side = 'zombies' | 'heroes'

export interface Item {
  card: HeroCardId
  /** Nobody else may use it this turn. */
  usedBy?: HeroId
}

export interface Hero {
  id: HeroId
  seat: Seat
  at: Space
  wounds: number
  items: Item[]
  /** Stands where the scenario put him, and never activates. */
  rooted?: true
}

export interface Zombie {
  id: number
  seat: Seat
  at: Space
  /** The Hero that it used to be. */
  was?: HeroId
  wounds?: number
}

/** What a card or an ability is pointed at. */
export interface Aim {
  hero?: HeroId
  partner?: HeroId
  zombie?: number
  space?: Space
  building?: BuildingId
  /** An Item or a discard. */
  item?: HeroCardId
  effect?: number
  /** Fight dice, by what they show. */
  faces?: number[]
}

/** One use of a card, an Item or an ability. */
export interface Play extends Aim {
  use: string
  seat: Seat
  /** The Hero whose Item or ability it is. */
  by?: HeroId
  cancelled?: 'discarded' | 'out-of-the-game'
}

/** A card that goes on working. One that lasts until `cancelled` remains in play. */
export interface Effect extends Aim {
  id: number
  card: CardId
  until: 'turn-ends' | 'zombie-turn' | 'hero-turn' | 'cancelled'
}

export interface Fight {
  hero: HeroId
  zombie: number
  /** Both are empty until the roll. */
  dice: Record<Side, number[]>
  /** How many of those dice are owed to standing bonuses, which may change in mid-fight. */
  standing: Record<Side, number>
  /** The once-a-fight uses so far. */
  used: string[]
  toAct: Side
  passed: Seat[]
}

export interface Activation {
  hero: HeroId
  /** Exchanging and shooting both belong to `act`, which a shot or a fight ends. */
  stage: 'move' | 'act' | 'fight'
  die: number
  /** The spaces of movement left. */
  steps: number
  /** Has started to move, and so can no longer search instead. */
  underWay: boolean
  /** The Zombies fought in this space. */
  fought: number[]
}

export interface Night extends State, Layout {
  /** The Zombie seats come first. */
  zombieSeats: number
  side: Side
  /** The seat that is at the table. Standing orders speak for all the others. */
  actor: Seat
  /** Numbers Zombies and effects. */
  serial: number

  heroes: Hero[]
  dead: HeroId[]
  zombies: Zombie[]
  kills: number

  decks: Record<Side, CardId[]>
  discards: Record<Side, CardId[]>
  hands: CardId[][]
  /** Townsfolk that lie face up for the whole team. */
  rescued: CardId[]
  /** Hero cards that have been drawn, but not yet chosen between. */
  looking: CardId[]
  /** Play Immediately cards that the Zombies have drawn. */
  drawn: CardId[]
  /** Zombie cards that wait for the Hero Turn to open. */
  declared: Play[]
  /** Cards that may still be answered, the latest last. */
  playing: Play[]
  effects: Effect[]

  /** Markers on the board. */
  pits: Space[]
  gas: Space[]
  betsy: { at: Space; fresh: boolean } | null
  freeSearches: BuildingId[]
  dropped: { card: HeroCardId; at: Space }[]

  /** What this turn has seen so far. */
  opening: boolean
  moved: number[]
  held: number[]
  attacked: HeroId[]
  activated: HeroId[]
  benched: HeroId[]
  activation: Activation | null
  fight: Fight | null
  /** A wound that may yet be prevented. */
  bleeding: HeroId | null

  /** Buildings with a face-down Number token, and the secret number under each. */
  tokens: BuildingId[]
  numbers: number[]
  ritual: {
    circle: Space
    used: boolean
    crossInChurch: boolean
    book: number
    amulet: number
  } | null
  truck: { fuelled: boolean } | null
}
