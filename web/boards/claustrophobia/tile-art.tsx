import columns from 'icon:ancient-columns'
import barrel from 'icon:barrel'
import fangs from 'icon:fangs'
import gears from 'icon:gears'
import holySymbol from 'icon:holy-symbol'
import pentacle from 'icon:pentacle'
import bones from 'icon:skull-crossed-bones'
import tombstone from 'icon:tombstone'
import trap from 'icon:wolf-trap'
import type { VNode } from 'preact'
import type { TileKind } from '../../../worker/games/claustrophobia/view.ts'
import { scatter } from '../kit/geometry.ts'
import { Emblem } from '../kit/piece.tsx'
import { caveOf, HALF, TILE } from './ground-plan.ts'

function carving(icon: string, colour: string, size = 62): VNode {
  return (
    <>
      <Emblem icon={icon} size={size} x={1.5} y={2} fill="#000" opacity={0.5} />
      <Emblem icon={icon} size={size} fill={colour} opacity={0.85} />
    </>
  )
}

function basin(radius: number, depths: string, ripples: string): VNode {
  return (
    <g fill="none">
      <circle r={radius + 2} cy={3} stroke="#000" stroke-opacity={0.4} stroke-width={9} />
      <circle r={radius} fill={depths} stroke="#a89c88" stroke-width={8} />
      <circle r={radius} stroke="#4a4136" stroke-width={8} stroke-dasharray="1.5 10" />
      <circle r={radius * 0.55} stroke={ripples} />
      <circle r={radius * 0.25} stroke={ripples} />
    </g>
  )
}

const RIPPLES = (
  <path
    d="M-34-22q8-6 16 0t16 0M4-4q8-6 16 0t16 0M-38 12q8-6 16 0t16 0M-8 32q8-6 16 0t16 0"
    fill="none"
    stroke="#bfe6f5"
    stroke-opacity={0.6}
    stroke-width={2}
  />
)

const PIT = (
  <>
    <path d="M-30-8-18-27 6-30 28-16 32 8 16 28-10 30-29 15Z" fill="#3a2f24" stroke="#a08d70" />
    <path d="M-23-4-14-19 5-22 21-11 24 8 12 23-8 24-22 12Z" fill="#050403" />
  </>
)

const STAIRS = (
  <>
    <circle r={74} fill="url(#lamplight)" />
    {[0, 1, 2, 3, 4].map((step) => (
      <rect
        key={step}
        x={-34 + step * 3}
        y={22 - step * 13}
        width={68 - step * 6}
        height={12}
        rx={2}
        fill="#fff3d0"
        fill-opacity={0.25 + step * 0.17}
        stroke="#4a3c28"
      />
    ))}
  </>
)

const MIST = (
  <g fill="#e3e9ee" opacity={0.3}>
    <ellipse cx={-14} cy={-20} rx={42} ry={16} />
    <ellipse cx={14} cy={2} rx={48} ry={19} />
    <ellipse cx={-8} cy={24} rx={44} ry={16} />
    <ellipse rx={32} ry={36} />
  </g>
)

interface TileLook {
  floor: string
  /** Of its chamber. */
  radius?: number
  /** Laid by masons, not gnawed from the rock. */
  paved?: boolean
  feature?: VNode
}

const LOOKS: Record<TileKind, TileLook> = {
  plain: { floor: '#7a6a54', radius: 47 },
  stash: { floor: '#7d6644', feature: carving(barrel, '#d9ac62') },
  hole: { floor: '#6d5f4c', feature: PIT },
  lair: { floor: '#5d5f38', feature: carving(bones, '#ddd5b4') },
  mechanism: { floor: '#66625c', paved: true, feature: carving(gears, '#dba24a', 70) },
  hungry: { floor: '#83382f', feature: carving(fangs, '#f4e3cf', 74) },
  flooded: { floor: '#2c6680', feature: RIPPLES },
  trapped: { floor: '#75604a', feature: carving(trap, '#cfd3d6') },
  tight: { floor: '#6d5f4c', radius: 29 },
  exit: { floor: '#8d8068', radius: 68, paved: true, feature: STAIRS },
  pentacle: {
    floor: '#4d2c30',
    radius: 68,
    paved: true,
    feature: carving(pentacle, '#ff6a45', 104),
  },
  'large-room': { floor: '#7c7466', radius: 68, paved: true, feature: carving(columns, '#cdc2ab') },
  fog: { floor: '#626a70', feature: MIST },
  sanctified: { floor: '#978a6a', paved: true, feature: carving(holySymbol, '#ffe9a6') },
  fountain: { floor: '#6c7468', paved: true, feature: basin(27, '#3b9ac4', '#d5f1fb') },
  well: { floor: '#5a4b52', paved: true, feature: basin(25, '#1a0508', '#e2482c') },
  tomb: { floor: '#5a5d63', paved: true, feature: carving(tombstone, '#c9ccd1') },
}

const SLAB = { x: -HALF, y: -HALF, width: TILE, height: TILE }

function Slab({ colour }: { colour: string }): VNode {
  return (
    <>
      <rect {...SLAB} fill={colour} stroke="#0d0b09" stroke-width={1.5} />
      <rect {...SLAB} fill="url(#rock)" />
    </>
  )
}

interface TileArtProps {
  /** Null shows the back of a tile. */
  kind: TileKind | null
  openings: string
  seed?: number
}

/** One tile about its middle: a cave gnawed from a slab of rock. */
export function TileArt({ kind, openings, seed = 0 }: TileArtProps): VNode {
  if (!kind) {
    return (
      <>
        <Slab colour="#2a2028" />
        <rect x={-62} y={-62} width={124} height={124} rx={8} fill="none" stroke="#6b5340" />
        {carving(pentacle, '#6b5340', 84)}
      </>
    )
  }
  const { floor, radius = 55, paved, feature } = LOOKS[kind]
  const cave = caveOf(openings, radius, seed)
  return (
    <>
      <Slab colour="#2b241d" />
      <path d={cave.floor} fill={floor} />
      <path d={cave.floor} fill={paved ? 'url(#flagstones)' : 'url(#cobbles)'} />
      {[0, 1, 2, 3, 4].map((pebble) => (
        <ellipse
          key={pebble}
          class="pebble"
          transform={`rotate(${scatter(seed, pebble) * 360})`}
          cx={radius * 0.72}
          rx={2 + scatter(pebble, seed) * 2}
          ry={4}
        />
      ))}
      {feature}
      <g class="cave-wall">
        <path d={cave.walls} stroke="#000" stroke-opacity={0.18} stroke-width={22} />
        <path d={cave.walls} stroke="#000" stroke-opacity={0.35} stroke-width={13} />
        <path d={cave.walls} stroke="#4b4034" stroke-width={7} />
        <path d={cave.walls} stroke="#7a6a55" stroke-width={4} stroke-dasharray="9 2 5 2 13 3" />
      </g>
    </>
  )
}

/** A tile by itself, for a card or a button. */
export function TileThumbnail(props: TileArtProps): VNode {
  return (
    <svg class="tile-thumbnail" viewBox={`${-HALF} ${-HALF} ${TILE} ${TILE}`} aria-hidden="true">
      <TileArt {...props} />
    </svg>
  )
}
