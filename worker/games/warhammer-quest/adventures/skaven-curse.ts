import { percent } from '../../../engine/phrases.ts'
import { exactly, TWO_D6 } from '../dice.ts'
import { chanceOfTotal } from '../warriors/odds.ts'
import { harmWarrior } from '../warriors/wounds.ts'
import type { Adventure } from './adventure.ts'
import { goldByDice } from './guards.ts'
import { hasNotDoneIt, laggards } from './shared-task.ts'

export const skavenCurse: Adventure = {
  id: 'skaven-curse',
  name: 'Skaven Curse',
  room: 'fountain-of-light',
  goal: 'Find the Fountain of Light and clear the poison out of it.',
  rules:
    'Twelve Skaven guard the fountain. With them dead, every warrior must stand next to it and ' +
    'lift out one load, which deals him 2D6 direct damage and counts even if it kills him. ' +
    'Each warrior is paid D6 x 50 gold.',
  house: 'Only those still in the dungeon must lift a load.',
  guards: () => ({ skaven: exactly(12) }),
  task: {
    label: 'Lift a load from the fountain',
    feature: { columns: [0, 1], rows: [3, 4] },
    awaits: (state, warrior) => hasNotDoneIt(state, warrior),
    risk: ({ wounds }) => `2D6 direct damage: ${percent(chanceOfTotal(2, wounds))} to go down`,
    perform: (turn, warrior) => {
      turn.state.didTask.push(warrior.id)
      harmWarrior(turn, warrior, { ...TWO_D6, direct: true }, 'A load from the fountain burns')
    },
  },
  progress: (state) => `Loads left in the fountain: ${laggards(state).length}`,
  isDone: (state) => state.didTask.length > 0 && laggards(state).length === 0,
  reward: (turn) => goldByDice(turn, 1, 50),
}
