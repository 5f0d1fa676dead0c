import type { Cell } from './grid.ts'

/** Square tiles with openings in their sides. Here y grows northwards. */
export const SIDES = ['N', 'E', 'S', 'W'] as const
export type Side = (typeof SIDES)[number]

/** A tile's open sides, in the order of `SIDES`: "NES". */
export type Openings = string

export interface LaidTile extends Cell {
  openings: Openings
}

export const SIDE_NAMES: Record<Side, string> = { N: 'north', E: 'east', S: 'south', W: 'west' }

const OFFSETS: Record<Side, Cell> = {
  N: { x: 0, y: 1 },
  E: { x: 1, y: 0 },
  S: { x: 0, y: -1 },
  W: { x: -1, y: 0 },
}

/** Turns clockwise. */
function turnedSide(side: Side, quarters: number): Side {
  return SIDES[(SIDES.indexOf(side) + quarters) & 3] as Side
}

export function opposite(side: Side): Side {
  return turnedSide(side, 2)
}

export function beyond(cell: Cell, side: Side): Cell {
  return { x: cell.x + OFFSETS[side].x, y: cell.y + OFFSETS[side].y }
}

export function openSides(openings: Openings): Side[] {
  return SIDES.filter((side) => openings.includes(side))
}

export function turnedOpenings(openings: Openings, quarters: number): Openings {
  return SIDES.filter((side) => openings.includes(turnedSide(side, -quarters))).join('')
}

/** Each different way to lay a tile, with an opening on `facing` if that is given. */
export function rotations(openings: Openings, facing?: Side): Openings[] {
  const all = new Set([0, 1, 2, 3].map((quarters) => turnedOpenings(openings, quarters)))
  return [...all].filter((turned) => !facing || turned.includes(facing))
}

export function tileAt<T extends Cell>(tiles: readonly T[], { x, y }: Cell): T | undefined {
  return tiles.find((tile) => tile.x === x && tile.y === y)
}

/** The tile across that side, if two openings face each other there. */
export function joinedAcross<T extends LaidTile>(
  tiles: readonly T[],
  tile: LaidTile,
  side: Side,
): T | undefined {
  if (!tile.openings.includes(side)) return undefined
  const other = tileAt(tiles, beyond(tile, side))
  return other?.openings.includes(opposite(side)) ? other : undefined
}

/** The openings that face an empty cell. */
export function unexploredSides(tiles: readonly Cell[], tile: LaidTile): Side[] {
  return openSides(tile.openings).filter((side) => !tileAt(tiles, beyond(tile, side)))
}
