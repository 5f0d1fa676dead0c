import { present } from '../../../engine/state.ts'
import { activeHero, activeSeat, nameOf } from '../hero/sheet.ts'
import { decision, step } from '../kit.ts'
import { struggle } from '../orders.ts'
import { STAGE } from '../state.ts'
import { endTurn } from '../turns.ts'
import { act } from './act.ts'
import { fights } from './fights.ts'

/** A held hero's whole turn, unless he gets free. */
export const escapeTrap = decision('escape-trap', {
  seat: activeSeat,
  ask: (state) => `${nameOf(activeHero(state))} is still in the trap.`,
  deliberate: true,
  topic: 'traps',
  order: {
    kind: struggle,
    applies: () => true,
    decide: (_, { choices }) =>
      present(
        choices.find(({ intent }) => intent?.kind === 'fight' && intent.test.keep === 'lowest'),
        'way out of the trap',
      ).id,
  },
  choices: (state) =>
    fights(state, activeHero(state)).map((option) => ({
      ...option,
      run(turn) {
        state.stage = STAGE.place
        option.run(turn)
        turn.next(afterStruggle())
      },
    })),
})

const afterStruggle = step('after-struggle', (turn) => {
  turn.next(activeHero(turn.state).held > 0 ? endTurn() : act())
})
