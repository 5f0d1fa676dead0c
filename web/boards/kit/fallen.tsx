import type { VNode } from 'preact'
import { useMemo, useRef } from 'preact/hooks'
import { usePlay } from './board.ts'
import type { Point } from './geometry.ts'
import { BEAT } from './map-marks.tsx'
import { Emblem } from './piece.tsx'

export interface Likeness extends Point {
  id: string
  size: number
  icon: string
  colour: string
}

/** A piece that a move has killed stays until its last wound is shown, and then fades. */
export function Fallen({ standing }: { standing: readonly Likeness[] }): VNode {
  const { events } = usePlay()
  const last = useRef(standing)
  const fallen = useMemo(
    () => last.current.filter(({ id }) => !standing.some((piece) => piece.id === id)),
    [events],
  )
  last.current = standing
  return (
    <g>
      {fallen.map(({ id, x, y, size, icon, colour }) => {
        const beat = events.findLastIndex(({ piece, target }) => (target ?? piece) === id)
        if (beat < 0) return null
        return (
          <g key={id} transform={`translate(${x} ${y})`}>
            <g class="fallen" style={{ '--delay': `${(beat + 0.5) * BEAT}ms` }}>
              <circle class="piece-base" r={size * 0.45} fill={colour} />
              <Emblem icon={icon} size={size * 0.65} fill="#fff7e6" />
            </g>
          </g>
        )
      })}
    </g>
  )
}
