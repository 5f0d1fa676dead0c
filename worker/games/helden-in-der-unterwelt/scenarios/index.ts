import { present, type State } from '../../../engine/state.ts'
import type { Rules } from './rules.ts'
import { solitaire } from './solitaire.ts'
import { standard } from './standard.ts'

export const SCENARIOS: readonly Rules[] = [standard, solitaire]

export function rulesOf({ scenario }: State): Rules {
  return present(
    SCENARIOS.find(({ id }) => id === scenario),
    'scenario',
  )
}
