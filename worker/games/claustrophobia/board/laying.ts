import { type Cell, sameCell } from '../../../engine/geometry/grid.ts'
import {
  beyond,
  type Openings,
  openSides,
  opposite,
  rotations,
  SIDE_NAMES,
  tileAt,
} from '../../../engine/geometry/tiles.ts'
import type { OrderKind } from '../../../engine/orders.ts'
import { listed } from '../../../engine/phrases.ts'
import { sum } from '../../../engine/piles.ts'
import { bestBy } from '../../../engine/preference.ts'
import { present, type Seat } from '../../../engine/state.ts'
import type { Decision, StepMaker } from '../../../engine/steps.ts'
import { cardName, kindOf, SHAPES, shapeOf, TILES } from '../data/tiles.ts'
import { diggingHoles, turningDemonTiles, turningHumanTiles } from '../order-kinds.ts'
import { rulesOf } from '../scenario.ts'
import {
  DEMON_SEAT,
  type GameState,
  HUMAN_SEAT,
  type Laying,
  SEATS,
  type Tile,
  type TileId,
} from '../state.ts'
import { decision, type GameTurn, type Intent, rated, step } from '../steps.ts'
import { findWarrior, headcount, humans, nameOf, rivalOf, teamOf } from '../warriors/roster.ts'
import { addTile, furnish } from './building.ts'
import { enter } from './entering.ts'
import { explorerOf } from './exploring.ts'
import {
  actsAs,
  cellBeyond,
  cellsApart,
  placeOf,
  revealedTiles,
  tileById,
  tileName,
  tileOf,
  unexploredOpenings,
} from './map.ts'
import { hasHole } from './movement.ts'
import { addToken } from './tokens.ts'
import { followTrail } from './trail.ts'

export function layingOf(state: GameState): Laying {
  return present(state.laying, 'exploration')
}

export function cellOf(state: GameState, { from, side }: Laying): Cell {
  return beyond(tileById(state, from), side)
}

/** The empty cells onto which the tile would open, if it were laid so. */
export function cellsOpened(state: GameState, laying: Laying, openings: Openings): Cell[] {
  const cell = cellOf(state, laying)
  const onMap = state.tiles.filter((tile) => !tile.offMap)
  return openSides(openings)
    .map((side) => beyond(cell, side))
    .filter((next) => !tileAt(onMap, next))
}

/** How many unexplored openings the board would have, if the tile were laid so. */
export function openingsLeft(state: GameState, laying: Laying, openings: Openings): number {
  return openingsElsewhere(state, laying) + cellsOpened(state, laying, openings).length
}

function openingsElsewhere(state: GameState, laying: Laying): number {
  const cell = cellOf(state, laying)
  return unexploredOpenings(state).filter((old) => !sameCell(cellBeyond(state, old), cell)).length
}

function joiningRotations({ card, side }: Laying): Openings[] {
  return rotations(SHAPES[shapeOf(present(card, 'drawn tile'))].openings, opposite(side))
}

export function fittingRotations(state: GameState, laying: Laying): Openings[] {
  const mayBeDeadEnd = laying.goal || openingsElsewhere(state, laying) > 0
  return joiningRotations(laying).filter((openings) => {
    const usual = mayBeDeadEnd || cellsOpened(state, laying, openings).length > 0
    return rulesOf(state).fits?.(state, laying, openings, usual) ?? usual
  })
}

/** A crossing that stands in for another tile is laid whether it fits or not. */
export function legalRotations(state: GameState, laying: Laying): Openings[] {
  const fitting = fittingRotations(state, laying)
  return fitting.length > 0 ? fitting : joiningRotations(laying)
}

/** The tiles that may take a hole token or the Teleport mark. */
export function markableTiles(state: GameState): Tile[] {
  return revealedTiles(state).filter((tile) => rulesOf(state).mayMark?.(state, tile) ?? true)
}

function holeSites(state: GameState): Tile[] {
  return markableTiles(state).filter((tile) => !hasHole(state, tile))
}

const placeHole = decision('place-hole', {
  seat: () => DEMON_SEAT,
  ask: () => 'Where does the hole lead?',
  topic: 'tile/hole',
  final: true,
  order: {
    kind: diggingHoles,
    decide: (policy, { state }) => {
      const crowd = (tile: Tile): number =>
        headcount(state, tile.id, policy === 'humans' ? 'human' : 'demon')
      return `hole-${bestBy(holeSites(state), crowd, (tile) => tile.id)?.id}`
    },
  },
  choices: (state) =>
    holeSites(state).map((tile) => ({
      id: `hole-${tile.id}`,
      label: `A hole opens in ${tileName(tile)}`,
      place: placeOf(tile.id),
      run: () => {
        addToken(state, 'hole', tile.id)
      },
    })),
})

