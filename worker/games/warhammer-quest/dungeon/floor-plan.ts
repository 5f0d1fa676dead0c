import { type Cell, sameCell, shifted, turnedCell } from '../../../engine/geometry/grid.ts'
import { inSight } from '../../../engine/geometry/sight.ts'
import { copyOf } from '../../../engine/state.ts'
import type { Section } from '../state.ts'
import { DistanceField } from './distance-field.ts'
import {
  barrierBetween,
  doorSquares,
  type Layout,
  obstacleAt,
  sectionAt,
  terrainAt,
  unfolded,
} from './sections.ts'
import { ENTRY, SHAPES, terrainOf } from './shapes.ts'
import { AREA, cellOf, NOWHERE, type Square, sectionOf, squareAt } from './squares.ts'

type Passage = 'walk' | 'look' | 'fly'

const FORWARD: Cell = { x: 0, y: 1 }
const QUARTERS = [0, 1, 2, 3]

/** The index in a ring of a step, by `(dy + 1) * 3 + dx + 1`. */
const RING_INDEX = [5, 4, 3, 6, -1, 2, 7, 0, 1]

/** Adjacency, distance and sight in one layout. Each answer is worked out once, when first asked. */
export class FloorPlan {
  readonly size: number
  readonly #layout: Layout
  readonly #rings: Record<Passage, Square[][]> = { walk: [], look: [], fly: [] }
  readonly #sides: Record<Passage, Square[][]> = { walk: [], look: [], fly: [] }
  readonly #neighbours: Square[][] = []
  readonly #fields = new Map<Square | string, DistanceField>()
  readonly #sights = new Map<number, boolean>()

  constructor({ sections, obstacles, rifts }: Layout) {
    this.size = sections.length * AREA
    this.#layout = copyOf({ sections, obstacles, rifts })
  }

