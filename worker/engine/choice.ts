import type { Seat, State } from './state.ts'
import type { Turn } from './turn.ts'

/** What a player is told about a choice. */
export interface ChoiceFace {
  /** Short, stable and typable: lower case, digits and hyphens. Unique within a prompt. */
  id: string
  label: string
  /** The piece that acts, or the card that is played: what is tapped first. */
  piece?: string
  card?: string
  /** The piece or the place that it acts on: what is tapped second. */
  target?: string
  place?: string
  /** Tells apart, for the board to draw, choices that concern the same things: a rotation, a die. */
  variant?: string
  /** The chances, in words, shown before the player commits. */
  odds?: string
  /** It may roll, reveal or hand over, and then cannot be undone. */
  final?: boolean
  /** A warning that the player must accept first. */
  confirm?: string
  /** It declines an opportunity or ends something, and is not logged by its label. */
  pass?: boolean
}

export interface Choice<S extends State = State, Intent = unknown> extends ChoiceFace {
  /** What the choice means, for the game's policies and its bot. It never leaves the server. */
  intent?: Intent
  /** A step that it queues tells the story, so it is not logged by its label. */
  quiet?: boolean
  run(turn: Turn<S>): void
}

export interface OfferedChoice extends ChoiceFace {
  seat: Seat
}

export interface Prompt {
  text: string
  choices: OfferedChoice[]
  /** The name of the step that asks. */
  step: string
  /** The entry of the rules reference for this decision. */
  topic?: string
  /** What a newcomer is told on first meeting this step. */
  lesson?: string
  /** The kind of standing order that could answer it next time. */
  orderKind?: string
}
