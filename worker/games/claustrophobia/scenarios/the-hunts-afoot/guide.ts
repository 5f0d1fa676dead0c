import { bestBy } from '../../../../engine/preference.ts'
import { distanceAt, distancesFrom, tileOf, tilesOfKind } from '../../board/map.ts'
import { isIn, regionOf } from '../../board/prospects.ts'
import { isCarrier, tokensOfKind } from '../../board/tokens.ts'
import { frontier, onTiles } from '../../bot/destinations.ts'
import { FAR } from '../../bot/outlook.ts'
import type { Destination, Guide } from '../../scenario.ts'
import type { GameState, Token, Warrior } from '../../state.ts'
import { findWarrior, humans, isHuman, isTrog } from '../../warriors/roster.ts'
import { diggingSites } from './cave-in.ts'
import type { Own } from './parts.ts'

const TILES_IN_PILE = 14

function isInHumanHands(state: GameState, part: Token): boolean {
  const carrier = findWarrior(state, part.carrier)
  return carrier !== undefined && isHuman(carrier)
}

export function partsHeld(state: GameState): number {
  return tokensOfKind(state, 'part').filter((part) => isInHumanHands(state, part)).length
}

function humanAims(state: GameState): Destination[] {
  if (partsHeld(state) < 2) {
    const wanted = tokensOfKind(state, 'part').filter((part) => !isInHumanHands(state, part))
    return wanted.map(({ tile }) => ({ tile }))
  }
  const exits = tilesOfKind(state, 'exit')
  return exits.length > 0 ? onTiles(exits) : frontier(state)
}

/** A thief makes for the Lair, or else for an opening that it can reach before the Humans. */
function thiefAims(state: GameState, thief: Warrior): Destination[] {
  const lairs = tilesOfKind(state, 'lair')
  if (lairs.length > 0) return onTiles(lairs)
  const own = regionOf(state, thief.tile)
  const hunters = distancesFrom(
    state,
    humans(state).map(({ tile }) => tile),
  )
  const refuge = bestBy(
    frontier(state).filter(({ tile }) => isIn(own, tile)),
    ({ tile }) => Math.min(FAR, distanceAt(hunters, tile)) - 2 * distanceAt(own, tile),
  )
  return refuge ? [refuge] : []
}

export const guide: Guide<Own> = {
  progress: (state) =>
    0.25 * Math.min(2, partsHeld(state)) +
    0.4 * (1 - (state.piles.main?.length ?? 0) / TILES_IN_PILE) -
    0.15 * state.own.lost,
  destinations(state, warrior) {
    if (isHuman(warrior)) {
      const aims = humanAims(state)
      if (state.own.cavedIn === null) return aims
      const region = regionOf(state, warrior.tile)
      return aims.some(({ tile }) => isIn(region, tile)) ? aims : onTiles(diggingSites(state))
    }
    if (!isTrog(warrior)) return undefined
    if (isCarrier(state, warrior)) return thiefAims(state, warrior)
    const lying = tokensOfKind(state, 'part').filter(({ carrier }) => !carrier)
    return lying.map(({ tile }) => ({ tile }))
  },
  worth: (state, warrior) => (isCarrier(state, warrior) ? 1.6 : 1),
  rate(state, { intent }, usual) {
    if (intent?.type === 'attack' && isTrog(intent.target) && usual > 0) {
      const { target } = intent
      return tokensOfKind(state, 'part').some(({ tile }) => tile === target.tile)
        ? usual + 2
        : usual
    }
    if (intent?.type !== 'move' || !isTrog(intent.warrior)) return usual
    // A part on the Exit counts for the Humans, whoever brings it.
    const { warrior, to } = intent
    const delivers = tokensOfKind(state, 'part').some((part) => tileOf(state, part).kind === 'exit')
    return to.kind === 'exit' && delivers && isCarrier(state, warrior) ? -1 : usual
  },
}
