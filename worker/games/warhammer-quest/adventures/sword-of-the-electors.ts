import { chanceToReach } from '../../../engine/odds.ts'
import { percent } from '../../../engine/phrases.ts'
import { isUnder, nameOf, putUnder, strengthOf } from '../warriors/party.ts'
import { harmWarrior } from '../warriors/wounds.ts'
import type { Adventure } from './adventure.ts'
import { goldByDice, rollForGuards } from './guards.ts'
import { hasNotDoneIt, laggards } from './shared-task.ts'

const GRIP = 7

export const swordOfTheElectors: Adventure = {
  id: 'sword-of-the-electors',
  name: 'Sword of the Electors',
  room: 'idol-chamber',
  goal: "Find the Idol Chamber and pull the sword from the idol's grasp.",
  rules:
    `With the guards dead, a warrior next to the idol rolls D6 + Strength. On ${GRIP} or more he ` +
    'has the sword; otherwise he takes 3D6 damage. Each may try once a turn, and nobody tries ' +
    'again until all have. Each warrior is paid D6 x 50 gold.',
  guards: rollForGuards,
  task: {
    label: 'Pull at the sword',
    feature: { columns: [0, 1], rows: [7] },
    awaits: (state, warrior) =>
      !isUnder(warrior, 'tried') && (hasNotDoneIt(state, warrior) || laggards(state).length === 0),
    risk: (warrior) =>
      `${percent(chanceToReach(GRIP - strengthOf(warrior)))} to win; otherwise 3D6 damage`,
    perform: (turn, warrior) => {
      const { state } = turn
      if (laggards(state).length === 0) state.didTask = []
      state.didTask.push(warrior.id)
      putUnder(warrior, 'tried')
      const detail = { dice: [turn.die()], piece: warrior.id }
      state.complete = (detail.dice[0] ?? 0) + strengthOf(warrior) >= GRIP
      if (state.complete) turn.log(`${nameOf(warrior)} draws the sword free.`, detail)
      else harmWarrior(turn, warrior, { dice: 3 }, 'The idol keeps the sword, and blasts', detail)
    },
  },
  progress: () => 'The idol still holds the sword',
  reward: (turn) => goldByDice(turn, 1, 50),
}
