import type { Cell } from '../../../engine/geometry/grid.ts'

/**
 * A section's number and a cell of its own grid, in one number. Lower numbers lie in earlier
 * sections, then in nearer rows, then further left: the order that settles every tie.
 */
export type Square = number

export const NOWHERE: Square = -1

export const LEFTMOST = -2
const WIDTH = 6
const DEPTH = 8
export const AREA = WIDTH * DEPTH

export function squareAt(section: number, { x, y }: Cell): Square {
  return section * AREA + y * WIDTH + x - LEFTMOST
}

/** -1 for `NOWHERE`. */
export function sectionOf(square: Square): number {
  return Math.floor(square / AREA)
}

export function cellOf(square: Square): Cell {
  return { x: (square % WIDTH) + LEFTMOST, y: Math.floor((square % AREA) / WIDTH) }
}

const ids: string[] = []

/** "3c2": the third section, column c, second row. */
export function squareId(square: Square): string {
  while (ids.length <= square) {
    const { x, y } = cellOf(ids.length)
    ids.push(`${sectionOf(ids.length) + 1}${'abcdef'[x - LEFTMOST]}${y + 1}`)
  }
  return ids[square] ?? 'nowhere'
}

export function sectionId(section: number): string {
  return `section-${section + 1}`
}

export function inSquareOrder(squares: Iterable<Square>): Square[] {
  return [...squares].sort((a, b) => a - b)
}
