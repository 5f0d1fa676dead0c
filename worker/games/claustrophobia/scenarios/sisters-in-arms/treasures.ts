import {
  addToken,
  carriedBy,
  dropToken,
  giveToken,
  isCarrier,
  spendToken,
  tokensOn,
} from '../../board/tokens.ts'
import { drawAdvantages, findObject } from '../../cards/hands.ts'
import type { Action } from '../../phases/activation.ts'
import type { GameState, Token, Warrior } from '../../state.ts'
import type { GameTurn } from '../../steps.ts'
import { leaveBoard } from '../../warriors/leaving.ts'
import { nameOf } from '../../warriors/roster.ts'

export const EXIT = 1
export const TOMB = 2
export const TREASURE = 'sisters-in-arms/treasures'
export const LEAVING = 'sisters-in-arms/leaving'

export interface Own {
  /** Brought out in the game before. */
  relics: number
  looted: boolean
  out: number
}

function search(turn: GameTurn<Own>, human: Warrior, hoard: Token, wantsObject: boolean): void {
  spendToken(turn.state, hoard)
  addToken(turn.state, 'treasure', TOMB, { carrier: human.id })
  turn.state.own.looted = true
  turn.log(`${nameOf(human)} takes a treasure from the Tomb.`, { piece: human.id, topic: TREASURE })
  if (!wantsObject || !findObject(turn, human)) drawAdvantages(turn, 1)
}

export function treasureActions(state: GameState<Own>, human: Warrior): Action<Own>[] {
  const name = nameOf(human)
  const [carried] = carriedBy(state, human)
  const handling = (verb: string, words: string, worth: number, run: () => void): Action<Own> => ({
    id: `${human.id}-${verb}-treasure`,
    label: `${name} ${words}, and ends the activation`,
    uses: 'activation',
    worth,
    run: (turn) => {
      run()
      turn.log(`${name} ${words}.`, { piece: human.id, topic: TREASURE })
    },
  })
  if (carried) return [handling('drop', 'puts the treasure down', -1, () => dropToken(carried))]
  const [lying] = tokensOn(state, human.tile, 'treasure')
  const searches = tokensOn(state, human.tile, 'hoard').flatMap((hoard) =>
    [true, false].map(
      (wantsObject): Action<Own> => ({
        id: `${human.id}-search-${wantsObject ? 'object' : 'card'}`,
        label: `${name} searches the Tomb for a treasure and an ${wantsObject ? 'Object' : 'Advantage'}`,
        target: hoard.id,
        uses: 'combat-action',
        final: true,
        worth: wantsObject ? 24 : 25,
        run: (turn) => search(turn, human, hoard, wantsObject),
      }),
    ),
  )
  if (!lying) return searches
  const take = handling('take', 'picks up a treasure', 9.5, () => giveToken(lying, human))
  return [...searches, { ...take, target: lying.id }]
}

export function leavingAction(state: GameState<Own>, human: Warrior): Action<Own> {
  const [lying] = isCarrier(state, human) ? [] : tokensOn(state, EXIT, 'treasure')
  const how = `leaves the tunnels${lying || isCarrier(state, human) ? ' with a treasure' : ''}`
  const { looted } = state.own
  return {
    id: `${human.id}-leave`,
    label: `${nameOf(human)} ${how}`,
    ...(looted ? {} : { confirm: 'No treasure has been picked up yet, so this loses the game.' }),
    worth: looted ? 9.7 : -10,
    run: (turn) => {
      if (lying) giveToken(lying, human)
      state.own.out += leaveBoard(turn, human, how, LEAVING)
    },
  }
}
