import type { Cell } from './grid.ts'

/**
 * The squares that a line between two centres passes through, both ends included. Where it runs
 * exactly through a corner, the next square is a diagonal one.
 */
export function squaresAlong(from: Cell, to: Cell): Cell[] {
  const width = Math.abs(to.x - from.x)
  const height = Math.abs(to.y - from.y)
  const squares = [{ x: from.x, y: from.y }]
  for (let across = 0, along = 0; across < width || along < height; ) {
    const lead = (1 + 2 * across) * height - (1 + 2 * along) * width
    if (lead <= 0) across++
    if (lead >= 0) along++
    squares.push({
      x: from.x + across * Math.sign(to.x - from.x),
      y: from.y + along * Math.sign(to.y - from.y),
    })
  }
  return squares
}

/** Whether sight gets from centre to centre. `passes` is asked about each step of the line. */
export function inSight(from: Cell, to: Cell, passes: (from: Cell, to: Cell) => boolean): boolean {
  const squares = squaresAlong(from, to)
  return squares.every((square, index) => index === 0 || passes(squares[index - 1] as Cell, square))
}
