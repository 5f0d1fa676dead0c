import type { ScenarioInfo, TableOption } from '../../../engine/scenario.ts'
import type { Result } from '../../../engine/state.ts'
import type { ItemId } from '../data/items.ts'
import type { Skill } from '../data/skills.ts'
import type { Hero, Underworld } from '../state.ts'

/** All that differs between the game for several players and the game for one. */
export interface Rules extends ScenarioInfo {
  goal: string
  overtimeAfter(players: number): number
  /** The life that resting can ever give, a point a turn. With null, a rest heals fully. */
  styxStones: number | null
  /** How often the Well and Hypnos can be used. With null, they never wear out. */
  encounterUses: number | null
  hypnosTests: boolean

  summoned(state: Underworld): boolean
  /** How near the Damned One is to being summoned, in words. */
  omens(state: Underworld): string
  bringsCube: boolean
  growsEachRound: boolean

  skillsToStrike(weapon: ItemId, struck: readonly Skill[]): readonly Skill[]
  healsInLastFight: boolean

  /** What a victory now would score. */
  score(state: Underworld, hero: Hero): number | null
  victory(state: Underworld, victor: Hero): Result
  darkness(state: Underworld): Result
}

export const HEROES_OPTION: TableOption = {
  id: 'heroes',
  label: 'Heroes',
  values: [
    { value: 'picked', label: 'Picked by the players' },
    { value: 'dealt', label: 'Dealt at random' },
  ],
  default: 'picked',
}
