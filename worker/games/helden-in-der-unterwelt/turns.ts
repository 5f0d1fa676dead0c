import { present, type Seat } from '../../engine/state.ts'
import { escapeTrap } from './actions/traps.ts'
import { summon } from './damned/arrival.ts'
import { addDoom, clockRuns, inOvertime, lastOrdinaryRound } from './damned/board.ts'
import { activeHero } from './hero/sheet.ts'
import { step } from './kit.ts'
import { beginMove } from './map/moving.ts'
import { STAGE, type Underworld } from './state.ts'

/** The seats still in play, from the first player on. */
export function turnOrder(state: Underworld): Seat[] {
  return [...Array(state.players).keys()]
    .map((offset) => (state.first + offset) % state.players)
    .filter((seat) => !state.gone.includes(seat))
}

function nextInRound(state: Underworld): Seat | undefined {
  const position = (seat: Seat): number => (seat - state.first + state.players) % state.players
  return turnOrder(state).find((seat) => position(seat) > position(state.active))
}

/** Whether ending the turn may pass the game on, roll for a trap or look into a Mirror. */
export function handsOver(state: Underworld): boolean {
  const hero = activeHero(state)
  return state.players > 1 || hero.held > 0 || hero.items.includes('mirror')
}

export const beginRound = step('begin-round', (turn) => {
  const { state } = turn
  state.round++
  turn.log(`Round ${state.round}`, { heading: true })
  if (state.round === lastOrdinaryRound(state) + 1) {
    turn.log('Overtime: the Damned One now gains a cube each round, and loses none.', {
      topic: 'overtime',
    })
  }
  turn.next(beginTurn({ seat: present(turnOrder(state)[0], 'first player') }))
})

export const beginTurn = step<{ seat: Seat }>('begin-turn', (turn, { seat }) => {
  const { state } = turn
  state.active = seat
  state.stage = STAGE.combat
  state.teleported = false
  // A player who resigned may have left the Damned One at the door.
  turn.next(summon(), setOut())
})

const setOut = step('set-out', (turn) => {
  turn.next(activeHero(turn.state).held > 0 ? escapeTrap() : beginMove({}))
})

export const endTurn = step('end-turn', (turn) => {
  const { state } = turn
  const seat = nextInRound(state)
  if (seat !== undefined) {
    turn.next(beginTurn({ seat }))
    return
  }
  if (clockRuns(state)) addDoom(turn, inOvertime(state) ? 'Overtime' : 'Time passes')
  turn.next(beginRound())
})
