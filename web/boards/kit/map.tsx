import { type ComponentChildren, createContext, type VNode } from 'preact'
import { useContext, useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import { Glyph } from '../../ui/icon.tsx'
import { type Play, usePlay } from './board.ts'
import { type Box, distance, type Point } from './geometry.ts'
import { MapMarks } from './map-marks.tsx'
import { Materials } from './materials.tsx'
import { idsOf } from './thing.tsx'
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
  /** The size of the smallest thing that must be tapped. Under a finger it opens at 44 px or more. */
  unit: number
  /** Where to look when nothing glows and nothing has happened. */
  home: Point
  /** Kept in sight with whatever glows: the piece that acts, the two sides of a fight. */
  inSight?: Point[]
  children: ComponentChildren
}

/** What the map should keep in sight, the most pressing first. */
function pointsOfInterest(
  { selection, events }: Play,
  positions: ReadonlyMap<string, Point>,
  home: Point,
  inSight: Point[],
): Point[] {
  const locate = (ids: Iterable<string | undefined>): Point[] =>
    [...ids].flatMap((id) => positions.get(id ?? '') ?? [])
  const happenings = locate(events.flatMap(({ place, target, piece }) => [place, target, piece]))
  const picked = locate(selection.picked).reverse()
  const focus = picked[0] ?? inSight[0] ?? happenings.at(-1) ?? home
  const nearestFirst = (ids: Iterable<string>): Point[] =>
    locate(ids).sort((a, b) => distance(a, focus) - distance(b, focus))
  const aimed = [...picked, ...nearestFirst(selection.targets)]
  if (aimed.length > 0) return [...aimed, ...inSight]
  const sources = nearestFirst(selection.sources)
  return [...inSight, sources[0] ?? focus, ...happenings.reverse(), ...sources]
}

/** An SVG map that pans, pinches and follows the action. */
export function BoardMap(props: BoardMapProps): VNode {
  const { label, bounds, unit, home, inSight = [], children } = props
  const play = usePlay()
  const svg = useRef<SVGSVGElement>(null)
  const world = useRef<SVGGElement>(null)
  const positions = useMemo(() => new Map<string, Point>(), [])
  const camera = useCamera(svg, world, { bounds, unit })
  const showings = useRef(0)
  const showing = useMemo(() => ++showings.current, [play.events])

  const { picked, targets, sources } = play.selection
  useLayoutEffect(
    () => camera.follow(pointsOfInterest(play, positions, home, inSight)),
    [JSON.stringify([picked, ...targets, ...sources, bounds, home, inSight, unit]), showing],
  )

  function followFocus({ target }: FocusEvent): void {
    if (!(target instanceof Element) || !target.matches(':focus-visible')) return
    const points = idsOf(target).flatMap((id) => positions.get(id) ?? [])
    if (points.length > 0) camera.follow(points)
  }

  const controls = [
    { label: 'Zoom in', glyph: 'plus', act: () => camera.zoom(1.4) },
    { label: 'Zoom out', glyph: 'minus', act: () => camera.zoom(0.7) },
    { label: 'Show the whole map', glyph: 'fit', act: camera.fit },
    { label: 'Centre on the action', glyph: 'centre', act: camera.recentre },
  ] as const

  return (
    <div class="map" onFocusIn={followFocus}>
      <svg ref={svg} aria-label={label}>
        <Materials />
        <g ref={world} class="world">
          <Positions.Provider value={positions}>{children}</Positions.Provider>
          <MapMarks key={showing} events={play.events} positions={positions} unit={unit} />
        </g>
      </svg>
      <div class="map-controls">
        {controls.map(({ label, glyph, act }) => (
          <button key={glyph} type="button" class={glyph} aria-label={label} onClick={act}>
            <Glyph name={glyph} />
          </button>
        ))}
      </div>
    </div>
  )
}
