import { type Cell, flanks } from '../../../engine/geometry/grid.ts'
import { inSight } from '../../../engine/geometry/sight.ts'
import { cellsOf, type Space, spaceAt } from './spaces.ts'
import type { Building, Town } from './town.ts'

/** Whether the shooter's square has an edge on the side of the building that this step crosses. */
function touchesWall(shooter: Cell, building: Building, from: Cell, to: Cell): boolean {
  const [across, along] = from.x === to.x ? (['y', 'x'] as const) : (['x', 'y'] as const)
  return (
    (shooter[across] === from[across] || shooter[across] === to[across]) &&
    shooter[along] >= building.from[along] &&
    shooter[along] <= building.to[along]
  )
}

function seesAcross(town: Town, shooter: Cell, from: Cell, to: Cell): boolean {
  if (!town.has(to)) return false
  const corners = flanks(from, to)
  if (corners.length > 0) {
    return corners.some(
      (corner) => seesAcross(town, shooter, from, corner) && seesAcross(town, shooter, corner, to),
    )
  }
  const sides = [town.buildingAt(spaceAt(from)), town.buildingAt(spaceAt(to))]
  return (
    sides[0] === sides[1] ||
    sides.every((building) => !building || touchesWall(shooter, building, from, to))
  )
}

export function canTarget(town: Town, from: Space, to: Space, range: number): boolean {
  if (from === to) return true
  if (town.range(from, to) > (town.corn.includes(to) ? 1 : range)) return false
  return cellsOf(from).some((shooter) =>
    cellsOf(to).some((target) =>
      inSight(shooter, target, (one, next) => seesAcross(town, shooter, one, next)),
    ),
  )
}
