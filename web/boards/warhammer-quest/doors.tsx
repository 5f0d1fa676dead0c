import type { VNode } from 'preact'
import type { DoorView } from '../../../worker/games/warhammer-quest/view.ts'
import { boxAround, centreOf, type Point } from '../kit/geometry.ts'
import { Place } from '../kit/place.tsx'
import { SQUARE } from './ground-plan.ts'
import type { SectionProps } from './terrain.tsx'

/** The narrow side of the place where the cards beyond a door lie. */
export const DOOR_PILE = 66

const OUTWARDS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
]

/** Drawn facing north, with the threshold along y = 0. */
function Arch({ state }: Pick<DoorView, 'state'>): VNode {
  return (
    <>
      <path d="M-44-6h88v12h-88z" fill={state === 'blocked' ? '#2b241d' : '#8d826e'} />
      {state === 'unexplored' && <path d="M-44-7h88v13h-88zM0-7v13" class="door-leaf" />}
      {state === 'portcullis' && <path d="M-44 0h88" class="portcullis" />}
      {state === 'blocked' && <path d="M-44 0h88" class="rockfall" />}
      <path d="M-58-11h17v22h-17zM41-11h17v22h-17z" class="door-post" />
    </>
  )
}

export function Door({ door, section, plan }: SectionProps & { door: DoorView }): VNode {
  const { id, facing, state, cards, toSheet } = door
  const inside = centreOf(
    boxAround(
      door.cells.map((cell) => plan.pointOf(section, cell)),
      0,
    ),
  )
  const { x = 0, y = 0 } = OUTWARDS[facing] ?? {}
  const out = (squares: number): Point => ({
    x: inside.x + x * squares * SQUARE,
    y: inside.y + y * squares * SQUARE,
  })
  const about = {
    name: `Door: ${cards} ${cards === 1 ? 'card' : 'cards'}`,
    note: 'Nobody has looked through it. Each card is a section that lies beyond.',
    topics: ['rule/exploring'],
  }
  return (
    <>
      <g
        class="scenery"
        transform={`translate(${out(0.5).x} ${out(0.5).y}) rotate(${facing * 90})`}
      >
        <Arch state={state} />
      </g>
      {state === 'unexplored' && (
        <Place
          id={id}
          {...out(1.35)}
          width={x ? DOOR_PILE : 92}
          height={x ? 92 : DOOR_PILE}
          about={about}
        >
          <rect class="pile" x={-15} y={-23} width={34} height={46} rx={4} transform="rotate(9)" />
          <rect class="pile" x={-17} y={-23} width={34} height={46} rx={4} />
          <text class="pile-size" y={7}>
            {cards}
          </text>
        </Place>
      )}
      {toSheet !== null && (
        <text class="map-note" {...out(1.2)}>
          Continued to the right
        </text>
      )}
    </>
  )
}
