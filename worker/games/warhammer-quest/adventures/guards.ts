import { sum } from '../../../engine/piles.ts'
import { present } from '../../../engine/state.ts'
import { D6, exactly } from '../dice.ts'
import type { QuestTurn } from '../kit.ts'
import type { Band } from '../monsters/bestiary.ts'

const FOUR = exactly(4)
const SIX = exactly(6)

/** By a D6. The last four lines are house values. */
export const GUARDS: Band[] = [
  { minotaur: exactly(3), orc: exactly(4), 'orc-archer': D6 },
  { minotaur: exactly(1), orc: SIX, 'orc-archer': SIX },
  { skaven: { dice: 1, plus: 2 }, rat: D6 },
  { orc: FOUR, 'goblin-archer': FOUR },
  { orc: exactly(2), spearman: FOUR, 'goblin-archer': FOUR },
  { snotling: FOUR, bat: FOUR, spider: FOUR },
]

export function rollForGuards(turn: QuestTurn): Band {
  const die = turn.die()
  turn.log('The guards of the objective room stir.', { dice: [die], topic: 'rule/guards' })
  return present(GUARDS[die - 1], 'line of the guards table')
}

export function goldByDice(
  turn: QuestTurn,
  count: number,
  times: number,
): { dice: number[]; gold: number } {
  const dice = turn.roll(count)
  return { dice, gold: sum(dice) * times }
}
