import type { LookAhead, Rated } from '../../../engine/game.ts'
import { reach, stepsTo } from '../../../engine/geometry/paths.ts'
import { distinct } from '../../../engine/piles.ts'
import { bestBy } from '../../../engine/preference.ts'
import type { Frame, Seat } from '../../../engine/state.ts'
import { AVATARS } from '../data/markers.ts'
import { TILES, type TileId } from '../data/tiles.ts'
import { activeHero } from '../hero/sheet.ts'
import type { Intent, Option } from '../kit.ts'
import { connectedTo, foeOn, itemsOn, laidTile, tileOf } from '../map/layout.ts'
import { move } from '../map/moving.ts'
import type { Underworld } from '../state.ts'
import { challengeWorth, groundWorth, markerWorth } from './appeal.ts'
import { type Mind, mindOf } from './mind.ts'

const WORLDS = 16

/** The judge sees little of a long errand, so small gains must not lure the hero from one. */
const MARGIN = { alone: 0.008, amongRivals: 0.015 }

function destinationOf({ intent }: Option): TileId | undefined {
  return intent?.kind === 'go' ? intent.to : undefined
}

function isEventful({ state, hero }: Mind, id: TileId): boolean {
  const tile = tileOf(state, id)
  if (id === hero.at) return foeOn(state, tile, hero) !== undefined
  return (
    tile.marker !== undefined ||
    TILES[id].service !== undefined ||
    state.heroes.some(({ at }) => at === id) ||
    itemsOn(state, id).length > 0
  )
}

function isWorthAVisit(mind: Mind, id: TileId): boolean {
  const tile = tileOf(mind.state, id)
  return markerWorth(mind, tile) > 0 || groundWorth(mind, tile) > 0
}

function stepTowards(state: Underworld, goal: TileId, choices: readonly Option[]): Option[] {
  const tile = laidTile(state, goal)
  if (!tile) return []
  const ways = reach([tile], (each) => connectedTo(state, each))
  const nearest = bestBy(choices, (choice) => {
    const to = destinationOf(choice)
    return to ? -stepsTo(ways, tileOf(state, to)) : Number.NEGATIVE_INFINITY
  })
  return nearest ? [nearest] : []
}

/** Exploring by one exit, resting, and going to each place that passes the test. */
function movesTo(wanted: (id: TileId) => boolean, choices: readonly Option[]): Option[] {
  const exploration = choices.find(({ intent }) => intent?.kind === 'explore')
  return choices.filter((choice) => {
    const to = destinationOf(choice)
    return to ? wanted(to) : choice === exploration || choice.intent?.kind === 'rest'
  })
}

/** Of the duels only the best rated, and nothing whose worth the judge cannot see. */
function weightyActions(choices: readonly Option[]): Option[] {
  const duel = choices.find(({ intent }) => intent?.kind === 'duel')
  return choices.filter((choice) => {
    const kind = choice.intent?.kind
    return kind === 'duel' ? choice === duel : kind !== 'drop' && kind !== 'lay' && kind !== 'draw'
  })
}

/** Against others it can pay to lose a fight, to hunt a rival, or to lie in wait at Chaos. */
function triedAmongRivals(mind: Mind, choices: readonly Option[], moving: boolean): Option[] {
  if (!moving) return weightyActions(choices)
  const { state } = mind
  const arrivalNear = state.arrivedIn === null && state.avatarsDefeated >= AVATARS - 1
  return [
    ...movesTo((id) => isEventful(mind, id), choices),
    ...(arrivalNear ? stepTowards(state, 'chaos', choices) : []),
  ]
}

/**
 * One turn ahead, putting off a risk always looks safe, and a lone hero would idle until overtime.
 * So he only weighs one way of getting something done against another.
 */
function triedAlone(mind: Mind, choices: readonly Option[], moving: boolean): Option[] {
  if (moving) return movesTo((id) => isWorthAVisit(mind, id), choices)
  const [quick] = choices
  const actions = weightyActions(choices)
  if (quick?.pass) return actions
  return actions.filter(({ intent }) => intent?.kind === quick?.intent?.kind)
}

/** Each choice is played to the end of the turn, or to the start of the last fight. */
export function lookAhead(
  state: Underworld,
  seat: Seat,
  rated: readonly Rated<Underworld, Intent>[],
  frame: Frame,
): LookAhead<Underworld> | null {
  const { round, active } = state
  if (round === 0 || state.finale || seat !== active) return null
  const mind = mindOf(state, activeHero(state))
  // To the judge a hero at the gates has all but won, so it would keep him waiting there for ever.
  if (challengeWorth(mind) > 0) return null

  const alone = state.players === 1
  const choices = rated.map(({ choice }) => choice)
  const moving = move.dataOf(frame) !== undefined
  const tried = (alone ? triedAlone : triedAmongRivals)(mind, choices, moving)
  const rivals = distinct(tried.filter((choice) => choice !== choices[0]).map(({ id }) => id))
  if (rivals.length === 0) return null
  return {
    rivals,
    worlds: WORLDS,
    margin: alone ? MARGIN.alone : MARGIN.amongRivals,
    ripe: (ahead) => ahead.finale !== null || ahead.round > round || ahead.active !== active,
  }
}
