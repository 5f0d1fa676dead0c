import { type Cell, flanks, shifted, turnedCell } from '../../../engine/geometry/grid.ts'
import { present } from '../../../engine/state.ts'
import { BOARDS, BUILDING_IDS, BUILDINGS, type BuildingId } from './boards.ts'
import { CENTRE, cornerOf, placeId, SIDE, type Space, spaceAt } from './spaces.ts'
import { distances, FAR, Streets } from './streets.ts'

export interface Building {
  id: BuildingId
  name: string
  /** 0 to 3 are the inner ring, clockwise from the north-west. 4 to 7 are the outer ring. */
  slot: number
  squares: Space[]
  from: Cell
  to: Cell
}

/** The two squares on either side of a door. */
export type Door = [Space, Space]

export interface Layout {
  /** The number of the board in each slot, such as "3152". */
  boards: string
  /** The doors that the Heroes added. */
  doors: Door[]
}

const SIDES: Record<string, Cell> = {
  N: { x: 0, y: -1 },
  E: { x: 1, y: 0 },
  S: { x: 0, y: 1 },
  W: { x: -1, y: 0 },
}

function localCell(square: string): Cell {
  return { x: square.charCodeAt(0) - 97, y: Number(square[1]) - 1 }
}

function placed(cell: Cell, slot: number): Cell {
  const inset = slot < 4 ? 3 : 0
  const half = (SIDE - 1) / 2
  const turned = turnedCell({ x: cell.x + inset - half, y: cell.y + inset - half }, -slot)
  return { x: turned.x + half, y: turned.y + half }
}

function cellsIn(area: string): Cell[] {
  const from = localCell(area)
  const to = localCell(area.slice(3))
  const cells: Cell[] = []
  for (let y = from.y; y <= to.y; y++) {
    for (let x = from.x; x <= to.x; x++) cells.push({ x, y })
  }
  return cells
}

const L_SHAPE = [...cellsIn('a1-f3'), ...cellsIn('a4-c6')]

const streetsBySize: Streets[] = []

function streetsOf(slots: number): Streets {
  const squares = (_: unknown, slot: number): Space[] =>
    L_SHAPE.map((cell) => spaceAt(placed(cell, slot)))
  streetsBySize[slots] ??= new Streets([
    ...CENTRE,
    ...Array.from({ length: slots }, squares).flat(),
  ])
  return streetsBySize[slots]
}

/** All that follows from a layout. Distances are worked out when first needed, and kept. */
export class Town {
  readonly spaces: readonly Space[]
  readonly buildings: Building[] = []
  readonly doors: Door[] = []
  readonly pits: Space[] = []
  readonly corn: Space[] = []
  readonly graves: Space[] = []
  readonly #streets: Streets
  readonly #buildingAt: (Building | undefined)[] = Array(SIDE * SIDE).fill(undefined)
  readonly #names: string[] = Array(SIDE * SIDE).fill('')
  readonly #unwalled: Space[][] = Array(SIDE * SIDE)
  readonly #walkable: Space[][] = Array(SIDE * SIDE)
  readonly #walks = new Map<Space | BuildingId, Uint8Array>()

  constructor({ boards, doors }: Layout) {
    this.#streets = streetsOf(boards.length)
    this.spaces = this.#streets.spaces
    for (let slot = 0; slot < boards.length; slot++) this.#lay(Number(boards[slot]), slot)
    for (const space of this.spaces) this.#link(space)
    for (const [a, b] of doors) this.doors.push([a, b])
    for (const [a, b] of this.doors) {
      this.#walkable[a]?.push(b)
      this.#walkable[b]?.push(a)
    }
  }

