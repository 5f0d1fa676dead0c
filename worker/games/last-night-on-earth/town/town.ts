import { around, type Cell, flanks, shifted, turnedCell } from '../../../engine/geometry/grid.ts'
import { reach } from '../../../engine/geometry/paths.ts'
import { present } from '../../../engine/state.ts'
import { BOARDS, BUILDING_IDS, BUILDINGS, type BuildingId } from './boards.ts'
import { CENTRE, cellsOf, placeId, SIDE, type Space, spaceAt } from './spaces.ts'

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
const FAR = 99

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

/** All that follows from a layout. Distances are worked out when first needed, and kept. */
export class Town {
  readonly spaces: Space[] = [...CENTRE]
  readonly buildings: Building[] = []
  readonly doors: Door[] = []
  readonly pits: Space[] = []
  readonly corn: Space[] = []
  readonly graves: Space[] = []
  readonly #onBoard = new Uint8Array(SIDE * SIDE)
  readonly #buildingAt: (Building | undefined)[] = Array(SIDE * SIDE).fill(undefined)
  readonly #adjacent: Space[][] = Array(SIDE * SIDE)
  readonly #unwalled: Space[][] = Array(SIDE * SIDE)
  readonly #walkable: Space[][] = Array(SIDE * SIDE)
  readonly #ranges = new Map<Space, Uint8Array>()
  readonly #walks = new Map<Space | BuildingId, Uint8Array>()

  constructor({ boards, doors }: Layout) {
    for (let slot = 0; slot < boards.length; slot++) this.#lay(Number(boards[slot]), slot)
    for (const space of this.spaces) this.#onBoard[space] = 1
    this.spaces.sort((a, b) => a - b)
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
    this.spaces.push(...L_SHAPE.map((cell) => spaceAt(placed(cell, slot))))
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
    const adjacent: Space[] = []
    const unwalled: Space[] = []
    for (const cell of cellsOf(space)) {
      for (const next of around(cell)) {
        const other = spaceAt(next)
        if (other === space || !this.has(next)) continue
        if (!adjacent.includes(other)) adjacent.push(other)
        if (!unwalled.includes(other) && this.#isOpen(cell, next)) unwalled.push(other)
      }
    }
    this.#adjacent[space] = adjacent
    this.#unwalled[space] = unwalled
    this.#walkable[space] = [...unwalled]
  }

  #isOpen(from: Cell, to: Cell): boolean {
    const building = this.buildingAt(spaceAt(from))
    const alike = (cell: Cell): boolean =>
      this.has(cell) && this.buildingAt(spaceAt(cell)) === building
    if (!alike(to)) return false
    return from.x === to.x || from.y === to.y || flanks(from, to).some(alike)
  }

  has(cell: Cell): boolean {
    return cell.x >= 0 && cell.x < SIDE && this.#onBoard[spaceAt(cell)] === 1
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
    return building ? `${building.name} ${placeId(space)}` : placeId(space)
  }

  /** Touching at an edge or a corner, walls or not. */
  adjacent(space: Space): readonly Space[] {
    return this.#adjacent[space] ?? []
  }

  /** One step away with neither wall nor door between. */
  unwalled(space: Space): readonly Space[] {
    return this.#unwalled[space] ?? []
  }

  /** One step away for a Hero. */
  walkable(space: Space): readonly Space[] {
    return this.#walkable[space] ?? []
  }

  /** Steps from a space to another, ignoring walls. The first is the one to keep distances for. */
  range(from: Space, to: Space): number {
    let ranges = this.#ranges.get(from)
    if (!ranges) {
      ranges = distances([from], (space) => this.adjacent(space))
      this.#ranges.set(from, ranges)
    }
    return ranges[to] ?? FAR
  }

  /** A Hero's steps to a goal through an empty town. */
  walk(goal: Space | BuildingId, from: Space): number {
    let walks = this.#walks.get(goal)
    if (!walks) {
      const starts = typeof goal === 'number' ? [goal] : this.squaresOf(goal)
      walks = distances(starts, (space) => this.walkable(space))
      this.#walks.set(goal, walks)
    }
    return walks[from] ?? FAR
  }
}

function distances(starts: Space[], onward: (space: Space) => readonly Space[]): Uint8Array {
  const field = new Uint8Array(SIDE * SIDE).fill(FAR)
  for (const [space, { steps }] of reach(starts, onward)) field[space] = steps
  return field
}

const TOWNS_KEPT = 8
const recent: { boards: string; doors: Space[]; town: Town }[] = []

function sameDoors(flat: Space[], doors: Door[]): boolean {
  return (
    flat.length === doors.length * 2 &&
    doors.every((door, index) => door[0] === flat[index * 2] && door[1] === flat[index * 2 + 1])
  )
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
