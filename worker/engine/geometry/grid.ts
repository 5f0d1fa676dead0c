export interface Cell {
  x: number
  y: number
}

/** The eight steps to a touching square, each an eighth of a turn from the last. */
const AROUND: readonly Cell[] = [
  { x: 0, y: 1 },
  { x: 1, y: 1 },
  { x: 1, y: 0 },
  { x: 1, y: -1 },
  { x: 0, y: -1 },
  { x: -1, y: -1 },
  { x: -1, y: 0 },
  { x: -1, y: 1 },
]

export function sameCell(a: Cell, b: Cell): boolean {
  return a.x === b.x && a.y === b.y
}

export function shifted(cell: Cell, by: Cell): Cell {
  return { x: cell.x + by.x, y: cell.y + by.y }
}

export function around(cell: Cell): Cell[] {
  return AROUND.map((step) => shifted(cell, step))
}

/** Steps between two squares when a diagonal counts as one. */
export function kingDistance(a: Cell, b: Cell): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))
}

/** Turns about the origin: each quarter takes +y to +x. */
export function turnedCell(cell: Cell, quarters: number): Cell {
  let { x, y } = cell
  // Subtracting from 0 avoids -0, which JSON would not keep.
  for (let left = quarters & 3; left > 0; left--) [x, y] = [y, 0 - x]
  return { x, y }
}

/** The two squares that a diagonal step squeezes between. A straight step has none. */
export function flanks(from: Cell, to: Cell): Cell[] {
  if (from.x === to.x || from.y === to.y) return []
  return [
    { x: to.x, y: from.y },
    { x: from.x, y: to.y },
  ]
}
