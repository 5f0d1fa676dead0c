import { around, type Cell } from '../../../engine/geometry/grid.ts'
import { cellsOf, SIDE, type Space, spaceAt } from './spaces.ts'

export const FAR = 99

/** The steps from the nearest start to every space, given each space's neighbours. */
export function distances(starts: readonly Space[], links: readonly Space[][]): Uint8Array {
  const field = new Uint8Array(SIDE * SIDE).fill(FAR)
  const queue = [...starts]
  for (const start of starts) field[start] = 0
  for (const space of queue) {
    const steps = (field[space] ?? FAR) + 1
    for (const next of links[space] ?? []) {
      if (field[next] !== FAR) continue
      field[next] = steps
      queue.push(next)
    }
  }
  return field
}

/** A town without its walls. All towns with as many rings have the same one. */
export class Streets {
  readonly spaces: readonly Space[]
  readonly adjacent: Space[][] = Array.from({ length: SIDE * SIDE }, () => [])
  readonly #onBoard = new Uint8Array(SIDE * SIDE)
  readonly #ranges: (Uint8Array | undefined)[] = Array(SIDE * SIDE).fill(undefined)

  constructor(spaces: readonly Space[]) {
    this.spaces = spaces.toSorted((a, b) => a - b)
    for (const space of spaces) this.#onBoard[space] = 1
    for (const space of spaces) {
      const touching = cellsOf(space).flatMap(around)
      const others = new Set(touching.filter((cell) => this.has(cell)).map(spaceAt))
      others.delete(space)
      this.adjacent[space] = [...others]
    }
  }

  has(cell: Cell): boolean {
    return cell.x >= 0 && cell.x < SIDE && cell.y >= 0 && this.#onBoard[spaceAt(cell)] === 1
  }

  range(from: Space, to: Space): number {
    this.#ranges[from] ??= distances([from], this.adjacent)
    return this.#ranges[from][to] ?? FAR
  }
}
