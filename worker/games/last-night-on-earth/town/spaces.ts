import type { Cell } from '../../../engine/geometry/grid.ts'

/** A small square is `y * 18 + x`. A large space has the number of its north-west cell. */
export type Space = number

export const SIDE = 18
const CENTRE_FROM = 6
const CENTRE_TO = 11

function inCentre({ x, y }: Cell): boolean {
  return x >= CENTRE_FROM && x <= CENTRE_TO && y >= CENTRE_FROM && y <= CENTRE_TO
}

export function spaceAt(cell: Cell): Space {
  const { x, y } = cell
  return inCentre(cell) ? (y - (y % 2)) * SIDE + x - (x % 2) : y * SIDE + x
}

export function cornerOf(space: Space): Cell {
  return { x: space % SIDE, y: Math.floor(space / SIDE) }
}

/** The nine large spaces of the town square, in reading order. */
export const CENTRE: readonly Space[] = [6, 8, 10].flatMap((y) =>
  [6, 8, 10].map((x) => spaceAt({ x, y })),
)
export const MIDDLE: Space = spaceAt({ x: 8, y: 8 })

export function cellsOf(space: Space): Cell[] {
  const corner = cornerOf(space)
  if (!inCentre(corner)) return [corner]
  return [0, 1].flatMap((down) =>
    [0, 1].map((right) => ({ x: corner.x + right, y: corner.y + down })),
  )
}

const PLACE_IDS = Array.from({ length: SIDE * SIDE }, (_, space) => {
  const { x, y } = cornerOf(space)
  const large = CENTRE.indexOf(space)
  return large >= 0 ? `t${large + 1}` : `${String.fromCharCode(97 + x)}${y + 1}`
})

/** "d4" for a small square, "t1" to "t9" in the town square. */
export function placeId(space: Space): string {
  return PLACE_IDS[space] ?? ''
}

const MOVE_IDS = PLACE_IDS.map((place) => `to-${place}`)

/** The id of the choice that takes a figure there. */
export function moveId(space: Space): string {
  return MOVE_IDS[space] ?? ''
}

/** The square of the straight-line distance, which tells apart steps that are equally long. */
export function crowFlight(from: Space, to: Space): number {
  const across = (from % SIDE) - (to % SIDE)
  const down = Math.floor(from / SIDE) - Math.floor(to / SIDE)
  return across * across + down * down
}