  /** Laying a section changes no square's neighbours but its parent's, so the rest carry over. */
  inherit(earlier: FloorPlan): void {
    const { sections, obstacles, rifts } = this.#layout
    if (!earlier.fits({ sections: sections.slice(0, -1), obstacles, rifts })) return
    const parent = sections.at(-1)?.parent
    earlier.#neighbours.forEach((neighbours, square) => {
      if (sectionOf(square) !== parent) this.#neighbours[square] = neighbours
    })
  }

  fits({ sections, obstacles, rifts }: Layout): boolean {
    const own = this.#layout
    if (own.sections.length !== sections.length) return false
    if (own.obstacles.length !== obstacles.length || own.rifts.length !== rifts.length) return false
    // This runs many times in a move, and a plain loop is the cheapest way through.
    for (let index = 0; index < sections.length; index++) {
      const mine = own.sections[index]
      const { shape, parent, via } = sections[index] as Section
      if (mine?.shape !== shape || mine.parent !== parent || mine.via !== via) return false
    }
    return (
      own.obstacles.every(({ kind, section, wayOut }, index) => {
        const other = obstacles[index]
        return other?.kind === kind && other.section === section && other.wayOut === wayOut
      }) && own.rifts.every(({ squares }, index) => rifts[index]?.squares[0] === squares[0])
    )
  }

  isFloor(square: Square): boolean {
    return this.#admits(square, 'walk')
  }

  /** The eight squares about one, clockwise, with `NOWHERE` for those that are not adjacent. */
  ring(square: Square, passage: Passage = 'walk'): Square[] {
    this.#rings[passage][square] ??= this.#ringOf(square, passage)
    return this.#rings[passage][square]
  }

  /** The adjacent squares, those straight ahead and beside first so that paths run straight. */
  neighbours(square: Square): Square[] {
    if (square === NOWHERE) return []
    const known = this.#neighbours[square]
    if (known) return known
    const diagonal = this.ring(square).filter((_, index) => index % 2 === 1)
    const found = [...this.#sidesOf(square, 'walk'), ...diagonal].filter((to) => to !== NOWHERE)
    this.#neighbours[square] = found
    return found
  }

  adjacent(a: Square, b: Square): boolean {
    return this.neighbours(a).includes(b)
  }

  /** Shortest ways from these squares to all others, ignoring models. */
  field(from: Square | readonly Square[]): DistanceField {
    const key = typeof from === 'number' ? from : from.join()
    let field = this.#fields.get(key)
    if (!field) {
      field = new DistanceField(this, typeof from === 'number' ? [from] : from)
      this.#fields.set(key, field)
    }
    return field
  }

  distance(from: Square, to: Square): number {
    return this.field(from).stepsTo(to)
  }

  /** Walls, solid blocks and barred doors stop sight. Light is not considered here. */
  sees(from: Square, to: Square): boolean {
    const key = Math.min(from, to) * 4096 + Math.max(from, to)
    let seen = this.#sights.get(key)
    if (seen === undefined) {
      seen = this.#traces(Math.min(from, to), Math.max(from, to))
      this.#sights.set(key, seen)
    }
    return seen
  }

  position(square: Square): Cell {
    return unfolded(sectionAt(this.#layout, sectionOf(square)), cellOf(square))
  }

  /** The line is walked square by square, since two sections may unfold onto the same ground. */
  #traces(from: Square, to: Square): boolean {
    let at = from
    const clear = inSight(this.position(from), this.position(to), (a, b) => {
      at = this.ring(at, 'look')[RING_INDEX[(b.y - a.y + 1) * 3 + b.x - a.x + 1] ?? 0] ?? NOWHERE
      return at !== NOWHERE
    })
    return clear && at === to
  }

  #admits(square: Square, passage: Passage): boolean {
    const layout = this.#layout
    const terrain = terrainAt(layout, square)
    if (!terrain || terrain === 'rubble') return false
    if (obstacleAt(layout, sectionOf(square), 'collapse')) return false
    if (passage === 'fly') return true
    if (passage === 'look') return terrain !== 'solid'
    if (terrain === 'solid' || terrain === 'chasm') return false
    return !layout.rifts.some(({ squares }) => squares.includes(square))
  }

  #ringOf(square: Square, passage: Passage): Square[] {
    const sides = this.#sidesOf(square, passage)
    const ring: Square[] = []
    for (const quarter of QUARTERS) {
      const next = (quarter + 1) & 3
      const side = sides[quarter] ?? NOWHERE
      const oneWay = this.#sidesOf(side, passage)[next] ?? NOWHERE
      const otherWay = this.#sidesOf(sides[next] ?? NOWHERE, passage)[quarter] ?? NOWHERE
      // Sight may graze a corner, but a step needs both ways round it open.
      const corner = passage === 'look' ? Math.max(oneWay, otherWay) : Math.min(oneWay, otherWay)
      ring.push(side, corner)
    }
    return ring
  }

  #sidesOf(square: Square, passage: Passage): Square[] {
    if (square === NOWHERE) return []
    this.#sides[passage][square] ??= QUARTERS.map((quarter) => {
      const next = this.#beyond(square, quarter)
      return next !== NOWHERE && this.#admits(next, passage) ? next : NOWHERE
    })
    return this.#sides[passage][square]
  }

  #beyond(square: Square, quarter: number): Square {
    const layout = this.#layout
    const index = sectionOf(square)
    const { shape, quarters, parent, exits } = sectionAt(layout, index)
    const cell = cellOf(square)
    const facing = (quarter - quarters) & 3
    const next = shifted(cell, turnedCell(FORWARD, facing))
    if (terrainOf(shape, next)) return squareAt(index, next)

    const doorways = SHAPES[shape].exits
    const exit = doorways.findIndex((doorway) => doorway.facing === facing)
    const other = facing === 2 ? parent : (exits[exit]?.to ?? null)
    if (other === null || barrierBetween(layout, index, other)) return NOWHERE
    const cells = doorways[exit]?.cells ?? ENTRY
    const half = cells.findIndex((doorCell) => sameCell(doorCell, cell))
    return doorSquares(layout, other, index)[half] ?? NOWHERE
  }
}

let latest: FloorPlan | undefined

/** The last plan is kept for as long as it fits, since the layout changes far less than the game. */
export function planOf(layout: Layout): FloorPlan {
  if (latest?.fits(layout)) return latest
  const plan = new FloorPlan(layout)
  if (latest) plan.inherit(latest)
  latest = plan
  return plan
}
