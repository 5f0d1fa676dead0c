import { actsAs, adjacentTiles, tileById, unexploredSides } from '../board/map.ts'
import { expectedHits, throwAgainst } from '../combat/attacks.ts'
import { MOST_THREAT, THREAT_PER_DIE } from '../data/squares.ts'
import { PROFILES } from '../data/warriors.ts'
import { mayPlaceTrog } from '../phases/spawning.ts'
import type { Tile } from '../state.ts'
import type { Intent } from '../steps.ts'
import {
  findWarrior,
  hasRoom,
  headcount,
  humans,
  isTrog,
  rankOf,
  spareTrogs,
  warriorsOf,
} from '../warriors/roster.ts'
import { hasTalent, lineOf, squareUsed, statsOf } from '../warriors/stats.ts'
import type { Outlook } from './outlook.ts'
import { NEVER } from './warriors.ts'

type Of<Type extends Intent['type']> = Extract<Intent, { type: Type }>

/** What the squares are weighed in: about what one die earns on an average square. */
const DIE = 1.5

function trogsWithin(outlook: Outlook, least: number, most: number): number {
  return outlook.state.warriors.filter((warrior) => {
    const steps = isTrog(warrior) ? outlook.stepsToHumans(warrior.tile) : -1
    return steps >= least && steps <= most
  }).length
}

/** Room for new troglodytes at this distance from the Humans, if the square were in force. */
function sitesAt(outlook: Outlook, steps: number, burrowing: boolean): number {
  const { state } = outlook
  return state.tiles.filter(
    (tile) =>
      !tile.faceDown &&
      outlook.stepsToHumans(tile.id) === steps &&
      (burrowing || actsAs(state, tile, 'lair') || unexploredSides(state, tile).length > 0) &&
      mayPlaceTrog(state, tile),
  ).length
}

function squareWorth(outlook: Outlook, { square, dice }: Of<'square'>): number {
  const { state } = outlook
  const funds = state.threat + THREAT_PER_DIE * (state.squares.sounds?.length ?? 0)
  const recruits = Math.min(funds, spareTrogs(state), 5)
  const inReach = (): boolean => sitesAt(outlook, 1, squareUsed(state, 'burrowing')) > 0
  const attackers = (): number =>
    Math.min(7, trogsWithin(outlook, 0, 1) + (inReach() ? recruits : 0))
  switch (square) {
    case 'calm':
      return 1.55
    case 'sounds':
      return dice.length * (funds >= MOST_THREAT - 4 ? 0.2 : funds >= 8 ? 1.2 : 2.3)
    case 'destiny':
      return state.events.deck.length === 0 ? 0 : state.events.hand.length >= 3 ? 0.8 : 1.7
    case 'speed':
      return (
        1.3 *
        (trogsWithin(outlook, 2, 2) + (!inReach() && sitesAt(outlook, 2, false) > 0 ? recruits : 0))
      )
    case 'claws':
      return 0.85 * attackers()
    case 'legion':
      return 0.55 * attackers()
    case 'blood':
      return !inReach() && sitesAt(outlook, 0, false) > 0 ? 1.4 * Math.min(3, recruits) : 0
    case 'burrowing':
      return !inReach() && sitesAt(outlook, 1, true) > 0 ? 1.4 * recruits : 0
    case 'futile':
      return 0.6 * attackers()
    case 'trap':
      return humans(state).some(({ health }) => health === 1) ? 7 : 3.4
  }
}

/** Any use of a die beats leaving it, so the ratings are lifted above 0. */
export function rateSquare(outlook: Outlook, intent: Of<'square'>): number {
  return 20 + squareWorth(outlook, intent) - DIE * intent.dice.length
}

export function rateHoundDie(outlook: Outlook, { hound, face }: Of<'hound-die'>): number {
  const { mvt, cbt, def } = lineOf(hound, face)
  const steps = outlook.stepsToHumans(hound.tile)
  return 20 - DIE + (mvt >= steps ? 1.1 * cbt + 0.4 * (def - 3) : 0.6 * mvt)
}

function siteWorth(outlook: Outlook, tile: Tile, reach: number): number {
  const { state } = outlook
  const steps = outlook.stepsToHumans(tile.id)
  const ahead = outlook.isAhead(tile.id)
  if (steps > reach)
    return ahead && steps <= reach + 1 ? 1.5 : state.threat > 10 ? 1 / steps : NEVER
  const crowd = headcount(state, tile.id, 'demon')
  const open =
    steps !== 1 ||
    adjacentTiles(state, tile).some(
      (next) => headcount(state, next.id, 'human') > 0 && hasRoom(state, next, 'demon'),
    )
  return (open ? 4 : 1) - steps / 2 + (ahead ? 1 : 0) - crowd / 4
}

export function rateSpawn(outlook: Outlook, { kind, tile }: Of<'spawn'>): number {
  const { state } = outlook
  if (kind === 'trog') return siteWorth(outlook, tile, squareUsed(state, 'speed') ? 2 : 1)
  const worth = siteWorth(outlook, tile, kind === 'hellhound' ? 1 : PROFILES[kind].stats.mvt)
  return worth > 2 ? worth + (rankOf({ kind }) === 'demon' ? 3 : 2) : worth
}

export function rateEvent(outlook: Outlook, { card, aim }: Of<'event'>): number {
  const { state } = outlook
  const piece = findWarrior(state, aim.piece)
  const target = findWarrior(state, aim.target)
  const tile = aim.tile ? tileById(state, aim.tile) : undefined
  const engaged =
    target !== undefined && outlook.stepsToHumans(target.tile) <= statsOf(state, target).mvt
  switch (card) {
    case 'tough-trog':
      return tile ? 30 - outlook.stepsToHumans(tile.id) : 30
    case 'possession':
    case 'suicide':
      return piece && target
        ? 20 + expectedHits(throwAgainst(state, piece, target, 2)) / target.health
        : NEVER
    case 'critical-hit':
      return target && trogsWithin(outlook, 0, 1) >= 2
        ? 0.5 + Number(hasTalent(state, target, 'bodyguard'))
        : NEVER
    case 'terror':
      return target && tile
        ? 10 *
            (outlook.stepsToGo(target, tile.id) - outlook.stepsToGo(target, target.tile)) *
            outlook.worthOf(target)
        : NEVER
    case 'rage':
    case 'satan':
    case 'survival':
      return engaged ? 20 : NEVER
    case 'defect':
      return aim.object === 'hammer' || aim.object === 'shield' ? 21 : 20
    case 'fumes':
      return 20 + (tile ? headcount(state, tile.id, 'human') : 0)
    case 'cave-in':
      return humans(state).some((human) => outlook.stepsToGo(human, human.tile) > 0) ? 0.5 : NEVER
    case 'teleport':
      return warriorsOf(state, 'demon').some((far) => outlook.stepsToHumans(far.tile) > 1)
        ? 0.5
        : NEVER
    default:
      return NEVER
  }
}

export function rateCaveIn(outlook: Outlook, { between: [a, b] }: Of<'cave-in'>): number {
  const ahead = Number(outlook.isAhead(a.id)) + Number(outlook.isAhead(b.id))
  return 2 * Math.min(1, ahead) - outlook.stepsToHumans(a.id) - outlook.stepsToHumans(b.id)
}

export function rateTeleport(outlook: Outlook, { tile }: Of<'teleport'>): number {
  return Number(hasRoom(outlook.state, tile, 'demon')) * 2 - outlook.stepsToHumans(tile.id)
}