const stepIn = step<{ tile: TileId }>('step-in', (turn, { tile }) => {
  const { state } = turn
  const explorer = findWarrior(state, layingOf(state).warrior)
  state.laying = null
  if (explorer) enter(turn, explorer, tileById(state, tile), 'explored')
})

function discover(turn: GameTurn, tile: Tile): void {
  const { state } = turn
  const laying = layingOf(state)
  laying.card = null
  turn.log(
    `${nameOf(explorerOf(state))} explores ${SIDE_NAMES[laying.side]} and finds ${tileName(tile)}.`,
    {
      piece: laying.warrior,
      place: placeOf(tile.id),
      path: [placeOf(tile.id)],
      topic: `tile/${tile.kind}`,
    },
  )
  followTrail(turn, tile, laying)
  rulesOf(state).onLaid?.(turn, tile, laying)
  if (actsAs(state, tile, 'hole') && holeSites(state).length > 0) turn.next(placeHole())
  turn.next(stepIn({ tile: tile.id }))
}

export function revealTile(turn: GameTurn, tile: Tile): void {
  delete tile.faceDown
  furnish(turn.state, tile)
  discover(turn, tile)
}

function lay(turn: GameTurn, openings: Openings): void {
  const { state } = turn
  const laying = layingOf(state)
  const kind = kindOf(present(laying.card, 'drawn tile'))
  discover(turn, addTile(state, { kind, ...cellOf(state, laying), openings }))
}

function rotationId(openings: Openings): string {
  return `lay-${openings.toLowerCase()}`
}

function advice(state: GameState, openings: Openings): number {
  return rulesOf(state).guide.rotation?.(state, layingOf(state), openings) ?? 0
}

function orienterOf(state: GameState): Seat {
  const laying = layingOf(state)
  const usual = laying.picker ?? SEATS[rivalOf(teamOf(explorerOf(state)))]
  return rulesOf(state).orienter?.(state, laying, usual) ?? usual
}

const turning: Decision<GameState, Intent, void> = {
  seat: orienterOf,
  ask: (state) => `Which way does ${cardName(present(layingOf(state).card, 'tile'))} face?`,
  topic: 'rule/exploring',
  lesson:
    'A newly drawn tile must join the opening that was explored, but may be turned any way that ' +
    'does. Openings that lead nowhere yet are where the map can grow and where monsters appear.',
  final: true,
  choices: (state) => {
    const laying = layingOf(state)
    const { name } = TILES[kindOf(present(laying.card, 'tile'))]
    return legalRotations(state, laying).map((openings) => {
      const opened = cellsOpened(state, laying, openings)
      const outwards = sum(opened.map((cell) => cellsApart(cell, tileById(state, 1))))
      return {
        id: rotationId(openings),
        label: `Lay the ${name} open to the ${listed(openSides(openings).map((side) => SIDE_NAMES[side]))}`,
        place: 'placing',
        variant: openings,
        intent: rated(1000 * advice(state, openings) + 100 * opened.length + outwards),
        run: (turn) => lay(turn, openings),
      }
    })
  },
}

function turnedByOrder(
  name: string,
  kind: OrderKind,
  anchors: (state: GameState) => Cell[],
): StepMaker<void> {
  return decision(name, {
    ...turning,
    order: {
      kind,
      decide: (policy, { state }) => {
        const laying = layingOf(state)
        const opened = (openings: Openings): Cell[] => cellsOpened(state, laying, openings)
        const gap = (cell: Cell): number =>
          Math.min(...anchors(state).map((at) => cellsApart(cell, at)))
        const spread = (openings: Openings): number => sum(opened(openings).map(gap))
        const best = bestBy(
          legalRotations(state, laying),
          (openings) => advice(state, openings),
          (openings) => (policy === 'narrow' ? -1 : 1) * opened(openings).length,
          (openings) => (policy === 'away' ? 1 : -1) * spread(openings),
        )
        return rotationId(present(best, 'rotation'))
      },
    },
  })
}

const turnOwnTile = decision('turn-own-tile', turning)
const turnHumanTile = turnedByOrder('turn-human-tile', turningHumanTiles, (state) => [
  tileById(state, 1),
])
const turnDemonTile = turnedByOrder('turn-demon-tile', turningDemonTiles, (state) =>
  humans(state).map((human) => tileOf(state, human)),
)

export const orient = step('orient', (turn) => {
  const { state } = turn
  const seat = orienterOf(state)
  if (seat === SEATS[teamOf(explorerOf(state))]) turn.next(turnOwnTile())
  else turn.next(seat === HUMAN_SEAT ? turnDemonTile() : turnHumanTile())
})
