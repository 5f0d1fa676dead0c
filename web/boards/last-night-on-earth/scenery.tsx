import type { VNode } from 'preact'
import type { NightView } from '../../../worker/games/last-night-on-earth/view.ts'
import { scatter } from '../kit/geometry.ts'
import { Lamp } from '../kit/materials.tsx'
import { Emblem } from '../kit/piece.tsx'
import { ICONS } from './art.ts'
import { Floors } from './buildings.tsx'
import { CELL, outlineOf, type Spot, type Spots } from './street-plan.ts'

function tufts(spots: readonly Spot[], each: number, height: number): string {
  return spots
    .flatMap(({ x, y }) =>
      Array.from({ length: each }, (_, index) => {
        const left = Math.round(x + (scatter(x, y, index) - 0.5) * (CELL - 10))
        const foot = Math.round(y + height / 2 + (scatter(y, x, index) - 0.5) * (CELL - height - 4))
        return `M${left} ${foot}v${-height}m0 ${height * 0.7}l-3 -5m3 3l3 -5`
      }),
    )
    .join('')
}

const TREES = Array.from({ length: 16 }, (_, index) => ({
  x: ((index % 4) + 0.3 + scatter(index, 1) * 0.4) * 60,
  y: (Math.floor(index / 4) + 0.3 + scatter(index, 2) * 0.4) * 60,
  scale: 0.8 + scatter(index, 3) * 0.4,
}))
const CROWN =
  'M-9-14a10 10 0 0 1 18 0 10 10 0 0 1 7 17A10 10 0 0 1 0 16 10 10 0 0 1-16 3a10 10 0 0 1 7-17'

/** The woods around the town, which reach as far as the map can be dragged. */
const WOODS = (
  <>
    <pattern id="woods" width={240} height={240} patternUnits="userSpaceOnUse">
      <rect width={240} height={240} fill="#080f0e" />
      {TREES.map(({ x, y, scale }, index) => (
        <g key={index} transform={`translate(${x} ${y}) rotate(${index * 50}) scale(${scale})`}>
          <path d={CROWN} fill="#0f1d19" />
          <path d={CROWN} fill="#142620" transform="scale(0.55)" />
        </g>
      ))}
    </pattern>
    <rect x={-2000} y={-2000} width={5000} height={5000} fill="url(#woods)" />
  </>
)

/** The ground, the buildings' floors and all else that lies under the squares. */
export function Ground({
  view,
  spots,
  spotOf,
}: {
  view: NightView
  spots: Spot[]
  spotOf: Spots
}): VNode {
  const land = outlineOf(spots)
  const square = outlineOf(spots.filter(({ size }) => size > CELL))
  const corn = view.corn.map(spotOf)
  return (
    <g class="scenery">
      {WOODS}
      <path d={land} class="town-edge" />
      <path d={land} fill="#294034" />
      <path d={land} fill="url(#rock)" opacity={0.45} />
      <path
        d={tufts(
          spots.filter(({ size }) => size === CELL),
          2,
          5,
        )}
        class="grass"
      />
      <path d={square} fill="#434857" />
      <path d={square} fill="url(#cobbles)" />
      {['t1', 't3', 't5', 't7', 't9'].map((id) => (
        <Lamp key={id} {...spotOf(id)} radius={CELL * 1.6} />
      ))}
      <path d={outlineOf(corn)} fill="#45421c" />
      <path d={tufts(corn, 9, 16)} class="corn" />
      {view.graves.map((id) => (
        <Emblem
          key={id}
          icon={ICONS.tombstone}
          x={spotOf(id).x}
          y={spotOf(id).y}
          size={24}
          fill="#8a94a0"
          opacity={0.6}
        />
      ))}
      <Floors buildings={view.buildings} />
      <path d={land} class="town-grid" />
      <path d={square} class="town-grid large" />
      {spots.map(({ id, x, y, size }) => (
        <text key={id} class="space-name" x={x - size / 2 + 6} y={y + size / 2 - 8}>
          {id}
        </text>
      ))}
      <path d={outlineOf(view.lineOfFire.map(spotOf))} class="line-of-fire" />
    </g>
  )
}
