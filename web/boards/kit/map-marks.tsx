import type { VNode } from 'preact'
import type { SeenEvent } from '../../../worker/engine/events.ts'
import type { Point } from './geometry.ts'

/** Milliseconds from one event of a move to the next, as they are shown. */
export const BEAT = 650

interface MarksProps {
  events: readonly SeenEvent[]
  positions: ReadonlyMap<string, Point>
  unit: number
}

function Blow({ from, to, unit }: { from: Point; to: Point; unit: number }): VNode {
  const line = `M${from.x} ${from.y}L${to.x} ${to.y}`
  return <path class="blow" d={line} pathLength={1} stroke-width={unit / 7} />
}

function Wounds({ at, wounds, unit }: { at: Point; wounds: number; unit: number }): VNode {
  return (
    <g transform={`translate(${at.x} ${at.y}) scale(${unit / 40})`}>
      <g class="wound-burst">
        <path d="M0-22 6-11 18-15 14-3 24 5 11 9 11 22 0 14-11 22-11 9-24 5-14-3-18-15-6-11Z" />
        <text y={6}>−{wounds}</text>
      </g>
    </g>
  )
}

/** Flashes each attack and wound once, where its pieces were last seen. */
export function MapMarks({ events, positions, unit }: MarksProps): VNode {
  const locate = (id?: string): Point | undefined => (id ? positions.get(id) : undefined)
  return (
    <g>
      {events.map(({ piece, target, place, wounds, dice }, index) => {
        const from = locate(piece)
        const to = locate(target ?? piece) ?? locate(place)
        return (
          <g key={index} class="map-mark" style={{ '--delay': `${index * BEAT}ms` }}>
            {dice && target && from && to && <Blow from={from} to={to} unit={unit} />}
            {wounds && to ? <Wounds at={to} wounds={wounds} unit={unit} /> : null}
          </g>
        )
      })}
    </g>
  )
}
