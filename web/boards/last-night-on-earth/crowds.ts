import type {
  HeroView,
  NightView,
  ZombieView,
} from '../../../worker/games/last-night-on-earth/view.ts'
import { huddle, type Point } from '../kit/geometry.ts'
import { glowOf, type Selection } from '../kit/selection.ts'
import { CELL, type Spot, type Spots } from './street-plan.ts'

/** The width of a figure that has room. */
export const FIGURE = 42
/** How far each of the top few figures of a stack shows from under the one above. */
const LEAN = 2.5
const LEANING = 2

export interface Stand extends Point {
  size: number
  /** How many figures are in its stack, and how many of them are above it. */
  count: number
  depth: number
}

type Figure = HeroView | ZombieView

/** A player's plain Zombies are all alike, so those in one space make one stack. */
function stackOf(figure: Figure): string {
  return 'was' in figure && !figure.was ? `zombies-${figure.seat}` : figure.id
}

function placeIn(spot: Spot, index: number, stacks: number): Point & { size: number } {
  if (stacks === 2 && spot.size === CELL) {
    const side = index === 0 ? -1 : 1
    return { x: spot.x + side * 11, y: spot.y + side * 9, size: 31 }
  }
  const spacing = Math.min(CELL - 4, spot.size / Math.ceil(Math.sqrt(stacks)))
  return { ...huddle(spot, index, stacks, spacing), size: Math.min(FIGURE, spacing * 1.1) }
}

/** Where each figure stands, by its id. A stack has on top the Zombie that matters now. */
export function standsOf(view: NightView, spotOf: Spots, selection: Selection): Map<string, Stand> {
  const figures: Figure[] = [...view.heroes, ...view.zombies]
  function prominence(figure: Figure): number {
    const glow = glowOf(selection, figure.id)
    if (glow) return glow === 'ready' ? 3 : 4
    if (figure.id === view.fight?.zombie) return 2
    return 'moved' in figure && figure.moved ? 0 : 1
  }
  return new Map(
    figures.map((figure) => {
      const crowd = figures.filter(({ at }) => at === figure.at)
      const stacks = [...new Set(crowd.map(stackOf))]
      const stack = crowd
        .filter((other) => stackOf(other) === stackOf(figure))
        .sort((a, b) => prominence(b) - prominence(a))
      const depth = stack.indexOf(figure)
      const spot = spotOf(figure.at)
      const { x, y, size } = placeIn(spot, stacks.indexOf(stackOf(figure)), stacks.length)
      const lean = Math.min(depth, LEANING) * LEAN
      return [figure.id, { x: x + lean, y: y + lean, size, count: stack.length, depth }]
    }),
  )
}
