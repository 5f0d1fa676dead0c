import { removeFrom } from '../../engine/piles.ts'
import { levelResult } from '../../engine/results.ts'
import type { Seat } from '../../engine/state.ts'
import { act } from './actions/act.ts'
import { mixOfferBack } from './actions/treasures.ts'
import { discard } from './hero/carrying.ts'
import { leaveEverything } from './hero/death.ts'
import { heroAt, nameOf } from './hero/sheet.ts'
import type { Play } from './kit.ts'
import { openIsolatedPlaces } from './map/laying.ts'
import { rulesOf } from './scenarios/index.ts'
import { rankedResult } from './scenarios/ranking.ts'
import { gatherHeroes } from './set-up.ts'
import type { Underworld } from './state.ts'
import { endTurn, turnOrder } from './turns.ts'

function whoIs(state: Underworld, seat: Seat): string {
  const hero = heroAt(state, seat)
  return hero ? nameOf(hero) : `${rulesOf(state).seats(state.players)[seat]?.role}`
}

function abandonTurn(turn: Play): void {
  const { state } = turn
  mixOfferBack(turn)
  if (state.found) discard(state, state.found)
  Object.assign(state, { found: null, treasuresOwed: 0, rival: null, finale: null })
  openIsolatedPlaces(turn)
  state.stack = [state.round === 0 ? gatherHeroes() : endTurn()]
}

/** The others play on, until only one is left. */
export function resign(turn: Play, seat: Seat): void {
  const { state } = turn
  if (state.gone.includes(seat)) return
  turn.log(`${whoIs(state, seat)} leaves the underworld.`, { topic: 'resigning' })
  state.gone.push(seat)
  const hero = heroAt(state, seat)
  if (hero) {
    leaveEverything(state, hero)
    removeFrom(state.heroes, hero)
  }
  if (seat === state.active) abandonTurn(turn)
  else if (seat === state.rival) {
    state.rival = null
    state.stack = [act()]
  }

  const [last, another] = turnOrder(state)
  if (last === undefined) turn.finish(levelResult('loss', state.players, 'The game is given up.'))
  else if (another === undefined) {
    turn.finish(
      rankedResult(state, () => 0, `${whoIs(state, last)} is the last one left, and wins.`),
    )
  }
}
