import type { VNode } from 'preact'
import type { Side, TileId } from '../../../worker/games/helden-in-der-unterwelt/view.ts'
import { scatter } from '../kit/geometry.ts'
import { Emblem } from '../kit/piece.tsx'
import { LANDMARKS } from './landmarks.ts'

export const TILE = 132
const HALF = TILE / 2
export const SIDES: Side[] = ['N', 'E', 'S', 'W']

const FLOORS = ['#7b6a55', '#6f675f', '#776254', '#686758']
const WATER = '#2f7fa3'
const RIPPLES = 'M-26-20q7-6 14 0t14 0M2-4q7-6 14 0t14 0M-30 8q7-6 14 0t14 0M-4 24q7-6 14 0t14 0'
const FIRE = '#e2641f'

/** The colour of the river, pool or meadow that lies in a cavern. */
const POOLS: Partial<Record<TileId, string>> = {
  styx: '#27a39a',
  lethe: '#a9c4e6',
  chaos: '#7a2bb8',
  acheron: WATER,
  cocytus: '#8fd0de',
  ferry: WATER,
  spring: WATER,
  cistern: WATER,
  'black-lake': '#14202e',
  marsh: '#4c6634',
  phlegethon: FIRE,
  'lava-field': FIRE,
  forge: FIRE,
  tartarus: '#a3201c',
  elysium: '#86b04a',
  'asphodel-meadows': '#9aa884',
  'poplar-grove': '#4f8446',
  pit: '#0b090d',
}

function seedOf(id: TileId): number {
  return [...id].reduce((total, letter) => total + letter.charCodeAt(0), 0)
}

function blob(radius: number, seed: number): string {
  const points = Array.from({ length: 20 }, (_, index) => {
    const angle = (index * Math.PI) / 10
    const squareness = 1 + 0.16 * Math.sin(2 * angle) ** 2
    const reach = radius * squareness * (0.92 + 0.14 * scatter(seed, index))
    return `${(Math.cos(angle) * reach).toFixed(1)} ${(Math.sin(angle) * reach).toFixed(1)}`
  })
  return `M${points.join(' ')}Z`
}

/** Each tunnel winds the same way as the chamber, so that they fill as one shape. */
function tunnel(side: Side): string {
  const corners = [
    [-17, 0],
    [-21, -44],
    [-17, -HALF],
    [17, -HALF],
    [20, -48],
    [17, 0],
  ] as const
  const turned = corners.map(([x, y]) => ({ N: [x, y], E: [-y, x], S: [-x, -y], W: [y, -x] })[side])
  return `M${turned.flat().join(' ')}Z`
}

interface CavernProps {
  id: TileId
  openings: string
  passageway: boolean
  /** Built rather than hewn. */
  paved: boolean
}

function floorOf(id: TileId, openings: string, passageway: boolean): string {
  const tunnels = SIDES.filter((side) => openings.includes(side)).map(tunnel)
  return blob(passageway ? 23 : 51, seedOf(id)) + tunnels.join('')
}

/** Only the way that a tile's tunnels run, bold enough to be read on a button. */
export function CavernPlan({ id, openings }: Pick<CavernProps, 'id' | 'openings'>): VNode {
  return (
    <svg class="cavern-plan" viewBox={`${-HALF} ${-HALF} ${TILE} ${TILE}`} aria-hidden="true">
      <path d={floorOf(id, openings, true)} />
    </svg>
  )
}

/** A tile's rock and floor, drawn about its middle. */
export function Cavern({ id, openings, passageway, paved }: CavernProps): VNode {
  const seed = seedOf(id)
  const floor = floorOf(id, openings, passageway)
  const square = { x: -HALF, y: -HALF, width: TILE, height: TILE }
  const pool = POOLS[id]
  const landmark = LANDMARKS[id]
  return (
    <svg {...square} viewBox={`${-HALF} ${-HALF} ${TILE} ${TILE}`} aria-hidden="true">
      <rect {...square} fill="#2c2531" />
      <rect {...square} fill="url(#rock)" stroke="#0d0a10" stroke-width={2} />
      <path d={floor} stroke="#4b404f" stroke-width={12} stroke-linejoin="round" />
      <path d={floor} stroke="#120e14" stroke-width={5} stroke-linejoin="round" />
      <path d={floor} fill={FLOORS[seed % FLOORS.length]} />
      <path d={floor} fill={paved ? 'url(#flagstones)' : 'url(#cobbles)'} />
      {pool && (
        <g transform="scale(1 0.8)">
          <path d={blob(40, seed + 1)} fill={pool} stroke="#0006" stroke-width={3} opacity={0.7} />
          {!landmark && (
            <path d={RIPPLES} fill="none" stroke="#fff" stroke-width={1.5} opacity={0.35} />
          )}
        </g>
      )}
      {landmark && <Emblem icon={landmark} size={50} x={1} y={-2} fill="#120e14" opacity={0.55} />}
      {landmark && <Emblem icon={landmark} size={50} y={-4} fill="#f0dfb8" opacity={0.7} />}
      <circle r={HALF * 1.42} fill="url(#gloom)" />
    </svg>
  )
}