  #lay(board: number, slot: number): void {
    const at = (square: string): Space => spaceAt(placed(localCell(square), slot))
    const { pit, corn = [], graves = [] } = present(BOARDS[board], `board ${board}`)
    this.pits.push(at(pit))
    this.corn.push(...corn.map(at))
    this.graves.push(...graves.map(at))
    for (const id of BUILDING_IDS) {
      if (BUILDINGS[id].board !== board) continue
      const { name, area, doors } = BUILDINGS[id]
      const cells = cellsIn(area).map((cell) => placed(cell, slot))
      const xs = cells.map(({ x }) => x)
      const ys = cells.map(({ y }) => y)
      const from = { x: Math.min(...xs), y: Math.min(...ys) }
      const to = { x: Math.max(...xs), y: Math.max(...ys) }
      const building = { id, name, slot, squares: cells.map(spaceAt), from, to }
      this.buildings.push(building)
      for (const square of building.squares) this.#buildingAt[square] = building
      for (const door of doors) {
        const beyond = shifted(localCell(door), present(SIDES[door.slice(2)], 'side'))
        this.doors.push([at(door), spaceAt(placed(beyond, slot))])
      }
    }
  }

  #link(space: Space): void {
    const unwalled = this.adjacent(space).filter((other) => this.#isOpen(space, other))
    this.#unwalled[space] = unwalled
    this.#walkable[space] = [...unwalled]
  }

  #isOpen(from: Space, to: Space): boolean {
    const building = this.#buildingAt[from]
    if (this.#buildingAt[to] !== building) return false
    // A building is a rectangle, and no corner beside a large space is closed on both sides.
    if (building || CENTRE.includes(from) || CENTRE.includes(to)) return true
    const corners = flanks(cornerOf(from), cornerOf(to))
    const isOutdoors = (cell: Cell): boolean => this.has(cell) && !this.#buildingAt[spaceAt(cell)]
    return corners.length === 0 || corners.some(isOutdoors)
  }

  has(cell: Cell): boolean {
    return this.#streets.has(cell)
  }

  buildingAt(space: Space): Building | undefined {
    return this.#buildingAt[space]
  }

  building(id: BuildingId): Building | undefined {
    return this.buildings.find((building) => building.id === id)
  }

  squaresOf(id: BuildingId): Space[] {
    return present(this.building(id), id).squares
  }

  /** "Church g2", "t5" */
  nameOf(space: Space): string {
    const building = this.#buildingAt[space]
    this.#names[space] ||= building ? `${building.name} ${placeId(space)}` : placeId(space)
    return this.#names[space]
  }

  /** Touching at an edge or a corner, walls or not. */
  adjacent(space: Space): readonly Space[] {
    return this.#streets.adjacent[space] ?? []
  }

  /** One step away with neither wall nor door between. */
  unwalled(space: Space): readonly Space[] {
    return this.#unwalled[space] ?? []
  }

  /** One step away for a Hero. */
  walkable(space: Space): readonly Space[] {
    return this.#walkable[space] ?? []
  }

  /** Steps from a space to another, ignoring walls. */
  range(from: Space, to: Space): number {
    return this.#streets.range(from, to)
  }

  /** A Hero's steps to a goal through an empty town. */
  walk(goal: Space | BuildingId, from: Space): number {
    let walks = this.#walks.get(goal)
    if (!walks) {
      const starts = typeof goal === 'number' ? [goal] : this.squaresOf(goal)
      walks = distances(starts, this.#walkable)
      this.#walks.set(goal, walks)
    }
    return walks[from] ?? FAR
  }
}

const TOWNS_KEPT = 8
const recent: { boards: string; doors: Space[]; town: Town }[] = []

function sameDoors(flat: Space[], doors: Door[]): boolean {
  if (flat.length !== doors.length * 2) return false
  let index = 0
  for (const door of doors) {
    if (door[0] !== flat[index++] || door[1] !== flat[index++]) return false
  }
  return true
}

export function townOf(layout: Layout): Town {
  for (const { boards, doors, town } of recent) {
    if (boards === layout.boards && sameDoors(doors, layout.doors)) return town
  }
  const town = new Town(layout)
  recent.unshift({ boards: layout.boards, doors: layout.doors.flat(), town })
  recent.splice(TOWNS_KEPT)
  return town
}
