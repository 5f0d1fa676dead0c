import type { VNode } from 'preact'
import type {
  MarkerView,
  Side,
  TileView,
  View,
} from '../../../worker/games/helden-in-der-unterwelt/view.ts'
import { usePlay } from '../kit/board.ts'
import { boxAround, huddle, type Point } from '../kit/geometry.ts'
import { BoardMap } from '../kit/map.tsx'
import { Lamp } from '../kit/materials.tsx'
import { Emblem, Piece } from '../kit/piece.tsx'
import { Place } from '../kit/place.tsx'
import { aboutDamned, aboutHero, aboutItem, aboutMarker, aboutTile } from './abouts.ts'
import { EDGE_COLOURS, HERO_ART, ICONS, RANK_COLOURS, SKILL_ART } from './art.ts'
import { Cavern, SIDES, TILE } from './cavern.tsx'
import { ITEM_ICONS } from './item-icons.ts'
import { MARKER_ICONS } from './marker-icons.ts'

const PIECE = 44
/** More letters than this would reach the next tile. */
const LONG_NAME = 13
const EXITS: Record<Side, Point & { id: string }> = {
  N: { id: 'north', x: 0, y: -1 },
  E: { id: 'east', x: 1, y: 0 },
  S: { id: 'south', x: 0, y: 1 },
  W: { id: 'west', x: -1, y: 0 },
}

function middleOf({ x, y }: Point, right = 0, down = 0): Point {
  return { x: x * TILE + right, y: -y * TILE + down }
}

function Tile({ tile, awaited }: { tile: TileView; awaited: boolean }): VNode {
  const { id, name, german, passageway, notable, arrow } = tile
  const { preview } = usePlay()
  const openings = (preview?.place === id && preview.variant) || tile.openings
  return (
    <Place id={id} {...middleOf(tile)} width={TILE} about={aboutTile(tile)}>
      <Cavern id={id} openings={openings} passageway={passageway} paved={notable} />
      {arrow && <path d="M-56-60l5 10h-10z" fill="#b9a98c" />}
      {notable && (
        <Emblem
          icon={awaited ? ICONS.scroll : ICONS.temple}
          x={53}
          y={-53}
          size={17}
          fill={awaited ? '#8fbcff' : '#e6c678'}
        />
      )}
      {!passageway && (
        <text
          class={name.length > LONG_NAME ? 'cavern-name long' : 'cavern-name'}
          y={german === name ? 50 : 43}
        >
          {name}
          {german !== name && (
            <tspan x={0} dy={11}>
              {german}
            </tspan>
          )}
        </text>
      )}
    </Place>
  )
}

function Token({ marker }: { marker: MarkerView }): VNode | null {
  const [skill, another] = marker.test?.skills ?? []
  if (!skill || another) return null
  return (
    <g transform="translate(-15 -14)">
      <circle r={7.5} fill={SKILL_ART[skill].colour} stroke="#000" />
      <Emblem icon={SKILL_ART[skill].icon} size={11} />
    </g>
  )
}

function TileMarker({ tile, crowded }: { tile: TileView; crowded: boolean }): VNode {
  const { marker, faceDown } = tile
  const about = marker ? aboutMarker(marker) : { name: 'Face-down marker', topics: ['markers'] }
  return (
    <Piece
      on={tile.id}
      {...middleOf(tile, crowded ? -26 : 0, -6)}
      size={PIECE}
      shape={marker?.test ? 'spiked' : 'square'}
      icon={marker ? MARKER_ICONS[marker.id] : ICONS.unknown}
      colour={marker ? EDGE_COLOURS[marker.edge] : '#3a2c24'}
      badge={marker?.test?.modifier ?? tile.usesLeft ?? undefined}
      spent={faceDown && marker !== null}
      about={{
        ...about,
        note: faceDown && marker ? 'Face down, but seen in your Mirror.' : undefined,
      }}
    >
      {marker && <Token marker={marker} />}
    </Piece>
  )
}

function Litter({ tile, view }: { tile: TileView; view: View }): VNode {
  const gods = view.godsAtHome.filter((god) => god.destination?.id === tile.id)
  const things = [
    ...[...gods, ...tile.tasks].map((task) => ({
      icon: MARKER_ICONS[task.id],
      colour: EDGE_COLOURS.blue,
      about: aboutMarker(task),
    })),
    ...tile.items.map((item) => ({
      icon: ITEM_ICONS[item.id],
      colour: RANK_COLOURS[item.rank],
      about: aboutItem(item),
    })),
  ]
  const spacing = Math.min(26, 84 / things.length)
  return (
    <g>
      {things.map((thing, index) => (
        <Piece
          key={index}
          on={tile.id}
          {...huddle(middleOf(tile, 0, -44), index, things.length, spacing, things.length)}
          size={26}
          shape="square"
          {...thing}
        />
      ))}
    </g>
  )
}

