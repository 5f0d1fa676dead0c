import type { Choice } from '../../engine/choice.ts'
import { stepKit } from '../../engine/steps.ts'
import type { Turn } from '../../engine/turn.ts'
import type { HeroCardId } from './components/hero-deck.ts'
import type { HeroId } from './components/heroes.ts'
import type { Night, Play } from './state.ts'
import type { Space } from './town/spaces.ts'
import type { Moment } from './uses.ts'

export type Intent =
  /** Its value to a bot is plain when it is listed. */
  | { kind: 'plain'; worth: number }
  /** Its value under each policy of a standing order. */
  | { kind: 'ordered'; merits: Record<string, number> }
  | { kind: 'play'; play: Play; moment: Moment }
  | { kind: 'activate' | 'rest'; hero: HeroId }
  | { kind: 'walk'; to: Space }
  | { kind: 'lurch'; zombie: number; to: Space; worth: number }
  | { kind: 'search'; finds: HeroCardId | 'card' | 'quest' }
  | { kind: 'give'; card: HeroCardId; from: HeroId; to: HeroId }

export type NightTurn = Turn<Night>
export type NightChoice = Choice<Night, Intent>

export const { steps, step, decision } = stepKit<Night, Intent>()

export function worth(value: number): Intent {
  return { kind: 'plain', worth: value }
}

export function merits(byPolicy: Record<string, number>): Intent {
  return { kind: 'ordered', merits: byPolicy }
}
