import type { ComponentChildren, VNode } from 'preact'
import { usePlay } from './board.ts'
import type { Point } from './geometry.ts'
import { usePositions } from './map.tsx'
import { mapRole, type Tappable, useThing } from './thing.tsx'

interface PlaceProps extends Tappable, Point {
  /** `x` and `y` are its middle. */
  width: number
  height?: number
  /** Path data about its middle, for a place that is no rectangle. */
  outline?: string
  /** Drawn under the glow, with the place's middle as their origin. */
  children?: ComponentChildren
}

/** A square, tile or doorway on a map. It glows when a choice leads there. */
export function Place(props: PlaceProps): VNode {
  const { x, y, width, height = width, outline, children, ...thing } = props
  const attributes = useThing(thing)
  const positions = usePositions()
  const { preview } = usePlay()
  if (thing.id) positions.set(thing.id, { x, y })
  const glows = attributes['data-glow'] !== undefined
  const inset = Math.min(width, height) * 0.05
  const box = (margin: number): object => ({
    x: margin - width / 2,
    y: margin - height / 2,
    width: width - 2 * margin,
    height: height - 2 * margin,
  })
  return (
    <g
      class={thing.id && preview?.place === thing.id ? 'place previewed' : 'place'}
      transform={`translate(${x} ${y})`}
      {...attributes}
      {...mapRole(attributes)}
    >
      {outline ? <path class="reach" d={outline} /> : <rect class="reach" {...box(0)} />}
      {children}
      {glows && outline && <path class="halo" d={outline} />}
      {glows && !outline && <rect class="halo" {...box(inset)} rx={inset * 2} />}
    </g>
  )
}
