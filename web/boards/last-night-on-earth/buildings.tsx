import type { VNode } from 'preact'
import type { BuildingView, NightView } from '../../../worker/games/last-night-on-earth/view.ts'
import { type Box, centreOf, type Point } from '../kit/geometry.ts'
import { Lamp } from '../kit/materials.tsx'
import { Emblem } from '../kit/piece.tsx'
import { buildingLook } from './building-art.ts'
import { CELL, floorOf, type Spots, signLine, wallBetween } from './street-plan.ts'

const LETTER = 5.6

function isLit({ marks }: BuildingView): boolean {
  return !marks.includes('dark') && !marks.includes('taken')
}

function Floor({ building }: { building: BuildingView }): VNode {
  const box = floorOf(building)
  const { icon, floor, colour } = buildingLook(building.id)
  const { marks } = building
  const size = Math.min(box.width, box.height) * 0.6
  return (
    <g>
      <rect {...box} class="wall-shadow" transform="translate(4 6)" />
      <rect {...box} fill={marks.includes('taken') ? '#4a1d1a' : colour} />
      <rect {...box} fill={`url(#${floor})`} />
      <Emblem icon={icon} {...centreOf(box)} size={size} fill="#120c06" opacity={0.3} />
      {isLit(building) && <Lamp {...centreOf(box)} radius={CELL * 1.5} />}
      {marks.includes('dark') && <rect {...box} fill="#04060f" opacity={0.7} />}
    </g>
  )
}

export function Floors({ buildings }: { buildings: BuildingView[] }): VNode {
  return (
    <>
      <pattern id="tiles" width={24} height={24} patternUnits="userSpaceOnUse">
        <path d="M0 0h12v24h12V12H0z" opacity={0.13} />
      </pattern>
      {buildings.map((building) => (
        <Floor key={building.id} building={building} />
      ))}
    </>
  )
}

/** Path data for a pane in each square's stretch of wall. Doors and signs are drawn over them. */
function windowsOf({ x, y, width, height }: Box): string {
  const along = (from: number, length: number): number[] =>
    Array.from({ length: length / CELL }, (_, index) => from + (index + 0.5) * CELL - 7)
  return [
    ...along(x, width).map((left) => `M${left} ${y}h14M${left} ${y + height}h14`),
    ...along(y, height).map((top) => `M${x} ${top}v14M${x + width} ${top}v14`),
  ].join('')
}

/** A gap in the wall, with its door ajar. */
function Doorway({ x, y, upright }: Point & { upright: boolean }): VNode {
  return (
    <g transform={`translate(${x} ${y}) rotate(${upright ? 90 : 0})`}>
      <rect x={-14} y={-5} width={28} height={10} fill="#c9a262" />
      <path d="M-13 0H13A26 26 0 0 0 9-14z" fill="#ffd98a" opacity={0.3} />
      <path d="M-13-2h26v4h-26z" transform="rotate(-32 -13 0)" class="town-door" />
      <path d="M-18-5h5v10h-5zM13-5h5v10h-5z" class="town-door" />
    </g>
  )
}

/** It hangs on the edge of the squares, where figures leave it clear. */
function Sign({ building, y }: { building: BuildingView; y: number }): VNode {
  const floor = floorOf(building)
  const width = building.name.length * LETTER + 8
  return (
    <g transform={`translate(${centreOf(floor).x} ${y})`}>
      <rect class="town-sign" x={-width / 2} y={-7} width={width} height={14} rx={3} />
      <text class="building-name" y={3.4} textLength={width - 8} lengthAdjust="spacingAndGlyphs">
        {building.name}
      </text>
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
          <path
            d={windowsOf(floorOf(building))}
            stroke={isLit(building) ? '#a9d3e6' : '#1d2440'}
            stroke-width={2.5}
          />
        </g>
      ))}
      {view.doors.map(([a, b]) => (
        <Doorway key={a + b} {...wallBetween(spotOf(a), spotOf(b))} />
      ))}
      {view.buildings.map((building) => (
        <Sign key={building.id} building={building} y={signLine(view, building, spotOf)} />
      ))}
    </g>
  )
}
