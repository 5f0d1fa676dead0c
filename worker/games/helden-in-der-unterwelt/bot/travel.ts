import { beyond, type Side } from '../../../engine/geometry/tiles.ts'
import { bestBy } from '../../../engine/preference.ts'
import type { TileId } from '../data/tiles.ts'
import { movementOf } from '../hero/sheet.ts'
import type { Option } from '../kit.ts'
import { connectedTo, endsMove, hasOpenExit, tileOf } from '../map/layout.ts'
import { lifeFromResting } from '../map/moving.ts'
import type { Tile } from '../state.ts'
import { discoveryWorth, groundWorth, markerWorth } from './appeal.ts'
import type { Mind } from './mind.ts'
import { healingWorth } from './worth.ts'

interface Stop {
  tile: Tile
  /** Turns of walking and of being held up, with dangers on the way counted as more of them. */
  turns: number
  marker: number
  halts: boolean
  from: Stop | null
}

/** The cheapest way to every tile that can be reached. */
export function survey(mind: Mind): Stop[] {
  const { state, hero } = mind
  const stride = 1 / movementOf(hero)
  const stopAt = (tile: Tile, turns: number, from: Stop | null): Stop => {
    return {
      tile,
      turns,
      from,
      marker: markerWorth(mind, tile),
      halts: endsMove(state, tile, hero),
    }
  }
  const start = stopAt(tileOf(state, hero.at), 0, null)
  const stops = new Map([[start.tile, start]])
  const open = [start]
  for (let stop = open.pop(); stop; stop = open.pop()) {
    for (const tile of connectedTo(state, stop.tile)) {
      // Leaving a tile costs the same whichever way one goes on, so the first way found is best.
      if (stops.has(tile)) continue
      const next = stopAt(tile, leavingCost(stop) + stride, stop)
      stops.set(tile, next)
      enqueue(open, next)
    }
  }
  return [...stops.values()]
}

/** Keeps the stop that is cheapest to leave at the end. */
function enqueue(open: Stop[], stop: Stop): void {
  const cost = leavingCost(stop)
  open.splice(open.findLastIndex((other) => leavingCost(other) >= cost) + 1, 0, stop)
}

function leavingCost({ turns, halts, from, marker }: Stop): number {
  return turns + (halts && from ? 0.7 + Math.max(0, -marker) / 2 : 0)
}

function restWorth(mind: Mind): number {
  return healingWorth(mind, lifeFromResting(mind.state, mind.hero))
}

/** Worth per turn spent. It grows as the hero comes nearer, so he keeps to his goal. */
function pull(mind: Mind, { tile, turns, marker, halts }: Stop, discovery: number): number {
  const { state } = mind
  const met = halts ? marker : Math.max(0, marker)
  const ground = groundWorth(mind, tile) * (halts ? 0.6 : 1)
  const now = (met + ground) / (Math.max(turns, 0.7) + 0.3 + turns / 20)
  const frontier = state.tilePile.length > 0 && hasOpenExit(state, tile)
  const nextTurn = Math.max(frontier ? discovery : 0, tile.id === 'styx' ? restWorth(mind) : 0)
  if (turns === 0 || nextTurn <= 0) return now
  return Math.max(now, (met + nextTurn) / (Math.max(turns, 0.7) + 1.3 + turns / 20))
}

/** A compact underworld keeps every later walk short. */
function remoteness({ state, hero }: Mind, side: Side): number {
  const { x, y } = beyond(tileOf(state, hero.at), side)
  return Math.hypot(x, y)
}

function wayTo(goal: Stop | undefined): TileId[] {
  const way: TileId[] = []
  for (let stop = goal ?? null; stop; stop = stop.from) way.unshift(stop.tile.id)
  return way
}

/** Rates the choices of a move: exploring, resting, and going as far as may be towards a goal. */
export function rateTravel(mind: Mind, choices: readonly Option[]): (number | undefined)[] {
  const discovery = discoveryWorth(mind)
  const stops = survey(mind)
  const pulls = stops.map((stop) => pull(mind, stop, discovery))
  const way = wayTo(bestBy(stops, (_, index) => pulls[index] ?? 0))
  const best = Math.max(...pulls)
  return choices.map(({ intent }) => {
    if (intent?.kind === 'explore') return discovery - remoteness(mind, intent.side) / 1000
    if (intent?.kind === 'rest') return restWorth(mind)
    if (intent?.kind !== 'go') return undefined
    const progress = way.indexOf(intent.to)
    return progress < 0 ? -100 : best + progress / 1000
  })
}

/** After laying a tile: the hero goes in unless he has seen a reason not to. */
export function rateEntry(mind: Mind, to: TileId, laid: TileId): number {
  const { state, hero } = mind
  const tile = tileOf(state, to)
  const marker = markerWorth(mind, tile)
  const met = endsMove(state, tile, hero) ? marker : Math.max(0, marker)
  return met + groundWorth(mind, tile) + (to === laid ? 1 : 0)
}
