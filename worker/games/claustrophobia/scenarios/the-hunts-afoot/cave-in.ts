import { openSides, opposite } from '../../../../engine/geometry/tiles.ts'
import { present } from '../../../../engine/state.ts'
import { enter } from '../../board/entering.ts'
import { adjacentTiles, placeOf, tileById, tileName, tileOf, touching } from '../../board/map.ts'
import { addToken, isCarrier, removeToken, tokensOfKind } from '../../board/tokens.ts'
import { hit } from '../../combat/damage.ts'
import type { Action } from '../../phases/activation.ts'
import type { GameState, Tile, Warrior } from '../../state.ts'
import { type GameChoice, type GameTurn, rated } from '../../steps.ts'
import {
  hasRoom,
  isHuman,
  isTrog,
  nameOf,
  removeWarrior,
  teamOf,
  warriorsOfKind,
  warriorsOn,
} from '../../warriors/roster.ts'
import { statsOf } from '../../warriors/stats.ts'
import type { Own } from './parts.ts'

export const CAVE_IN = 'the-hunts-afoot/cave-in'
export const CBT_TO_CLEAR = 3

export function isCavedIn(state: GameState<Own>, tile: Tile): boolean {
  return state.own.cavedIn === tile.id
}

/** The tiles from which the cave-in can be cleared. */
export function diggingSites(state: GameState<Own>): Tile[] {
  if (state.own.cavedIn === null) return []
  const ruin = tileById(state, state.own.cavedIn)
  return openSides(ruin.openings).flatMap((side) => {
    const next = touching(state, ruin, side)
    return next?.openings.includes(opposite(side)) ? [next] : []
  })
}

function throwClear(turn: GameTurn, warrior: Warrior, refuges: Tile[]): void {
  const roomy = refuges.filter((tile) => hasRoom(turn.state, tile, teamOf(warrior)))
  const refuge = turn.pick(roomy.length > 0 ? roomy : refuges)
  turn.log(`${nameOf(warrior)} is thrown to ${tileName(refuge)}.`, {
    piece: warrior.id,
    path: [placeOf(refuge.id)],
  })
  enter(turn, warrior, refuge, 'forced')
  turn.next(hit({ target: warrior.id, blow: { cause: 'rule' } }))
}

function bringDownRoof(turn: GameTurn<Own>, demon: Warrior): void {
  const { state } = turn
  const ruin = tileOf(state, demon)
  const refuges = adjacentTiles(state, ruin)
  turn.log(`${nameOf(demon)} brings down the roof of ${tileName(ruin)}, and dies under it.`, {
    place: placeOf(ruin.id),
    topic: CAVE_IN,
  })
  for (const warrior of state.warriors.filter(({ tile }) => tile === ruin.id)) {
    if (warrior === demon || isTrog(warrior)) removeWarrior(state, warrior, 'dead')
    else throwClear(turn, warrior, refuges)
  }
  state.own.cavedIn = ruin.id
  addToken(state, 'ruin', ruin.id)
}

export function sacrificeChoices(state: GameState<Own>): GameChoice<Own>[] {
  return warriorsOfKind(state, 'demon-of-combat').map((demon) => {
    const victims = warriorsOn(state, demon.tile, 'human').length
    const friends = warriorsOn(state, demon.tile, 'demon').filter(isTrog)
    const spent = demon.done && demon.health === 1
    const pays = spent && victims > 0 && !friends.some((trog) => isCarrier(state, trog))
    return {
      id: 'cave-in',
      label: `Sacrifice ${nameOf(demon)} to cave in ${tileName(tileOf(state, demon))}`,
      piece: demon.id,
      confirm: 'The Demon dies, and so does every troglodyte on its tile.',
      final: true,
      intent: rated(pays ? 0.2 : -1),
      run: (turn) => bringDownRoof(turn, demon),
    }
  })
}

export function clearingActions(state: GameState<Own>, warrior: Warrior): Action<Own>[] {
  if (!diggingSites(state).some(({ id }) => id === warrior.tile)) return []
  if (statsOf(state, warrior).cbt < CBT_TO_CLEAR) return []
  const ruin = present(tokensOfKind(state, 'ruin')[0], 'cave-in')
  return [
    {
      id: `${warrior.id}-dig`,
      label: `${nameOf(warrior)} clears the cave-in`,
      target: ruin.id,
      uses: 'combat-action',
      worth: isHuman(warrior) ? 12 : -1,
      run: () => {
        removeToken(state, ruin)
        state.own.cavedIn = null
      },
    },
  ]
}
