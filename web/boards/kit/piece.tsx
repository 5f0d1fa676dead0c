import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { usePlay } from './board.ts'
import type { Point } from './geometry.ts'
import { usePositions } from './map.tsx'
import { mapRole, type Tappable, useThing } from './thing.tsx'

/** A piece is drawn this many units across, then scaled to its size. */
const ACROSS = 40

interface EmblemProps extends Partial<Point> {
  icon: string
  size: number
  fill?: string
  opacity?: number
}

/** An icon on a map, centred on `x` and `y`. */
export function Emblem({ icon, size, x = 0, y = 0, ...paint }: EmblemProps): VNode {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 512})`
  return <path class="emblem" d={icon} transform={transform} {...paint} />
}

const OUTLINES = {
  round: 'M-18 0a18 18 0 1 0 36 0a18 18 0 1 0-36 0',
  spiked: 'M0-20 7-16 16-15 17-6 20 2 15 8 12 17 4 17 0 20-4 17-12 17-15 8-20 2-17-6-16-15-7-16Z',
  square: 'M-11-17h22q6 0 6 6v22q0 6-6 6h-22q-6 0-6-6v-22q0-6 6-6',
}

interface PieceProps extends Tappable, Point {
  /** Its width in map units. */
  size: number
  icon: string
  /** Dark enough for a pale icon. */
  colour: string
  /** Shape tells the sides apart for those who cannot by colour. Tokens are square. */
  shape?: keyof typeof OUTLINES
  /** A number or a letter at its lower right: how many, or which one. */
  badge?: string | number
  /** Shown as a bar once it has lost any. */
  health?: { left: number; of: number }
  /** It has had its turn, or is down. */
  spent?: boolean
  /** Drawn over it, in a square from -20 to 20. */
  children?: ComponentChildren
}

function translation({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`
}

function Health({ left, of }: { left: number; of: number }): VNode {
  return (
    <g class="health">
      <rect x={-14} y={15} width={28} height={5} rx={2.5} />
      <rect x={-13} y={16} width={(26 * Math.max(left, 0)) / of} height={3} rx={1.5} />
    </g>
  )
}

function Badge({ text }: { text: string }): VNode {
  const width = 9 + text.length * 6
  return (
    <g class="badge" transform="translate(14 11)">
      <rect x={-width / 2} y={-7.5} width={width} height={15} rx={7.5} />
      <text y={3.6}>{text}</text>
    </g>
  )
}

/** A figure or a token. Give it its id as its `key`, and it glides when its place changes. */
export function Piece(props: PieceProps): VNode {
  const { x, y, size, icon, colour, shape = 'round', badge, health, spent, children } = props
  const attributes = useThing(props)
  const { events } = usePlay()
  const positions = usePositions()
  const element = useRef<SVGGElement>(null)
  const last = useRef<Point>({ x, y })
  for (const id of [props.id, props.alias]) if (id) positions.set(id, { x, y })

  useLayoutEffect(() => {
    const from = last.current
    last.current = { x, y }
    if ((from.x === x && from.y === y) || matchMedia('(prefers-reduced-motion)').matches) return
    const path = events.findLast((event) => event.path && event.piece === props.id)?.path ?? []
    const stops = [from, ...path.slice(0, -1).flatMap((id) => positions.get(id) ?? []), { x, y }]
    element.current?.animate(
      stops.map((stop) => ({ transform: translation(stop) })),
      { duration: Math.min(200 + stops.length * 80, 800), easing: 'ease-in-out' },
    )
  }, [x, y])

  return (
    <g
      ref={element}
      class={spent ? 'piece spent' : 'piece'}
      style={{ transform: translation({ x, y }) }}
      {...attributes}
      {...mapRole(attributes)}
    >
      <g class="piece-body" transform={`scale(${size / ACROSS})`}>
        <circle class="reach" r={20} />
        <path class="piece-shadow" d={OUTLINES[shape]} transform="translate(1 3)" />
        {attributes['data-glow'] && <circle class="halo-edge" r={22.5} />}
        {attributes['data-glow'] && <circle class="halo" r={22} />}
        <path class="piece-base" d={OUTLINES[shape]} fill={colour} />
        <path d={OUTLINES[shape]} fill="url(#sheen)" />
        <Emblem icon={icon} size={26} />
        {health && health.left < health.of && <Health {...health} />}
        {badge !== undefined && <Badge text={`${badge}`} />}
        {attributes['data-glow'] === 'target' && (
          <path class="sights" d="M0-26v10M0 26v-10M-26 0h10M26 0h-10" />
        )}
        {children}
      </g>
    </g>
  )
}
