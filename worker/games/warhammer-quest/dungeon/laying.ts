import { type Cell, shifted, turnedCell } from '../../../engine/geometry/grid.ts'
import { present } from '../../../engine/state.ts'
import type { Pile, Quest, Section } from '../state.ts'
import { splitPile } from './deck.ts'
import { type Door, exitAt, sectionAt, unfolded } from './sections.ts'
import { type Doorway, DUNGEON_CARDS, isObjective, SHAPES, type ShapeId } from './shapes.ts'

type Spot = Pick<Section, 'x' | 'y' | 'quarters'>

/** The ground that the largest section could need beyond a door. */
const CLEARING: Cell[] = Array.from({ length: 48 }, (_, index) => ({
  x: (index % 6) - 2,
  y: Math.floor(index / 6),
}))

function spotBeyond(spot: Spot, { facing, cells }: Doorway): Spot {
  const origin = unfolded(spot, shifted(cells[0], turnedCell({ x: 0, y: 1 }, facing)))
  return { ...origin, quarters: (spot.quarters + facing) & 3 }
}

function groundOf(spot: Spot, cells: readonly Cell[]): number[] {
  return cells.map((cell) => unfolded(spot, cell)).map(({ x, y }) => x * 1024 + y)
}

function newSheet({ sections }: Quest): number {
  return Math.max(-1, ...sections.map(({ sheet }) => sheet)) + 1
}

function fitted(
  state: Quest,
  shapes: readonly ShapeId[],
  spot: Spot,
  sheet: number,
): { shape: ShapeId; sheet: number } {
  const taken = new Set<number>()
  for (const section of state.sections) {
    if (section.sheet !== sheet) continue
    for (const ground of groundOf(section, SHAPES[section.shape].cells)) taken.add(ground)
  }
  const isClear = (at: Spot, cells: readonly Cell[]): boolean =>
    !groundOf(at, cells).some((ground) => taken.has(ground))
  const roomy = shapes.find(
    (id) =>
      shapes.length > 1 &&
      isClear(spot, SHAPES[id].cells) &&
      SHAPES[id].exits.every((doorway) => isClear(spotBeyond(spot, doorway), CLEARING)),
  )
  const shape = roomy ?? present(shapes[0], 'shape')
  return { shape, sheet: isClear(spot, SHAPES[shape].cells) ? sheet : newSheet(state) }
}

function lay(state: Quest, pile: Pile, door: Door | null, lower: boolean): number {
  const card = present(pile.cards[0], 'Dungeon card')
  const cards = pile.cards.slice(1)
  const rest = { cards, suspects: Math.min(pile.suspects, cards.length) }
  pile.cards = []
  pile.suspects = 0

  const parent = door && sectionAt(state, door.section)
  const spot = parent
    ? spotBeyond(parent, present(SHAPES[parent.shape].exits[door.exit], 'doorway'))
    : { x: 0, y: 0, quarters: 0 }
  const fit = fitted(state, DUNGEON_CARDS[card].shapes, spot, parent?.sheet ?? newSheet(state))
  const doors = SHAPES[fit.shape].exits.length
  const piles = doors === 2 ? splitPile(rest) : [rest].slice(0, doors)
  const index = state.sections.length
  state.sections.push({
    card,
    ...fit,
    ...spot,
    parent: door?.section ?? null,
    via: door?.exit ?? 0,
    lower,
    exits: piles.map((onward) => ({ ...onward, to: null })),
    entered: false,
    cameFrom: null,
  })
  if (card === 'dead-end') {
    state.obstacles.push({ kind: 'rubble', section: index, dug: 0, diggers: [] })
  }
  if (isObjective(card)) {
    for (const exit of state.sections.flatMap(({ exits }) => exits)) exit.suspects = 0
    if (state.depths) state.depths.suspects = 0
  }
  return index
}

/** Lays the top card of a door's pile, which passes to the new section. Returns its number. */
export function layBeyond(state: Quest, door: Door): number {
  const exit = exitAt(state, door.section, door.exit)
  exit.to = lay(state, exit, door, sectionAt(state, door.section).lower)
  return exit.to
}

export function layFirst(state: Quest, pile: Pile, level: 'upper' | 'lower'): number {
  return lay(state, pile, null, level === 'lower')
}
