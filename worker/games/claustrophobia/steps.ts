import type { Choice } from '../../engine/choice.ts'
import type { Side } from '../../engine/geometry/tiles.ts'
import { type StepKit, stepKit } from '../../engine/steps.ts'
import type { Turn } from '../../engine/turn.ts'
import type { AdvantageId, EventId } from './data/cards.ts'
import type { GiftId, ObjectId } from './data/kit.ts'
import type { SquareId } from './data/squares.ts'
import type { TileCard } from './data/tiles.ts'
import type { GameState, Tile, TileId, Warrior, WarriorId } from './state.ts'
import type { WarriorKind } from './view.ts'

/** What a card is played on. It is stored in a frame. */
export interface Aim {
  piece?: WarriorId
  target?: WarriorId
  tile?: TileId
  object?: ObjectId
  /** A die's face, before and after. */
  faces?: [number, number]
}

/** What a choice means to the bot. */
export type Intent =
  | { type: 'move'; warrior: Warrior; to: Tile; cost: number; held: boolean }
  | { type: 'explore'; warrior: Warrior; side: Side; held: boolean }
  | { type: 'attack'; warrior: Warrior; target: Warrior; hits: number }
  | { type: 'gift'; warrior: Warrior; gift: GiftId; target?: Warrior }
  | { type: 'bless'; target: Warrior; boon: 'mvt' | 'cbt' }
  | { type: 'belt'; warrior: Warrior }
  | { type: 'water'; target: Warrior }
  | { type: 'advantage'; card: AdvantageId; aim: Aim }
  | { type: 'event'; card: EventId; aim: Aim }
  | { type: 'square'; square: SquareId; dice: number[] }
  | { type: 'hound-die'; hound: Warrior; face: number }
  | { type: 'spawn'; kind: WarriorKind; tile: Tile }
  | { type: 'teleport'; tile: Tile }
  | { type: 'cave-in'; between: [Tile, Tile] }
  | { type: 'drawn-tile'; card: TileCard }
  /**
   * A choice that rates itself. Passing is worth 0, a step towards the goal about 5, an attack 10
   * to 20 and a Gift 30. The bot takes the highest, so use a negative number for "never".
   */
  | { type: 'rated'; worth: number; warrior?: Warrior }

export type GameTurn<Own = unknown> = Turn<GameState<Own>>
export type GameChoice<Own = unknown> = Choice<GameState<Own>, Intent>

const kit = stepKit<GameState, Intent>()
export const { steps, step, decision } = kit

/** `step` and `decision` for a scenario's own steps, in which `state.own` has its type. */
export function stepsWith<Own>(): StepKit<GameState<Own>, Intent> {
  return kit as StepKit<GameState<Own>, Intent>
}

export function rated(worth: number): Intent {
  return { type: 'rated', worth }
}
