import { sum } from '../../../engine/piles.ts'
import type { Dice } from '../dice.ts'
import type { Band } from '../monsters/bestiary.ts'
import type { Adventure } from './adventure.ts'
import { goldByDice, rollForGuards } from './guards.ts'

function withSkavenForGoblins(band: Band): Band {
  const { spearman, 'goblin-archer': archers, skaven, ...others } = band
  const sizes = [spearman, archers, skaven].filter((size): size is Dice => size !== undefined)
  const dice = sum(sizes.map((size) => size.dice))
  return { ...others, skaven: { dice, plus: sum(sizes.map(({ plus = 0 }) => plus)) } }
}

export const freeThePrisoners: Adventure = {
  id: 'free-the-prisoners',
  name: 'Free the Prisoners',
  room: 'fighting-pit',
  goal: 'Find the Fighting Pit and kill its guards.',
  rules:
    'Skaven take the place of any Goblins among the guards. Each warrior frees D6 prisoners, who ' +
    'pay him D6 x 20 gold apiece.',
  guards: (turn) => withSkavenForGoblins(rollForGuards(turn)),
  isDone: (state) => state.guardsMet && !state.monsters.some(({ guard }) => guard),
  reward: (turn) => goldByDice(turn, turn.die(), 20),
}
