import type { VNode } from 'preact'
import type { BuildingView, NightView } from '../../../worker/games/last-night-on-earth/view.ts'
import { centreOf, scatter } from '../kit/geometry.ts'
import { Lamp } from '../kit/materials.tsx'
import { Emblem } from '../kit/piece.tsx'
import { ICONS } from './art.ts'
import { CELL, floorOf, outlineOf, type Spot, type Spots, wallBetween } from './street-plan.ts'

const FLOORS = ['#6b4f35', '#5d4a45', '#4f5560', '#67583a', '#5a3f38']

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

function Floor({ building, index }: { building: BuildingView; index: number }): VNode {
  const floor = floorOf(building)
  const { marks } = building
  const unlit = marks.includes('dark') || marks.includes('taken')
  return (
    <g>
      <rect {...floor} class="wall-shadow" transform="translate(3 5)" />
      <rect {...floor} fill={marks.includes('taken') ? '#4a1d1a' : FLOORS[index % FLOORS.length]} />
      <rect {...floor} fill={index % 3 === 2 ? 'url(#flagstones)' : 'url(#planks)'} />
      {!unlit && <Lamp {...centreOf(floor)} radius={CELL * 1.5} />}
      {marks.includes('dark') && <rect {...floor} fill="#04060f" opacity={0.7} />}
    </g>
  )
}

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
      <path d={land} class="town-edge" />
      <path d={land} fill="#22352e" />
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
      {view.buildings.map((building, index) => (
        <Floor key={building.id} building={building} index={index} />
      ))}
      <path d={land} class="town-grid" />
      <path d={square} class="town-grid large" />
      {spots.map(({ id, x, y, size }) => (
        <text key={id} class="space-name" x={x - size / 2 + 5} y={y + size / 2 - 5}>
          {id}
        </text>
      ))}
      <path d={outlineOf(view.lineOfFire.map(spotOf))} class="line-of-fire" />
    </g>
  )
}

export function Walls({ view, spotOf }: { view: NightView; spotOf: Spots }): VNode {
  return (
    <g class="scenery">
      {view.buildings.map((building) => (
        <g key={building.id}>
          <rect {...floorOf(building)} class="town-wall" />
          <rect {...floorOf(building)} class="town-wall-top" />
        </g>
      ))}
      {view.doors.map(([a, b]) => {
        const { x, y, upright } = wallBetween(spotOf(a), spotOf(b))
        return (
          <g key={a + b} transform={`translate(${x} ${y}) rotate(${upright ? 90 : 0})`}>
            <rect x={-14} y={-4.5} width={28} height={9} fill="#e0a94e" />
            <path d="M-14-6v12M14-6v12M-11 0h22" class="town-door" />
          </g>
        )
      })}
      {view.buildings.map((building) => {
        const floor = floorOf(building)
        return (
          <text
            key={building.id}
            class="building-name"
            x={centreOf(floor).x}
            y={centreOf(floor).y + 4}
          >
            {building.name}
          </text>
        )
      })}
    </g>
  )
}
