import type { Side } from '../../../worker/engine/geometry/tiles.ts'
import type { TileView, WarriorView } from '../../../worker/games/claustrophobia/view.ts'
import { huddle, type Point, scatter } from '../kit/geometry.ts'

export const TILE = 150
export const HALF = TILE / 2
/** Three warriors stand abreast on a tile. */
export const FIGURE = 44
/** Half the width of a passage where it meets the tile's edge. */
export const MOUTH = 25

/** Clockwise from the top of the screen, as quarter turns. */
export const QUARTERS: Record<Side, number> = { N: 0, E: 1, S: 2, W: 3 }
const SIDES = Object.keys(QUARTERS)

/** The rules count y northwards, and SVG downwards. */
export function middleOf({ x, y }: Point): Point {
  return { x: x * TILE, y: -y * TILE }
}

function turned({ x, y }: Point, quarters: number): Point {
  return quarters === 0 ? { x, y } : turned({ x: -y, y: x }, quarters - 1)
}

/** A point given as if `side` were the north, about the tile's middle. */
export function towards(tile: TileView, side: Side, offset: Point): Point {
  const middle = middleOf(tile)
  const { x, y } = turned(offset, QUARTERS[side])
  return { x: middle.x + x, y: middle.y + y }
}

/** The two sides face each other in rows, unless a crowd must share the room as it can. */
export function standingPlace(tile: TileView, here: WarriorView[], warrior: WarriorView): Point {
  const middle = middleOf(tile)
  const friends = here.filter(({ team }) => team === warrior.team)
  const foes = here.filter(({ team }) => team !== warrior.team)
  const human = warrior.team === 'human'
  const spacing = FIGURE + 5
  if (foes.length > 0 && friends.length <= 3 && foes.length <= 3) {
    const row = { x: middle.x, y: middle.y + (human ? 29 : -24) }
    return huddle(row, friends.indexOf(warrior), friends.length, spacing, 3)
  }
  const crowd = human ? [...foes, ...friends] : [...friends, ...foes]
  const tight = crowd.length > 9 ? 37 : spacing
  return huddle({ x: middle.x, y: middle.y + 2 }, crowd.indexOf(warrior), crowd.length, tight)
}

export interface Cave {
  /** Path data for the floor, and for the walls alone, which leave the mouths open. */
  floor: string
  walls: string
}

/** A rough chamber of that radius with a passage to each opening. One seed, one shape. */
export function caveOf(openings: string, radius: number, seed: number): Cave {
  const floor: string[] = []
  const walls: string[] = []
  SIDES.forEach((side, quarters) => {
    function trace(point: Point, acrossMouth = false): void {
      const { x, y } = turned(point, quarters)
      const place = `${x.toFixed(1)} ${y.toFixed(1)}`
      walls.push(`${acrossMouth || walls.length === 0 ? 'M' : 'L'}${place}`)
      floor.push(place)
    }
    function bulge(degrees: number): void {
      const reach = radius * (0.92 + scatter(seed, quarters, degrees) * 0.16)
      const angle = (degrees * Math.PI) / 180
      trace({ x: Math.sin(angle) * reach, y: -Math.cos(angle) * reach })
    }
    bulge(-45)
    if (openings.includes(side)) {
      const neck = Math.min(MOUTH + 3, radius * 0.5)
      const depth = -Math.min(radius, HALF - 12)
      trace({ x: -neck - scatter(seed, quarters) * 5, y: depth + 5 })
      trace({ x: -MOUTH, y: 7 - HALF })
      trace({ x: -MOUTH, y: -HALF })
      trace({ x: MOUTH, y: -HALF }, true)
      trace({ x: MOUTH, y: 7 - HALF })
      trace({ x: neck + scatter(quarters, seed) * 5, y: depth + 5 })
    } else {
      for (const degrees of [-30, -15, 0, 15, 30]) bulge(degrees)
    }
  })
  return { floor: `M${floor.join('L')}Z`, walls: `${walls.join('')}L${floor[0]}` }
}
