import type { Cell } from '../../../worker/engine/geometry/grid.ts'
import type { QuestView, SectionView } from '../../../worker/games/warhammer-quest/view.ts'
import { type Box, boxAround, type Point } from '../kit/geometry.ts'

export const SQUARE = 48
export const ORIGIN: Point = { x: 0, y: 0 }
const BETWEEN_SHEETS = 5 * SQUARE

export interface Sheet {
  name: string
  box: Box
}

export interface GroundPlan {
  sheets: Sheet[]
  pointOf(section: SectionView, cell: Cell): Point
  /** The middle of each square, by its id. */
  squares: Map<string, Point>
}

function scaled({ x, y }: Cell): Point {
  return { x: x * SQUARE, y: -y * SQUARE }
}

/** Lays the dungeon's sheets side by side: the two levels, and any part that would overlap. */
export function groundPlanOf({ sections }: QuestView): GroundPlan {
  const shifts: number[] = []
  const sheets: Sheet[] = []
  for (const { sheet, lower, parent } of sections) {
    if (sheets[sheet]) continue
    const cells = sections.flatMap((other) => (other.sheet === sheet ? other.squares : []))
    const box = boxAround(cells.map(scaled), SQUARE / 2)
    const before = sheets[sheet - 1]?.box
    const shift = before ? before.x + before.width + BETWEEN_SHEETS - box.x : 0
    const level = lower ? 'The depths' : 'The upper level'
    const name = parent === null ? level : `${level}, beyond section ${parent + 1}`
    shifts[sheet] = shift
    sheets[sheet] = { name, box: { ...box, x: box.x + shift } }
  }
  function pointOf({ sheet }: SectionView, cell: Cell): Point {
    const { x, y } = scaled(cell)
    return { x: x + (shifts[sheet] ?? 0), y }
  }
  const squares = new Map(
    sections.flatMap((section) => section.squares.map((cell) => [cell.id, pointOf(section, cell)])),
  )
  return { sheets, pointOf, squares }
}

/** Path data that fills these squares, moved so that `origin` is at 0, 0. */
export function tiled(points: readonly Point[], origin = ORIGIN): string {
  const corner = ({ x, y }: Point): string =>
    `M${x - origin.x - SQUARE / 2} ${y - origin.y - SQUARE / 2}`
  return points.map((point) => `${corner(point)}h${SQUARE}v${SQUARE}h-${SQUARE}z`).join('')
}

/** Path data for the outer edges of these squares. */
export function edgesOf(points: readonly Point[]): string {
  const half = SQUARE / 2
  const has = (x: number, y: number): boolean => points.some((at) => at.x === x && at.y === y)
  return points
    .flatMap(({ x, y }) =>
      [-1, 1].flatMap((side) => [
        has(x + side * SQUARE, y) ? '' : `M${x + side * half} ${y - half}v${SQUARE}`,
        has(x, y + side * SQUARE) ? '' : `M${x - half} ${y + side * half}h${SQUARE}`,
      ]),
    )
    .join('')
}
