import { type ComponentChildren, createContext, type VNode } from 'preact'
import { useContext, useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import { Glyph } from '../../ui/icon.tsx'
import { type Play, usePlay } from './board.ts'
import type { Box, Point } from './geometry.ts'
import { MapMarks } from './map-marks.tsx'
import { Materials } from './materials.tsx'
import { useCamera } from './use-camera.ts'

/** Where each piece and place was last drawn. The dead stay in it, for their last wound. */
const Positions = createContext(new Map<string, Point>())

export function usePositions(): Map<string, Point> {
  return useContext(Positions)
}

interface BoardMapProps {
  /** What a screen reader calls it: "The tunnels". */
  label: string
  /** All that is drawn, with some margin. */
  bounds: Box
  /** The size of the smallest thing that must be tapped. It opens at 44 px or more. */
  unit: number
  /** Where to look when nothing glows and nothing has happened. */
  home: Point
  children: ComponentChildren
}

/** What the map should keep in sight, the most pressing first. */
function centresOfAttention({ selection, events }: Play): (string | undefined)[][] {
  const happenings = events.map(({ piece, target, place }) => [piece, target, place]).reverse()
  return [
    [...selection.picked.toReversed(), ...selection.targets],
    [...selection.sources],
    ...happenings,
  ]
}

/** An SVG map that pans, pinches and follows the action. */
export function BoardMap({ label, bounds, unit, home, children }: BoardMapProps): VNode {
  const play = usePlay()
  const svg = useRef<SVGSVGElement>(null)
  const world = useRef<SVGGElement>(null)
  const positions = useMemo(() => new Map<string, Point>(), [])
  const camera = useCamera(svg, world, { bounds, unit })
  const showings = useRef(0)
  const showing = useMemo(() => ++showings.current, [play.events])

  const attention = centresOfAttention(play)
  useLayoutEffect(() => {
    const points = attention
      .map((ids) => ids.flatMap((id) => positions.get(id ?? '') ?? []))
      .find((found) => found.length > 0)
    camera.follow(points ?? [home])
  }, [JSON.stringify([attention, bounds, home]), showing])

  return (
    <div class="map">
      <svg ref={svg} aria-label={label}>
        <Materials />
        <g ref={world} class="world">
          <Positions.Provider value={positions}>{children}</Positions.Provider>
          <MapMarks key={showing} events={play.events} positions={positions} unit={unit} />
        </g>
      </svg>
      <div class="map-controls">
        <button
          type="button"
          class="wide-only"
          aria-label="Zoom in"
          onClick={() => camera.zoom(1.4)}
        >
          <Glyph name="plus" />
        </button>
        <button
          type="button"
          class="wide-only"
          aria-label="Zoom out"
          onClick={() => camera.zoom(0.7)}
        >
          <Glyph name="minus" />
        </button>
        <button type="button" aria-label="Show the whole map" onClick={camera.fit}>
          <Glyph name="fit" />
        </button>
        <button type="button" aria-label="Centre on the action" onClick={camera.recentre}>
          <Glyph name="centre" />
        </button>
      </div>
    </div>
  )
}
