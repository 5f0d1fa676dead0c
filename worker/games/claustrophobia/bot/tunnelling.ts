import type { Cell } from '../../../engine/geometry/grid.ts'
import { reach, stepsTo } from '../../../engine/geometry/paths.ts'
import {
  beyond,
  type Openings,
  openSides,
  opposite,
  SIDES,
  type Side,
} from '../../../engine/geometry/tiles.ts'
import { bestBy } from '../../../engine/preference.ts'
import { cellOf } from '../board/laying.ts'
import { distanceAt, tileById, tileOf, unexploredOpenings } from '../board/map.ts'
import { isIn, regionOf } from '../board/prospects.ts'
import type { Destination } from '../scenario.ts'
import type { GameState, Laying, Opening, TileId, Warrior } from '../state.ts'
import { FAR } from './outlook.ts'

const SPAN = 256
/** A step into the unknown is worth more than one on the map, as the tile may not suit. */
const DOUBT = 2

function keyOf({ x, y }: Cell): number {
  return (x + SPAN / 2) * SPAN + y + SPAN / 2
}

function cellAt(key: number): Cell {
  return { x: Math.floor(key / SPAN) - SPAN / 2, y: (key % SPAN) - SPAN / 2 }
}

/** Steps to the goals from beyond a side of a cell, if every empty cell turned out a crossing. */
function hopesOf(state: GameState, goals: readonly TileId[]): (cell: Cell, side: Side) => number {
  const laid = new Map(state.tiles.map((tile) => [keyOf(tile), tile.openings]))
  const xs = state.tiles.map(({ x }) => x)
  const ys = state.tiles.map(({ y }) => y)
  const least = { x: Math.min(...xs) - 1, y: Math.min(...ys) - 1 }
  const most = { x: Math.max(...xs) + 1, y: Math.max(...ys) + 1 }
  const isOpen = (key: number, side: Side): boolean => laid.get(key)?.includes(side) ?? true

  function onward(key: number): number[] {
    const cell = cellAt(key)
    const found: number[] = []
    for (const side of SIDES) {
      const next = beyond(cell, side)
      if (next.x < least.x || next.x > most.x || next.y < least.y || next.y > most.y) continue
      if (isOpen(key, side) && isOpen(keyOf(next), opposite(side))) found.push(keyOf(next))
    }
    return found
  }

  const reached = reach(
    goals.map((goal) => keyOf(tileById(state, goal))),
    onward,
  )
  return (cell, side) => {
    const key = keyOf(beyond(cell, side))
    return isOpen(key, opposite(side)) ? Math.min(FAR, stepsTo(reached, key)) : FAR
  }
}

/** The goals if a way leads to one, or else the opening that is likeliest to make a way. */
export function wayTo(state: GameState, warrior: Warrior, goals: readonly TileId[]): Destination[] {
  const region = regionOf(state, warrior.tile)
  if (goals.some((goal) => isIn(region, goal))) return goals.map((tile) => ({ tile }))
  const hope = hopesOf(state, goals)
  const beyondIt = (opening: Opening): number => hope(tileOf(state, opening), opening.side)
  const best = bestBy(
    unexploredOpenings(state).filter((at) => isIn(region, at.tile) && beyondIt(at) < FAR),
    (at) => -distanceAt(region, at.tile) - DOUBT * beyondIt(at),
  )
  return best ? [best] : []
}

/** How well a tile, laid so, leads on towards the goals. */
export function leadsTowards(
  state: GameState,
  laying: Laying,
  openings: Openings,
  goals: readonly TileId[],
): number {
  const hope = hopesOf(state, goals)
  const onward = openSides(openings).filter((side) => side !== opposite(laying.side))
  return -Math.min(FAR, ...onward.map((side) => hope(cellOf(state, laying), side)))
}
