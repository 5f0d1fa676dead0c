import { isInDungeon, warriorOf } from '../warriors/party.ts'
import type { Adventure } from './adventure.ts'
import { goldByDice, rollForGuards } from './guards.ts'

export const returnTheDragonsEye: Adventure = {
  id: 'return-the-dragons-eye',
  name: "Return the Dragon's Eye",
  room: 'firechasm',
  goal: "Find the Firechasm, where the Dwarf must set a gem in the stone dragon's head.",
  rules:
    'With the guards dead, the Dwarf crosses the bridge and sets the gem from a square next to ' +
    'the head. If he dies, the adventure is lost. Each warrior is paid half of 3D6 x 100 gold.',
  house: 'Losing the Dwarf in the dark also loses the adventure.',
  guards: rollForGuards,
  task: {
    label: "Set the gem in the dragon's head",
    feature: { columns: [0], rows: [6] },
    awaits: (_, { id }) => id === 'dwarf',
    perform: (turn) => {
      turn.state.complete = true
      turn.log('Dwarf sets the gem, and the dragon has its eye again.', { piece: 'dwarf' })
    },
  },
  progress: () => "The Dwarf must reach the dragon's head",
  failure: (state) =>
    isInDungeon(warriorOf(state, 'dwarf')) ? null : "The Dragon's Eye is lost with the Dwarf.",
  reward: (turn) => goldByDice(turn, 3, 50),
}
