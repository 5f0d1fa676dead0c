import type { VNode } from 'preact'
import type {
  BuildingView,
  MarkerView,
  NightView,
} from '../../../worker/games/last-night-on-earth/view.ts'
import { type About, usePlay } from '../kit/board.ts'
import type { Point } from '../kit/geometry.ts'
import { Emblem, Piece } from '../kit/piece.tsx'
import { Place } from '../kit/place.tsx'
import { cardIcon, ICONS } from './art.ts'
import { CELL, floorOf, type Spots, signLine, wallBetween } from './street-plan.ts'

export const MARKERS: Record<MarkerView['kind'], About> = {
  pit: { name: 'Spawning pit', topics: ['rule/spawning'] },
  gas: { name: 'Spilt gas', topics: ['rule/gas'] },
  betsy: { name: 'Old Betsy', topics: ['card/betsy'] },
  circle: { name: 'Ritual Circle', topics: ['rule/circle'] },
  table: { name: 'Ritual Table', topics: ['scenario/the-ritual'] },
  truck: { name: 'Truck', topics: ['scenario/escape-in-the-truck'] },
  cross: { name: 'Cross', topics: ['card/cross'] },
  book: { name: 'Book', topics: ['card/book'] },
  amulet: { name: 'Amulet', topics: ['card/amulet'] },
}

export const BUILDING_MARKS: Record<
  BuildingView['marks'][number],
  About & { icon: string; colour: string }
> = {
  token: { name: 'Number token', topics: ['rule/number-tokens'], icon: '', colour: '#6a3d9a' },
  cross: { ...MARKERS.cross, icon: ICONS.crucifix, colour: '#8a6410' },
  'free-search': {
    name: 'Free Search',
    topics: ['rule/free-search'],
    icon: ICONS.lens,
    colour: '#27605c',
  },
  taken: { name: 'Taken Over', topics: ['card/taken'], icon: ICONS.skull, colour: '#8c1f1a' },
  dark: { name: 'Lights Out', topics: ['card/lights-out'], icon: ICONS.moon, colour: '#1d2440' },
}

/** What is painted on the ground, and so lies under the figures. */
export function GroundMarks({ view, spotOf }: { view: NightView; spotOf: Spots }): VNode {
  return (
    <g class="scenery">
      {view.markers.map(({ kind, at, lit }, index) => (
        <g key={index} transform={`translate(${spotOf(at).x} ${spotOf(at).y})`}>
          {kind === 'pit' && <circle r={19} class="spawning-pit" />}
          {kind === 'pit' && <Emblem icon={ICONS.rising} size={27} fill="#d9604f" />}
          {kind === 'table' && (
            <Emblem icon={ICONS.altar} size={78} fill="#d8c08a" opacity={0.55} />
          )}
          {kind === 'truck' && (
            <Emblem icon={ICONS.flatbed} size={84} fill={lit ? '#f2b857' : '#b9553f'} />
          )}
          {kind === 'circle' && <circle r={41} class={lit ? 'ritual-ring lit' : 'ritual-ring'} />}
          {kind === 'circle' && (
            <path d="M0-41 35.5 20.5h-71zM0 41l35.5-61.5h-71z" class="ritual-ring" />
          )}
        </g>
      ))}
    </g>
  )
}

/** Figures leave clear the point where four squares meet. Failing that, it is a corner. */
function markPoint(building: BuildingView, sign: number, index: number): Point {
  const { x, y, width, height } = floorOf(building)
  const roomy = width > CELL && height > CELL && sign !== y + CELL
  const inCorner = building.marks.map((mark) => !roomy || mark === 'free-search')
  const earlier = inCorner.slice(0, index).filter((other) => other === inCorner[index]).length
  if (!inCorner[index]) return { x: x + CELL + earlier * 20, y: y + CELL }
  return { x: x + width - 5 - earlier * 20, y: sign === y ? y + height - 5 : y + 5 }
}

function BuildingTokens({ building, sign }: { building: BuildingView; sign: number }): VNode {
  return (
    <>
      {building.marks.map((mark, index) => {
        const { icon, colour, ...about } = BUILDING_MARKS[mark]
        const size = mark === 'free-search' ? 19 : 25
        return (
          <Piece
            key={mark}
            about={about}
            {...markPoint(building, sign, index)}
            size={size}
            shape="square"
            icon={icon}
            colour={colour}
          >
            {mark === 'token' && (
              <text class="token-face" y={10}>
                ?
              </text>
            )}
          </Piece>
        )
      })}
    </>
  )
}

/** Tokens sit in corners, to leave the middle of a space to its figures. */
export function Tokens({ view, spotOf }: { view: NightView; spotOf: Spots }): VNode {
  const loose = view.markers.filter(({ kind }) => !['pit', 'table', 'truck'].includes(kind))
  return (
    <>
      {view.buildings.map((building) => (
        <BuildingTokens
          key={building.id}
          building={building}
          sign={signLine(view, building, spotOf)}
        />
      ))}
      {loose.map(({ kind, at }, index) => {
        const { x, y, size } = spotOf(at)
        const isCircle = kind === 'circle'
        const across = isCircle ? 34 : 24
        const inset = (size - across) / 2 + 3
        const earlier = loose.slice(0, index).filter((other) => other.at === at).length
        return (
          <Piece
            key={isCircle ? kind : index}
            id={isCircle ? kind : undefined}
            on={at}
            about={MARKERS[kind]}
            x={x - inset + earlier * 16}
            y={y - inset}
            size={across}
            shape="square"
            icon={isCircle ? ICONS.fire : cardIcon(kind)}
            colour={isCircle ? '#6a3d9a' : '#8a6410'}
          />
        )
      })}
    </>
  )
}

export const DOOR_SITE = CELL * 0.6

/** The walls that an extra door could go in, shown once the door has been picked up. */
export function DoorSites({ spotOf }: { spotOf: Spots }): VNode {
  const { picked, targets } = usePlay().selection
  const sites = picked[0] === 'door' ? [...targets] : []
  return (
    <>
      {sites.map((id) => {
        const [a = '', b = ''] = id.split('-')
        const { x, y, upright } = wallBetween(spotOf(a), spotOf(b))
        const [width, height] = upright
          ? [DOOR_SITE * 0.8, DOOR_SITE]
          : [DOOR_SITE, DOOR_SITE * 0.8]
        return (
          <Place
            key={id}
            id={id}
            x={x}
            y={y}
            width={width}
            height={height}
            about={{ name: `The wall between ${a} and ${b}` }}
          />
        )
      })}
    </>
  )
}
