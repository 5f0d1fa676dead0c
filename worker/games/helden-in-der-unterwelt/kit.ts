import type { Choice } from '../../engine/choice.ts'
import type { Side } from '../../engine/geometry/tiles.ts'
import { stepKit } from '../../engine/steps.ts'
import type { Turn } from '../../engine/turn.ts'
import type { HeroKind } from './data/heroes.ts'
import type { ItemId } from './data/items.ts'
import type { MarkerId } from './data/markers.ts'
import type { Skill } from './data/skills.ts'
import type { TileId } from './data/tiles.ts'
import type { Test } from './rolls/tests.ts'
import type { Underworld } from './state.ts'

export type Intent =
  | { kind: 'pick'; hero: HeroKind }
  | { kind: 'explore'; side: Side }
  | { kind: 'lay'; openings: string }
  | { kind: 'go'; to: TileId }
  | { kind: 'rest' | 'service' | 'teleport' | 'deliver' | 'challenge' | 'again' | 'sell' }
  | { kind: 'fight' | 'encounter' | 'strike'; test: Test }
  | { kind: 'duel'; rival: number; chance: number }
  | { kind: 'forget'; give: Skill; cleanse: Skill | null }
  | { kind: 'cleanse'; skill: Skill }
  | { kind: 'gain-cube' | 'lose-cube'; skill: Skill; black: boolean }
  | { kind: 'accept'; task: MarkerId }
  | { kind: 'draw'; wide: boolean }
  | { kind: 'take' | 'keep' | 'drop' | 'heal'; item: ItemId }
  | { kind: 'defend'; number: number }
  | { kind: 'spoil'; spoil: 'gold' | 'life' | 'black-cube' }

export type Play = Turn<Underworld>
export type Option = Choice<Underworld, Intent>

export const { steps, step, decision } = stepKit<Underworld, Intent>()
