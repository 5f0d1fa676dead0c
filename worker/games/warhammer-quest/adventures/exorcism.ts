import { objectiveOf } from '../dungeon/sections.ts'
import { eventAt } from '../events/drawing.ts'
import { inCombat } from '../monsters/horde.ts'
import { inDungeon, nameOf } from '../warriors/party.ts'
import type { Adventure } from './adventure.ts'
import { goldByDice, rollForGuards } from './guards.ts'
import { hasNotDoneIt, laggards } from './shared-task.ts'

export const exorcism: Adventure = {
  id: 'exorcism',
  name: 'Exorcism',
  room: 'tomb-chamber',
  goal: 'Find the Tomb Chamber and lay its spirit to rest.',
  rules:
    'With the guards dead, each warrior lays a symbol from a square next to the tomb. In the next ' +
    'Power Phase each rolls a D6. Without a 1 the spirit rests; otherwise an Event card is drawn ' +
    'and the rite is tried again. Each warrior is paid D6 x 50 gold, twice.',
  house: 'The rite is tried again in the next Power Phase without a combat.',
  guards: rollForGuards,
  task: {
    label: 'Lay a symbol on the tomb',
    feature: { columns: [0, 1], rows: [4, 5, 6] },
    awaits: (state, warrior) => hasNotDoneIt(state, warrior),
    perform: (turn, warrior) => {
      turn.state.didTask.push(warrior.id)
      turn.log(`${nameOf(warrior)} lays a symbol on the tomb.`, { piece: warrior.id })
    },
  },
  progress: (state) => `Symbols still to lay: ${laggards(state).length}`,
  onPowerPhase: (turn) => {
    const { state } = turn
    const room = objectiveOf(state)
    if (room === null || state.complete || inCombat(state) || laggards(state).length > 0) return
    const dice = turn.roll(inDungeon(state).length)
    state.complete = !dice.includes(1)
    turn.log(state.complete ? 'The rite works.' : 'The rite falters.', { dice })
    if (!state.complete) turn.next(eventAt(room))
  },
  reward: (turn) => goldByDice(turn, 2, 50),
}
