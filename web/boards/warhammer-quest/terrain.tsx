import type { VNode } from 'preact'
import type { SectionView, SquareView } from '../../../worker/games/warhammer-quest/view.ts'
import { boxAround, centreOf, type Point, scatter } from '../kit/geometry.ts'
import { Emblem } from '../kit/piece.tsx'
import { SECTION_LOOKS } from './art.ts'
import { edgesOf, type GroundPlan, SQUARE, tiled } from './ground-plan.ts'

const CORRIDOR = '#6f6759'
const TREADS = [...Array(14).keys()]

/** The uncut rock, which reaches as far as the map can be dragged. */
export const BEDROCK = (
  <>
    <pattern id="bedrock" href="#rock" patternTransform="rotate(38) scale(2.6 1.9)" />
    <rect x={-9000} y={-9000} width={18000} height={18000} fill="#15110d" />
    <rect x={-9000} y={-9000} width={18000} height={18000} fill="url(#bedrock)" opacity={0.4} />
  </>
)

export interface SectionProps {
  section: SectionView
  plan: GroundPlan
}

export function pointsOf(
  { section, plan }: SectionProps,
  terrain?: SquareView['terrain'],
): Point[] {
  return section.squares
    .filter((square) => !terrain || square.terrain === terrain)
    .map((square) => plan.pointOf(section, square))
}

function Rubble({ on }: { on: Point[] }): VNode {
  const rocks = on.flatMap(({ x, y }, square) =>
    [0, 1, 2, 3, 4, 5].map((rock) => {
      const nudge = (seed: number): number => (scatter(square, rock, seed) - 0.5) * 12
      const place = `translate(${x + nudge(1) + (rock % 3) * 14 - 14} ${y + nudge(2) + (rock < 3 ? -10 : 10)})`
      return (
        <path
          key={`${square}-${rock}`}
          class="boulder"
          d="M-11-3-4-11 7-9 12 1 5 10-7 9Z"
          transform={`${place} rotate(${nudge(3) * 30})`}
          fill={rock % 2 ? '#8b7d69' : '#6c6051'}
        />
      )
    }),
  )
  return <g>{rocks}</g>
}

function Spiral({ x, y }: Point): VNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle r={41} fill="#0b0912" stroke="#9a8fc4" stroke-width={3} />
      {TREADS.map((tread) => (
        <path
          key={tread}
          d="M0 0V-39A39 39 0 0 1 16-35.5Z"
          transform={`rotate(${tread * 25.7})`}
          fill="#a79fc4"
          opacity={0.9 - tread * 0.063}
        />
      ))}
      <circle r={7} fill="#2a2540" stroke="#9a8fc4" />
    </g>
  )
}

/** One bevelled slab to a square, so that squares can be counted at a glance. */
function Slabs({ on }: { on: Point[] }): VNode {
  const half = SQUARE / 2 - 2
  const side = half * 2
  const worn = (seed: number, share: number): Point[] =>
    on.filter(({ x, y }) => scatter(x, y, seed) < share)
  const each = (slabs: Point[], path: (at: Point) => string): string => slabs.map(path).join('')
  return (
    <>
      <path d={tiled(worn(1, 0.4))} opacity={0.12} />
      <path d={tiled(worn(2, 0.3))} fill="#fff" opacity={0.06} />
      <path
        d={each(on, ({ x, y }) => `M${x - half} ${y + half}v${-side}h${side}`)}
        class="slab-light"
      />
      <path
        d={each(on, ({ x, y }) => `M${x - half} ${y + half}h${side}v${-side}`)}
        class="slab-shade"
      />
      <path
        d={each(worn(3, 0.14), ({ x, y }) => `M${x - 6} ${y - half}l4 9-5 7 7 8m-7-8-7 2`)}
        class="slab-crack"
      />
      <path
        d={each(worn(4, 0.14), ({ x, y }) => `M${x + half} ${y + 3}l-9 4-2 8-6 7`)}
        class="slab-crack"
      />
    </>
  )
}

/** The walls lie under every floor, so that they show only outside the dungeon. */
export function Masonry(props: SectionProps): VNode {
  const edges = edgesOf(pointsOf(props))
  return (
    <g class="masonry">
      <path d={edges} stroke="#050403" stroke-width={30} opacity={0.55} />
      <path d={edges} stroke="#4a4238" stroke-width={20} />
      <path d={edges} stroke="url(#cobbles)" stroke-width={20} />
    </g>
  )
}

export function Floor(props: SectionProps): VNode {
  const { card, roof, kind } = props.section
  const { colour = CORRIDOR, icon } = SECTION_LOOKS[card] ?? {}
  const points = pointsOf(props)
  const [floor, blocks] = [tiled(points), pointsOf(props, 'solid')]
  const middle = centreOf(boxAround(points, 0))
  const chasm = tiled([...pointsOf(props, 'chasm'), ...pointsOf(props, 'bridge')])
  const pit = pointsOf(props, 'pit')
  const plinth = card === 'fighting-pit' ? pit : blocks
  return (
    <g class="scenery">
      <path d={floor} fill={colour} />
      {card === 'stairway' && <path d={floor} fill="url(#planks)" />}
      <Slabs on={points} />
      <path d={floor} class="joints" />
      <path d={chasm} fill="#d8480f" />
      <path d={chasm} fill="url(#rock)" stroke="#ffb13d" stroke-opacity={0.25} />
      <path d={tiled(pointsOf(props, 'bridge'))} fill="#7a5630" />
      <path d={tiled(pointsOf(props, 'bridge'))} fill="url(#planks)" />
      <path d={tiled(pit)} opacity={0.4} />
      <path d={edgesOf(pit)} class="ledge" />
      <path d={tiled(blocks)} fill="#35302b" />
      <path d={tiled(blocks)} fill="url(#rock)" />
      <path d={edgesOf(blocks)} class="ledge" />
      <path d={tiled(pointsOf(props, 'rift'))} fill="#06030c" stroke="#7d52d1" />
      {icon && kind === 'room' && (
        <Emblem icon={icon} size={104} {...middle} fill="#000" opacity={0.2} />
      )}
      {icon && plinth.length > 0 && (
        <Emblem
          icon={icon}
          size={blocks.length > 2 ? 84 : 46}
          {...centreOf(boxAround(plinth, 0))}
          fill="#e8cf94"
          opacity={pit.length > 0 ? 0.25 : 0.9}
        />
      )}
      {card === 'into-the-dark' && <Spiral {...middle} />}
      <Rubble on={roof === 'fallen' ? points : pointsOf(props, 'rubble')} />
      {roof === 'falling' && <path d={floor} class="falling-roof" />}
      <path d={edgesOf(points)} class="wall" />
    </g>
  )
}

export function Darkness(props: SectionProps): VNode {
  return (
    <path
      class="scenery darkness"
      d={tiled(pointsOf(props))}
      opacity={props.section.lit ? 0 : 0.6}
      stroke-width={SQUARE / 24}
    />
  )
}
