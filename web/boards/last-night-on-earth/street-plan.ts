import type { BuildingView, NightView } from '../../../worker/games/last-night-on-earth/view.ts'
import type { Box, Point } from '../kit/geometry.ts'

/** The side of a small square, in map units. */
export const CELL = 48

/** A space, by its middle. */
export interface Spot extends Point {
  id: string
  size: number
}

export type Spots = (id: string) => Spot

export function spotsOf({ spaces }: NightView): { all: Spot[]; spotOf: Spots } {
  const all = spaces.map(([id, x, y, side]) => ({
    id,
    x: (x + side / 2) * CELL,
    y: (y + side / 2) * CELL,
    size: side * CELL,
  }))
  const byId = new Map(all.map((spot) => [spot.id, spot]))
  return { all, spotOf: (id) => byId.get(id) ?? { id, x: 0, y: 0, size: CELL } }
}

export function outlineOf(spots: readonly Spot[]): string {
  return spots
    .map(({ x, y, size }) => `M${x - size / 2} ${y - size / 2}h${size}v${size}h${-size}z`)
    .join('')
}

export function floorOf({ x, y, width, height }: BuildingView): Box {
  return { x: x * CELL, y: y * CELL, width: width * CELL, height: height * CELL }
}

export function buildingAround(
  { buildings }: NightView,
  { x, y }: Point,
): BuildingView | undefined {
  return buildings.find((building) => {
    const floor = floorOf(building)
    return x > floor.x && x < floor.x + floor.width && y > floor.y && y < floor.y + floor.height
  })
}

/** The middle of the wall between two squares, and whether that wall runs north to south. */
export function wallBetween(a: Point, b: Point): Point & { upright: boolean } {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, upright: a.y === b.y }
}

/** Which edge of the squares bears a building's sign: a wall with no door in it, if there is one. */
export function signLine(view: NightView, building: BuildingView, spotOf: Spots): number {
  const { x, y, width, height } = floorOf(building)
  const doors = view.doors.map(([a, b]) => wallBetween(spotOf(a), spotOf(b)))
  const isClear = (line: number, outside: number): boolean =>
    !doors.some((door) => door.y === line && door.x > x && door.x < x + width) &&
    !buildingAround(view, { x: x + width / 2 - 1, y: outside })
  if (isClear(y, y - 1)) return y
  if (isClear(y + height, y + height + 1) || building.height === 1) return y + height
  return y + CELL
}
