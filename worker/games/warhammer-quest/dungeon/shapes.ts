import { type Cell, shifted, turnedCell } from '../../../engine/geometry/grid.ts'
import { LEFTMOST } from './squares.ts'

export type Terrain = 'floor' | 'solid' | 'chasm' | 'bridge' | 'pit' | 'rubble'

export interface Doorway {
  /** Quarter turns to the right of the way in. */
  facing: number
  /** The left and the right square, as one walks out. */
  cells: [Cell, Cell]
}

export interface Shape {
  /** From the entry outwards. The entry is always below the third and fourth columns. */
  rows: (Terrain | undefined)[][]
  cells: Cell[]
  exits: Doorway[]
}

const TERRAIN: Record<string, Terrain> = {
  '.': 'floor',
  '#': 'solid',
  '~': 'chasm',
  '=': 'bridge',
  p: 'pit',
  r: 'rubble',
}

function doorway(facing: number, x: number, y: number): Doorway {
  return { facing, cells: [{ x, y }, shifted({ x, y }, turnedCell({ x: 1, y: 0 }, facing))] }
}

function shape(rows: string[], ...exits: Doorway[]): Shape {
  const cells = rows.flatMap((row, y) =>
    [...row].flatMap((mark, column) => (mark === ' ' ? [] : [{ x: column + LEFTMOST, y }])),
  )
  return { rows: rows.map((row) => [...row].map((mark) => TERRAIN[mark])), cells, exits }
}

function hall(...rows: string[]): Shape {
  return shape(rows.map((row) => ` ${row}`))
}

const NARROW = '  ..'
const PASSAGE = Array<string>(6).fill(NARROW)

export const SHAPES = {
  ahead: shape(PASSAGE, doorway(0, 0, 5)),
  'door-left': shape(PASSAGE, doorway(3, 0, 4)),
  'door-right': shape(PASSAGE, doorway(1, 1, 5)),
  'bend-right': shape([NARROW, NARROW, '  ....', '  ....'], doorway(1, 3, 3)),
  'bend-left': shape([NARROW, NARROW, '....', '....'], doorway(3, -2, 2)),
  junction: shape([NARROW, NARROW, '......', '......'], doorway(3, -2, 2), doorway(1, 3, 3)),
  room: shape(Array<string>(4).fill(' ....'), doorway(0, 0, 3)),
  spiral: shape([NARROW, NARROW], doorway(0, 0, 1)),
  'dead-end': shape([NARROW, NARROW, '  rr'], doorway(0, 0, 2)),
  'fighting-pit': hall('....', '....', '#pp#', '#pp#', '#pp#', '#pp#', '####', '####'),
  firechasm: hall('....', '....', '~=~~', '~=~~', '....', '....', '.##.', '.##.'),
  fountain: hall('....', '....', '....', '.##.', '.##.', '....', '....', '....'),
  tomb: hall('....', '....', '....', '....', '.##.', '.##.', '.##.', '....'),
  idol: hall('....', '....', '....', '....', '....', '....', '....', '.##.'),
}

export type ShapeId = keyof typeof SHAPES

export function terrainOf(id: ShapeId, { x, y }: Cell): Terrain | undefined {
  return y < 0 || x < LEFTMOST ? undefined : SHAPES[id].rows[y]?.[x - LEFTMOST]
}

export const ENTRY: [Cell, Cell] = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
]

/** Where the party starts a level, in acting order. */
export const NEAR_END: Cell[] = [{ x: 0, y: 1 }, { x: 1, y: 1 }, ...ENTRY]

export interface DungeonCardData {
  name: string
  kind: 'corridor' | 'junction' | 'room' | 'special' | 'objective'
  copies: number
  /** The first that fits is laid. */
  shapes: ShapeId[]
}

function card(
  name: string,
  kind: DungeonCardData['kind'],
  shapes: ShapeId[],
  copies = 1,
): DungeonCardData {
  return { name, kind, copies, shapes }
}

export const DUNGEON_CARDS = {
  passageway: card('Passageway', 'corridor', ['ahead', 'door-left', 'door-right'], 6),
  stairway: card('Stairway', 'corridor', ['ahead']),
  corner: card('Corner', 'corridor', ['bend-right', 'bend-left']),
  't-junction': card('T-junction', 'junction', ['junction'], 3),
  'guard-room': card('Guard Room', 'room', ['room']),
  'torture-chamber': card('Torture Chamber', 'room', ['room']),
  'dungeon-cell': card('Dungeon Cell', 'room', ['room']),
  'well-of-doom': card('Well of Doom', 'room', ['room']),
  'circle-of-power': card('Circle of Power', 'room', ['room']),
  'monsters-lair': card("Monsters' Lair", 'room', ['room']),
  'into-the-dark': card('Into the Dark', 'special', ['spiral']),
  'dead-end': card('Dead End', 'special', ['dead-end']),
  'fighting-pit': card('Fighting Pit', 'objective', ['fighting-pit']),
  firechasm: card('Firechasm', 'objective', ['firechasm']),
  'fountain-of-light': card('Fountain of Light', 'objective', ['fountain']),
  'tomb-chamber': card('Tomb Chamber', 'objective', ['tomb']),
  'idol-chamber': card('Idol Chamber', 'objective', ['idol']),
}

export type DungeonCard = keyof typeof DUNGEON_CARDS

export const DUNGEON_CARD_IDS = Object.keys(DUNGEON_CARDS) as DungeonCard[]

export function isObjective(id: DungeonCard): boolean {
  return DUNGEON_CARDS[id].kind === 'objective'
}