/** Tunnels that fade into rock where no tile lies yet, to show where the map can still grow. */
function Mouths({ tiles }: { tiles: TileView[] }): VNode {
  return (
    <g>
      <linearGradient id="mouth" x2={0} y2={1}>
        <stop offset={0} stop-color="#5b4f45" stop-opacity={0} />
        <stop offset={1} stop-color="#5b4f45" />
      </linearGradient>
      {tiles.flatMap((tile) => {
        const { x, y } = middleOf(tile)
        return SIDES.map(
          (side, quarters) =>
            tile.openings.includes(side) && (
              <path
                key={`${tile.id}-${side}`}
                d={`M-17 ${-TILE / 2}l-4-34h42l-4 34z`}
                transform={`translate(${x} ${y}) rotate(${quarters * 90})`}
                fill="url(#mouth)"
              />
            ),
        )
      })}
    </g>
  )
}

/** The dark beyond each exit that may be explored now. */
function Frontier({ from }: { from: TileView }): VNode {
  const { sources, targets } = usePlay().selection
  const open = Object.values(EXITS).filter(({ id }) => sources.has(id) || targets.has(id))
  return (
    <g>
      {open.map(({ id, x, y }) => (
        <Place
          key={id}
          id={id}
          {...middleOf(from, x * TILE * 0.78, y * TILE * 0.78)}
          width={TILE / 2}
          about={{ name: `Explore ${id}`, topics: ['exploring'] }}
        >
          <Emblem icon={ICONS.unknown} size={28} fill="#e6c678" />
        </Place>
      ))}
    </g>
  )
}

export function Underworld({ view }: { view: View }): VNode {
  const { tiles, damned } = view
  // Those who may yet be picked wait by the Styx, where all five can be seen at once.
  const heroes = [...view.heroes, ...view.unpicked]
  const active = heroes.find((hero) => hero.seat === view.active)
  const here = tiles.find((tile) => tile.id === active?.at)
  const chaos = damned.arrived ? tiles.find((tile) => tile.id === 'chaos') : undefined
  const isCrowded = (tile: TileView): boolean => heroes.some((hero) => hero.at === tile.id)
  const isMarked = (tile: TileView): boolean => tile.faceDown || tile.marker !== null
  const home = middleOf(here ?? { x: 0, y: 0 })
  const figures = tiles.flatMap((tile) => {
    const company = heroes.filter((hero) => hero.at === tile.id)
    const shares = isMarked(tile) || tile === chaos
    const centre = middleOf(tile, shares ? 24 : 0, -6)
    const spacing = shares && company.length > 2 ? 30 : 42
    const columns = shares && company.length < 3 ? 1 : Math.max(2, company.length - 2)
    return company.map((hero, index) => ({
      hero,
      at: huddle(centre, index, company.length, spacing, columns),
    }))
  })
  return (
    <BoardMap
      label="The underworld"
      bounds={boxAround(
        tiles.map((tile) => middleOf(tile)),
        TILE * 1.1,
      )}
      unit={PIECE}
      home={home}
      inSight={[home]}
    >
      <rect {...boxAround([], TILE * 30)} fill="url(#rock)" opacity={0.4} />
      <Mouths tiles={tiles} />
      {tiles.map((tile) => (
        <Tile
          key={tile.id}
          tile={tile}
          awaited={active?.tasks.some((task) => task.destination?.id === tile.id) ?? false}
        />
      ))}
      <Lamp {...home} radius={TILE} />
      {here && <Frontier from={here} />}
      {tiles.map((tile) => (
        <g key={tile.id}>
          <Litter tile={tile} view={view} />
          {isMarked(tile) && <TileMarker tile={tile} crowded={isCrowded(tile)} />}
        </g>
      ))}
      {chaos && (
        <Piece
          on="chaos"
          {...middleOf(chaos, isCrowded(chaos) ? -28 : 0, -6)}
          size={58}
          shape="spiked"
          icon={ICONS.damned}
          colour="#1a1020"
          badge={damned.lives ?? damned.cubes}
          about={aboutDamned(view)}
        />
      )}
      {figures.map(({ hero, at }) => (
        <Piece
          key={hero.id}
          id={hero.id}
          on={hero.at}
          {...at}
          size={PIECE}
          {...HERO_ART[hero.id]}
          health={{ left: hero.life, of: hero.fullLife }}
          spent={hero.held}
          about={aboutHero(hero)}
        />
      ))}
    </BoardMap>
  )
}
