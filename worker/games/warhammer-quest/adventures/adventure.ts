import type { DungeonCard } from '../dungeon/shapes.ts'
import type { QuestTurn } from '../kit.ts'
import type { Band } from '../monsters/bestiary.ts'
import type { Quest, Warrior } from '../state.ts'

export type AdventureId =
  | 'free-the-prisoners'
  | 'return-the-dragons-eye'
  | 'skaven-curse'
  | 'exorcism'
  | 'sword-of-the-electors'

/** An action done beside the objective room's feature, once its guards are dead. */
export interface Task {
  label: string
  /** The solid squares that a warrior must stand next to. */
  feature: { columns: number[]; rows: number[] }
  /** Whether it is still his to do. */
  awaits(state: Quest, warrior: Warrior): boolean
  /** What it may cost him. A march leaves a task with a risk to the warrior's own player. */
  risk?(warrior: Warrior): string
  perform(turn: QuestTurn, warrior: Warrior): void
}

export interface Adventure {
  id: AdventureId
  name: string
  room: DungeonCard
  goal: string
  rules: string
  house?: string
  guards(turn: QuestTurn): Band
  task?: Task
  /** A line about the task, once the guards are dead. */
  progress?(state: Quest): string
  onPowerPhase?(turn: QuestTurn): void
  /** Asked as each turn ends, besides `state.complete`. */
  isDone?(state: Quest): boolean
  /** Why the adventure is lost, if it is. */
  failure?(state: Quest): string | null
  /** The dice and the gold of one warrior's reward. */
  reward(turn: QuestTurn): { dice: number[]; gold: number }
}
