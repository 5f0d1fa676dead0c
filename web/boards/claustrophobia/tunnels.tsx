import bootPrints from 'icon:boot-prints'
import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import type {
  ClaustrophobiaView,
  OpeningView,
  PlacingView,
  TileView,
} from '../../../worker/games/claustrophobia/view.ts'
import { usePlay } from '../kit/board.ts'
import { boxAround } from '../kit/geometry.ts'
import { BoardMap } from '../kit/map.tsx'
import { Lamp } from '../kit/materials.tsx'
import { Emblem } from '../kit/piece.tsx'
import { Place } from '../kit/place.tsx'
import { aboutOf, aboutTile } from './abouts.ts'
import { Figures } from './figures.tsx'
import { FIGURE, HALF, MOUTH, middleOf, QUARTERS, TILE, towards } from './ground-plan.ts'
import { TileArt } from './tile-art.tsx'

const STUB = 52

const UNEXPLORED = {
  name: 'Unexplored opening',
  note: 'Nobody knows yet what lies this way. Exploring it lays a new tile.',
  topics: ['rule/exploring', 'rule/spawning'],
}
const DARK = {
  name: 'Opening into the dark',
  note: 'No tile can be laid here, so nobody can explore it. Monsters can still appear by it.',
  topics: ['rule/spawning'],
}
const CLOSED = { name: 'Closed opening', note: 'Nobody can pass while it is shut.' }

function Tile({ tile }: { tile: TileView }): VNode {
  const { id, kind, openings, number, faceDown, name } = tile
  // The full name of a face-down tile that the viewer knows would run over its neighbour's.
  const caption = faceDown ? `Face down ${number}` : name
  const art = useMemo(
    () => <TileArt kind={kind} openings={openings} seed={number} />,
    [kind, openings, number],
  )
  return (
    <Place id={id} {...middleOf(tile)} width={TILE} about={aboutTile(tile)}>
      <g class="tile" opacity={faceDown && kind ? 0.45 : 1}>
        {art}
      </g>
      <text class="tile-name" x={12 - HALF} y={21 - HALF}>
        {tile.spent ? `${name} (used)` : caption}
      </text>
    </Place>
  )
}

function Opening({ opening, tile }: { opening: OpeningView; tile: TileView }): VNode {
  const { id, side, state } = opening
  const turn = `rotate(${QUARTERS[side] * 90})`
  if (state === 'closed') {
    return (
      <Place id={id} {...towards(tile, side, { x: 0, y: -HALF })} width={FIGURE} about={CLOSED}>
        <g transform={turn}>
          <rect x={-30} y={-8} width={60} height={16} rx={3} fill="#8b8173" stroke="#17120d" />
          <path d="M-30 0h60M-15-8v8M15-8v8M0 0v8" stroke="#17120d" />
        </g>
      </Place>
    )
  }
  const middle = towards(tile, side, { x: 0, y: -HALF - STUB / 2 })
  return (
    <Place id={id} {...middle} width={STUB} about={state === 'dark' ? DARK : UNEXPLORED}>
      <g transform={turn}>
        <rect x={-MOUTH} y={-STUB / 2} width={MOUTH * 2} height={STUB} fill="url(#into-the-dark)" />
        {state === 'unexplored' && (
          <Emblem icon={bootPrints} size={22} y={6} fill="#e9d9b8" opacity={0.4} />
        )}
      </g>
    </Place>
  )
}

/** The tile that waits to be turned, shown the way that the player is pointing at. */
function Placing({ placing }: { placing: PlacingView }): VNode {
  const wanted = usePlay().preview?.variant
  const openings = placing.rotations.find((way) => way === wanted) ?? placing.rotations[0] ?? ''
  return (
    <Place id="placing" {...middleOf(placing)} width={TILE} about={aboutOf(placing)}>
      <g opacity={0.7}>
        <TileArt kind={placing.kind} openings={openings} />
      </g>
    </Place>
  )
}

export function Tunnels({ view }: { view: ClaustrophobiaView }): VNode {
  const { tiles, openings, warriors, placing } = view
  const humans = warriors.filter(({ team }) => team === 'human')
  const tileOf = (id?: string): TileView | undefined => tiles.find((tile) => tile.id === id)
  const lead = warriors.find(({ id }) => id === view.active) ?? humans[0]
  const home = middleOf(placing ?? tileOf(lead?.tile) ?? { x: 0, y: 0 })
  const bounds = boxAround([...tiles, ...(placing ? [placing] : [])].map(middleOf), TILE)
  return (
    <BoardMap label="The tunnels" bounds={bounds} unit={FIGURE} home={home}>
      <linearGradient id="into-the-dark" x2={0} y2={1}>
        <stop offset={0} stop-color="#6d5f4c" stop-opacity={0} />
        <stop offset={1} stop-color="#6d5f4c" stop-opacity={0.9} />
      </linearGradient>
      <rect {...boxAround([], TILE * 30)} fill="url(#rock)" opacity={0.4} />
      {tiles.map((tile) => (
        <Tile key={tile.id} tile={tile} />
      ))}
      {openings.map((opening) => {
        const tile = tileOf(opening.tile)
        return tile && <Opening key={opening.id} opening={opening} tile={tile} />
      })}
      {placing && <Placing placing={placing} />}
      {tiles
        .filter(({ id }) => humans.some(({ tile }) => tile === id))
        .map((tile) => (
          <Lamp key={tile.id} {...middleOf(tile)} radius={TILE * 0.95} />
        ))}
      <Figures view={view} />
    </BoardMap>
  )
}
