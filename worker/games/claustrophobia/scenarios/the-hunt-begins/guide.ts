import { reach, stepsTo } from '../../../../engine/geometry/paths.ts'
import { adjacentTiles, tileById, tileOf } from '../../board/map.ts'
import { tokensOfKind, tokensOn } from '../../board/tokens.ts'
import type { Outlook } from '../../bot/outlook.ts'
import { wayTo } from '../../bot/tunnelling.ts'
import { NEVER } from '../../bot/warriors.ts'
import type { Guide } from '../../scenario.ts'
import type { GameState, Tile, TileId, Warrior } from '../../state.ts'
import type { Intent } from '../../steps.ts'
import { headcount, isHuman, isTrog, rankOf, warriorsOfKind } from '../../warriors/roster.ts'
import { consecratedTile } from '../../warriors/stats.ts'
import { corpsesLying, earsToSpare, livingTrogs, type Own, TO_GATHER } from './corpses.ts'
import { hasPortal, isGate, openedPortals, PORTAL_PRICE } from './gates.ts'

/** One in the nest and one by a gate make a way out. */
const PORTALS_WANTED = 2

function needsFetching(state: GameState<Own>): boolean {
  return state.own.portals + openedPortals(state).length === 0
}

function goalsOf(state: GameState<Own>, warrior: Warrior): TileId[] {
  if (isHuman(warrior)) {
    const corpses = tokensOfKind(state, 'corpse')
    const enough = state.own.gathered + corpsesLying(state) >= TO_GATHER
    return (enough ? corpses : [...corpses, ...livingTrogs(state)]).map(({ tile }) => tile)
  }
  const gates = state.tiles.filter(isGate).map(({ id }) => id)
  if (isTrog(warrior)) return gates
  const fetches = warrior.kind === 'hellhound' && needsFetching(state)
  return fetches ? gates.filter((gate) => gate !== warrior.tile) : []
}

/** Steps to the nearest goal, by foot or by portal. */
function stepsByPortal(state: GameState, goals: TileId[]): (tile: Tile) => number {
  const portals = tokensOfKind(state, 'portal').map((portal) => tileOf(state, portal))
  const reached = reach(
    goals.map((goal) => tileById(state, goal)),
    (tile) => [...adjacentTiles(state, tile), ...(hasPortal(state, tile) ? portals : [])],
  )
  return (tile) => stepsTo(reached, tile)
}

/** An outlook lasts for one list of choices, in which warriors of a kind mostly share their goals. */
const searches = new WeakMap<Outlook, Map<string, (tile: Tile) => number>>()

function stepsFor(
  state: GameState<Own>,
  outlook: Outlook,
  warrior: Warrior,
): (tile: Tile) => number {
  const known = searches.get(outlook) ?? new Map<string, (tile: Tile) => number>()
  const key = warrior.kind === 'hellhound' ? warrior.id : rankOf(warrior)
  const steps = known.get(key) ?? stepsByPortal(state, goalsOf(state, warrior))
  searches.set(outlook, known.set(key, steps))
  return steps
}

function rateMove(
  state: GameState<Own>,
  outlook: Outlook,
  warrior: Warrior,
  to: Tile,
  usual: number,
): number {
  const from = tileOf(state, warrior)
  // A corpse cannot be gathered from under a living warrior.
  const guards =
    !isHuman(warrior) &&
    tokensOn(state, from.id, 'corpse').length > 0 &&
    headcount(state, from.id, 'demon') === 1 &&
    headcount(state, from.id, 'human') > 0
  if (guards) return NEVER
  const steps = stepsFor(state, outlook, warrior)
  if (!Number.isFinite(steps(from))) return usual
  const gain = steps(from) - steps(to)
  const doomed = isTrog(warrior) && consecratedTile(state) === to.id
  return gain > 0 && !doomed ? 4 + Math.min(3, gain) + 1 / (steps(to) + 1) : NEVER
}

/** A troglodyte that is shot or blown up leaves nothing to gather. */
function wastesEars(intent: Intent): boolean {
  switch (intent.type) {
    case 'attack':
      return isTrog(intent.target) && intent.target.tile !== intent.warrior.tile
    case 'gift':
      return intent.gift === 'anger'
    case 'advantage':
      return intent.card === 'grenade'
    default:
      return intent.type === 'belt'
  }
}

function rateThreat(state: GameState<Own>, intent: Intent, usual: number): number {
  const toOpen = Math.max(0, PORTALS_WANTED - openedPortals(state).length)
  if (intent.type === 'square' && intent.square === 'sounds') {
    const wanted = 3 * state.reserve.length + PORTAL_PRICE * toOpen
    return state.threat >= wanted ? 1 : usual + toOpen * intent.dice.length
  }
  if (intent.type === 'square' && intent.square === 'speed' && toOpen === 0) return usual + 8
  if (intent.type === 'spawn' && toOpen > 0) {
    const fetches = needsFetching(state) && warriorsOfKind(state, 'hellhound').length === 0
    return fetches && isGate(intent.tile) ? 10 : NEVER
  }
  return intent.type === 'event' && intent.card === 'suicide' ? NEVER : usual
}

export const guide: Guide<Own> = {
  progress: (state) =>
    (state.own.gathered + 0.6 * corpsesLying(state)) / TO_GATHER - 0.3 / (earsToSpare(state) + 2),
  signs: (state) => [
    Math.min(PORTALS_WANTED, openedPortals(state).length),
    earsToSpare(state) / 2,
    state.own.gathered / 2,
    Number(needsFetching(state)),
  ],
  // The judge counts steps on foot, and would hold the troglodytes back from the portals.
  unjudged: 'demon',
  destinations(state, warrior) {
    // The Nurse speeds the troglodytes on their way, so she stays where they set out from.
    if (warrior.kind === 'nurse') return [{ tile: warrior.tile }]
    const goals = goalsOf(state, warrior)
    if (goals.length === 0) return undefined
    // A troglodyte that digs towards the Humans only shortens their way.
    return isHuman(warrior) ? wayTo(state, warrior, goals) : goals.map((tile) => ({ tile }))
  },
  rate(state, { intent }, usual, outlook) {
    if (!intent) return usual
    if (intent.type === 'move' && !intent.held) {
      return rateMove(state, outlook, intent.warrior, intent.to, usual)
    }
    if (wastesEars(intent)) return earsToSpare(state) < 4 ? NEVER : usual
    return rateThreat(state, intent, usual)
  },
}
