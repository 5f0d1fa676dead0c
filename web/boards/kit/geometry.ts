/** In map units. As in all SVG, y grows downwards. */
export interface Point {
  x: number
  y: number
}

export interface Box extends Point {
  width: number
  height: number
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y)
}

export function boxAround(points: readonly Point[], margin: number): Box {
  const xs = points.length > 0 ? points.map(({ x }) => x) : [0]
  const ys = points.length > 0 ? points.map(({ y }) => y) : [0]
  const x = Math.min(...xs) - margin
  const y = Math.min(...ys) - margin
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y }
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 }
}

/** Where the piece at `index` stands, when `count` of them share a place in centred rows. */
export function huddle(
  centre: Point,
  index: number,
  count: number,
  spacing: number,
  columns = Math.ceil(Math.sqrt(count)),
): Point {
  const row = Math.floor(index / columns)
  const inRow = Math.min(columns, count - row * columns)
  return {
    x: centre.x + ((index % columns) - (inRow - 1) / 2) * spacing,
    y: centre.y + (row - (Math.ceil(count / columns) - 1) / 2) * spacing,
  }
}

/** A number from 0 to 1 that is always the same for the same seeds, to roughen a drawing. */
export function scatter(...seeds: number[]): number {
  const mixed = seeds.reduce((sum, seed) => Math.sin(sum * 12.9898 + seed * 78.233) * 437.5453, 1)
  return mixed - Math.floor(mixed)
}
