import { adjacentTiles, placeOf, revealedTiles, tileName, tileOf } from '../../board/map.ts'
import { departure } from '../../board/movement.ts'
import { addToken, removeToken, tokensOfKind, tokensOn } from '../../board/tokens.ts'
import type { Action } from '../../phases/activation.ts'
import type { GameState, Tile, Warrior } from '../../state.ts'
import { type GameChoice, type GameTurn, rated } from '../../steps.ts'
import { leaveBoard } from '../../warriors/leaving.ts'
import { headcount, isTrog, nameOf, warriorsOn } from '../../warriors/roster.ts'
import { hasTalent } from '../../warriors/stats.ts'
import type { Own } from './corpses.ts'

export const PORTALS = 'the-hunt-begins/portals'
export const ESCAPING = 'the-hunt-begins/escaping'
export const PORTAL_PRICE = 4

export function isGate(tile: Tile): boolean {
  return tile.kind === 'mechanism'
}

export function hasPortal(state: GameState, tile: Tile): boolean {
  return tokensOn(state, tile.id, 'portal').length > 0
}

export function collectPortal(turn: GameTurn<Own>, tile: Tile): void {
  const { state } = turn
  const [portal] = isGate(tile) ? tokensOn(state, tile.id, 'portal') : []
  if (!portal) return
  removeToken(state, portal)
  state.own.portals++
  turn.log(`The Demon player takes the portal from ${tileName(tile)}.`, {
    place: placeOf(tile.id),
    topic: PORTALS,
  })
}

export function portalExits(state: GameState, warrior: Warrior, from: Tile): Tile[] {
  // A warrior that is only passing through a Mechanism has lost its portal by entering.
  if (!hasPortal(state, from) || (isGate(from) && warrior.tile !== from.id)) return []
  return tokensOfKind(state, 'portal')
    .filter(({ tile }) => tile !== from.id)
    .map((portal) => tileOf(state, portal))
}

/** The tiles on which the Demon player has put a portal. */
export function openedPortals(state: GameState): Tile[] {
  return tokensOfKind(state, 'portal')
    .map((portal) => tileOf(state, portal))
    .filter((tile) => !isGate(tile))
}

/** The bot opens one among the troglodytes, then one next to a gate, then more among them. */
function siteWorth(state: GameState, tile: Tile): number {
  const isByGate = (site: Tile): boolean => adjacentTiles(state, site).some(isGate)
  const opened = openedPortals(state)
  const hunters = headcount(state, tile.id, 'human')
  if (opened.length > 0 && !opened.some(isByGate)) {
    return isByGate(tile) ? 12 - hunters - adjacentTiles(state, tile).length : -1
  }
  const near = [tile, ...adjacentTiles(state, tile)]
  const runaways = near.flatMap(({ id }) => warriorsOn(state, id, 'demon')).filter(isTrog)
  const standing = runaways.filter((trog) => trog.tile === tile.id).length
  return standing > 1 ? 6 + runaways.length / 2 - hunters : -1
}

export function portalChoices(state: GameState<Own>): GameChoice<Own>[] {
  if (state.own.portals === 0 || state.threat < PORTAL_PRICE) return []
  return revealedTiles(state)
    .filter((tile) => !isGate(tile) && !hasPortal(state, tile))
    .map((tile) => ({
      id: `portal-${tile.id}`,
      label: `Open a portal on ${tileName(tile)}, for ${PORTAL_PRICE} TP`,
      place: placeOf(tile.id),
      intent: rated(siteWorth(state, tile)),
      run: (turn) => {
        state.threat -= PORTAL_PRICE
        state.own.portals--
        addToken(state, 'portal', tile.id)
        turn.log(`A portal opens on ${tileName(tile)}.`, {
          place: placeOf(tile.id),
          topic: PORTALS,
        })
      },
    }))
}

export function escapeActions(state: GameState, warrior: Warrior): Action<Own>[] {
  const tile = tileOf(state, warrior)
  if (!isTrog(warrior) || !isGate(tile)) return []
  // An Impressive enemy would otherwise cancel Elusive, and so bar the gate after all.
  if (departure(state, warrior, tile).blocked && !hasTalent(state, warrior, 'elusive')) return []
  return [
    {
      id: `${warrior.id}-escape`,
      label: `${nameOf(warrior)} escapes through the gate`,
      uses: 'step',
      worth: 25,
      run: (turn) => {
        leaveBoard(turn, warrior, 'escapes to another dimension', ESCAPING)
      },
    },
  ]
}
