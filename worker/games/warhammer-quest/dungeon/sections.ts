import { type Cell, shifted, turnedCell } from '../../../engine/geometry/grid.ts'
import { present } from '../../../engine/state.ts'
import type { Exit, Obstacle, Quest, Section } from '../state.ts'
import { DUNGEON_CARDS, ENTRY, isObjective, SHAPES, type Terrain, terrainOf } from './shapes.ts'
import { cellOf, type Square, sectionOf, squareAt } from './squares.ts'

/** All that decides where one can walk and see. */
export type Layout = Pick<Quest, 'sections' | 'obstacles' | 'rifts'>

export function sectionAt({ sections }: Layout, index: number): Section {
  return present(sections[index], 'section')
}

export function exitAt(layout: Layout, section: number, exit: number): Exit {
  return present(sectionAt(layout, section).exits[exit], 'exit')
}

export function sectionName(layout: Layout, index: number): string {
  return DUNGEON_CARDS[sectionAt(layout, index).card].name
}

/** "the Passageway", for the middle of a sentence. */
export function theSection(layout: Layout, index: number): string {
  return index === stairOf(layout) ? 'the spiral stair' : `the ${sectionName(layout, index)}`
}

/** "Passageway (3)" */
export function numberedName(layout: Layout, index: number): string {
  return `${sectionName(layout, index)} (${index + 1})`
}

export function isRoom({ card }: Section): boolean {
  return DUNGEON_CARDS[card].kind === 'room' || isObjective(card)
}

export function squaresOf(layout: Layout, index: number): Square[] {
  return SHAPES[sectionAt(layout, index).shape].cells.map((cell) => squareAt(index, cell))
}

/** Where a cell of a section lies when its level is unfolded along the doors. */
export function unfolded(section: Pick<Section, 'x' | 'y' | 'quarters'>, cell: Cell): Cell {
  return shifted(section, turnedCell(cell, section.quarters))
}

export function terrainAt(layout: Layout, square: Square): Terrain | undefined {
  const index = sectionOf(square)
  const terrain = terrainOf(sectionAt(layout, index).shape, cellOf(square))
  if (terrain === 'rubble') return obstacleAt(layout, index, 'rubble') ? terrain : 'floor'
  return terrain
}

export function obstacleAt(
  { obstacles }: Layout,
  section: number,
  kind: Obstacle['kind'],
): Obstacle | undefined {
  return obstacles.find((obstacle) => obstacle.section === section && obstacle.kind === kind)
}

export function isCavingIn({ obstacles }: Layout): boolean {
  return obstacles.some(({ kind }) => kind === 'cave-in')
}

function indexWhere({ sections }: Layout, test: (section: Section) => boolean): number | null {
  const index = sections.findIndex(test)
  return index < 0 ? null : index
}

export function stairOf(layout: Layout): number | null {
  return indexWhere(layout, ({ card }) => card === 'into-the-dark')
}

/** The first section of the lower level. */
export function landingOf(layout: Layout): number | null {
  return indexWhere(layout, ({ lower }) => lower)
}

export function objectiveOf(layout: Layout): number | null {
  return indexWhere(layout, ({ card }) => isObjective(card))
}

export function isOnStair({ sections }: Layout, square: Square): boolean {
  return sections[sectionOf(square)]?.card === 'into-the-dark'
}

export function isBelow({ sections }: Layout, square: Square): boolean {
  return sections[sectionOf(square)]?.lower ?? false
}

export function exitSquares(layout: Layout, section: number, exit: number): Square[] {
  const doorway = present(SHAPES[sectionAt(layout, section).shape].exits[exit], 'doorway')
  return doorway.cells.map((cell) => squareAt(section, cell))
}

export function entrySquares(section: number): Square[] {
  return ENTRY.map((cell) => squareAt(section, cell))
}

/** The two squares of a section that lie at its door to a neighbour. */
export function doorSquares(layout: Layout, section: number, neighbour: number): Square[] {
  return sectionAt(layout, section).parent === neighbour
    ? entrySquares(section)
    : exitSquares(layout, section, sectionAt(layout, neighbour).via)
}

/** The sections that share a door with this one, barred or not. */
export function neighboursOf(layout: Layout, index: number): number[] {
  const { parent, exits } = sectionAt(layout, index)
  const neighbours = parent === null ? [] : [parent]
  for (const { to } of exits) if (to !== null) neighbours.push(to)
  return neighbours
}

/** What shuts the door between two neighbours, if anything does. */
export function barrierBetween({ obstacles }: Layout, a: number, b: number): Obstacle | undefined {
  return obstacles.find(({ kind, section, wayOut }) => {
    if (kind === 'rubble') return false
    // A section is always laid after the one whose exit leads to it.
    if (kind === 'portcullis') return section === Math.max(a, b)
    if (section !== a && section !== b) return false
    return kind === 'collapse' || wayOut !== (section === a ? b : a)
  })
}

export function openNeighboursOf(layout: Layout, index: number): number[] {
  return neighboursOf(layout, index).filter((other) => !barrierBetween(layout, index, other))
}

/** The neighbours, with the stair and the landing below it counted as joined. */
export function joinedTo(layout: Layout, index: number): number[] {
  const { card, lower, parent } = sectionAt(layout, index)
  const joined = neighboursOf(layout, index)
  const isLanding = lower && parent === null
  const across = card === 'into-the-dark' ? landingOf(layout) : isLanding ? stairOf(layout) : null
  return across === null ? joined : [...joined, across]
}

export interface Door {
  section: number
  exit: number
}

export function doorId({ section, exit }: Door): string {
  return `door-${section + 1}${'ab'[exit]}`
}

export function unexploredDoors({ sections }: Layout): Door[] {
  const doors: Door[] = []
  sections.forEach(({ exits }, section) => {
    exits.forEach(({ to, cards }, exit) => {
      if (to === null && cards.length > 0) doors.push({ section, exit })
    })
  })
  return doors
}
