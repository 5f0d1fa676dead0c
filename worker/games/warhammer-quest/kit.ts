import type { Choice } from '../../engine/choice.ts'
import { stepKit } from '../../engine/steps.ts'
import type { Turn } from '../../engine/turn.ts'
import type { Square } from './dungeon/squares.ts'
import type { Offering } from './magic/ability.ts'
import type { Errand, Monster, Quest } from './state.ts'

export type Intent =
  | { kind: 'move'; to: Square }
  | { kind: 'attack' | 'shoot'; monster: Monster; enchanted?: boolean }
  | { kind: 'use'; offering: Offering }
  | { kind: 'aim'; offerings: Offering[] }
  | { kind: 'march'; errand: Errand }
  | { kind: 'escape' | 'end' | 'dig' | 'task' | 'free' | 'unlock' | 'descend' | 'climb' }
  | { kind: 'explore' }

export type QuestTurn = Turn<Quest>
export type QuestChoice = Choice<Quest, Intent>

export const { steps, step, decision } = stepKit<Quest, Intent>()
