import type { Frame } from '../../../engine/state.ts'
import { holdingBack } from '../order-kinds.ts'
import { activationOf, deed, spendSteps, stepsLeft, stopMoving } from '../phases/activation.ts'
import { rulesOf } from '../scenario.ts'
import {
  type GameState,
  SEATS,
  type Tile,
  type TileId,
  type Warrior,
  type WarriorId,
} from '../state.ts'
import { decision, type GameChoice, type GameTurn, step } from '../steps.ts'
import {
  findWarrior,
  hasRoom,
  headcount,
  isTrog,
  nameOf,
  rivalOf,
  teamOf,
  warriorById,
  warriorsOn,
} from '../warriors/roster.ts'
import { hasTalent } from '../warriors/stats.ts'
import { enter, isEventful } from './entering.ts'
import { actsAs, adjacentTiles, placeOf, tileById, tileName, tileOf } from './map.ts'
import { isCarrier, tokensOfKind } from './tokens.ts'

export interface Departure {
  /** Blocking keeps it there. */
  blocked: boolean
  /** An Impressive enemy who may refuse to let it go. */
  holder: Warrior | undefined
}

const FREE: Departure = { blocked: false, holder: undefined }

/** What stands in the way of leaving a tile that the warrior is on, or is passing through. */
export function departure(state: GameState, warrior: Warrior, tile: Tile): Departure {
  const team = teamOf(warrior)
  if (headcount(state, tile.id, rivalOf(team)) === 0) return FREE
  const enemies = warriorsOn(state, tile.id, rivalOf(team))
  const impressive = enemies.find((enemy) => hasTalent(state, enemy, 'impressive'))
  const elusive = hasTalent(state, warrior, 'elusive')
  const allies = headcount(state, tile.id, team) + (warrior.tile === tile.id ? 0 : 1)
  return {
    blocked: allies < enemies.length && (!elusive || impressive !== undefined),
    holder: elusive ? undefined : impressive,
  }
}

export function mayEnter(state: GameState, warrior: Warrior, tile: Tile, from: Tile): boolean {
  return (
    hasRoom(state, tile, teamOf(warrior)) &&
    (rulesOf(state).mayEnter?.(state, warrior, tile, from) ?? true)
  )
}

export function hasHole(state: GameState, tile: Tile): boolean {
  return (
    actsAs(state, tile, 'hole') ||
    state.tokens.some((token) => token.kind === 'hole' && token.tile === tile.id)
  )
}

function holesFrom(state: GameState, warrior: Warrior, tile: Tile): Tile[] {
  if (!isTrog(warrior) || !hasHole(state, tile)) return []
  if (rulesOf(state).mayUseHoles?.(state, warrior) === false) return []
  return state.tiles.filter((other) => hasHole(state, other))
}

type Means = 'foot' | 'hole' | 'teleport'

interface Route {
  to: Tile
  path: TileId[]
  means: Means
  holder: Warrior | undefined
  eventful: boolean
}

function teleportMarks(state: GameState, warrior: Warrior): Tile[] {
  const marks = teamOf(warrior) === 'demon' ? tokensOfKind(state, 'teleport') : []
  if (marks.length === 0 || isCarrier(state, warrior)) return []
  return marks.map((mark) => tileOf(state, mark))
}

/** A shortest way to each tile in reach. None leads on past a tile where something may happen. */
function routesOf(state: GameState, warrior: Warrior, steps: number): Route[] {
  const start = tileOf(state, warrior)
  const routes: Route[] = [
    { to: start, path: [], means: 'foot', holder: undefined, eventful: false },
  ]
  const limit = actsAs(state, start, 'flooded') ? 1 : steps
  const marks = teleportMarks(state, warrior)

  function extend(route: Route, tiles: readonly Tile[], means: Means, holder?: Warrior): void {
    for (const to of tiles) {
      if (routes.some((known) => known.to === to)) continue
      if (!mayEnter(state, warrior, to, route.to)) continue
      routes.push({
        to,
        path: [...route.path, to.id],
        means: route.means === 'teleport' || means === 'foot' ? route.means : means,
        holder,
        eventful: isEventful(state, warrior, to),
      })
    }
  }

  for (const route of routes) {
    const underWay = route.path.length > 0
    if (route.path.length >= limit || route.eventful || route.holder) continue
    if (underWay && actsAs(state, route.to, 'flooded')) continue
    const { blocked, holder } = departure(state, warrior, route.to)
    extend(route, holesFrom(state, warrior, route.to), 'hole')
    if (holder && (underWay || activationOf(state, warrior)?.held)) continue
    if (!blocked) {
      extend(route, adjacentTiles(state, route.to), 'foot', holder)
      extend(route, rulesOf(state).shortcuts?.(state, warrior, route.to) ?? [], 'foot', holder)
    }
    extend(route, marks, 'teleport', holder)
  }
  return routes.slice(1)
}

/** Pays for one step off the warrior's tile. */
export function payStep(turn: GameTurn, warrior: Warrior): void {
  const { state } = turn
  spendSteps(state, warrior, 1)
  if (actsAs(state, tileOf(state, warrior), 'flooded')) stopMoving(state, warrior)
}

const VERBS: Record<Means, string> = {
  foot: 'moves',
  hole: 'goes by a hole',
  teleport: 'teleports',
}

const walk = step<{ warrior: WarriorId; path: TileId[]; means: Means }>(
  'walk',
  (turn, { warrior: id, path, means }) => {
    const { state } = turn
    const warrior = findWarrior(state, id)
    const end = path.at(-1)
    if (!warrior || !end) return
    turn.log(`${nameOf(warrior)} ${VERBS[means]} to ${tileName(tileById(state, end))}.`, {
      piece: id,
      place: placeOf(end),
      path: path.map(placeOf),
    })
    if (means !== 'foot') turn.saw(`move/${means}`)
    if (means === 'teleport') state.tokens = state.tokens.filter(({ kind }) => kind !== 'teleport')
    for (const tile of path) {
      payStep(turn, warrior)
      enter(turn, warrior, tileById(state, tile), 'moved')
      if (activationOf(state, warrior)?.stopped !== false) break
    }
  },
)

interface Attempt {
  warrior: WarriorId
  holder: WarriorId
  leaving: Frame
}

const holdBack = decision<Attempt>('hold-back', {
  seat: (state, { holder }) => SEATS[teamOf(warriorById(state, holder))],
  ask: (state, { warrior, holder }) =>
    `${nameOf(warriorById(state, warrior))} tries to leave. Does ${nameOf(warriorById(state, holder))} allow it?`,
  topic: 'talent/impressive',
  final: true,
  order: {
    kind: holdingBack,
    decide: (policy, { state, data }) =>
      policy === 'always' || (policy === 'healthy' && warriorById(state, data.holder).health > 1)
        ? 'stop'
        : 'allow',
  },
  choices: (state, { warrior, holder, leaving }) => [
    {
      id: 'stop',
      label: `${nameOf(warriorById(state, holder))} bars the way`,
      piece: holder,
      target: warrior,
      run: (turn) => {
        turn.saw('talent/impressive')
        if (state.activation) state.activation.held = true
      },
    },
    { id: 'allow', label: 'Allow it', pass: true, run: (turn) => turn.next(leaving) },
  ],
})

/** The step that takes a warrior off its tile, behind the consent of an Impressive enemy. */
export function ifAllowed(warrior: Warrior, holder: Warrior | undefined, leaving: Frame): Frame {
  return holder ? holdBack({ warrior: warrior.id, holder: holder.id, leaving }) : leaving
}

export function holderWarning(holder: Warrior | undefined): { odds?: string } {
  return holder ? { odds: `${nameOf(holder)} is Impressive, and can simply refuse` } : {}
}

export function moveChoices(state: GameState, warrior: Warrior): GameChoice[] {
  const steps = stepsLeft(state, warrior)
  if (steps === 0 || tileOf(state, warrior).offMap) return []
  const name = nameOf(warrior)
  return routesOf(state, warrior, steps).map(({ to, path, means, holder, eventful }) =>
    deed(
      warrior,
      {
        id: `${warrior.id}-to-${to.id}`,
        label: `${name} ${holder ? 'tries to get' : VERBS[means]} to ${tileName(to)}`,
        place: placeOf(to.id),
        quiet: holder === undefined,
        final: eventful || holder !== undefined,
        ...holderWarning(holder),
      },
      { type: 'move', warrior, to, cost: path.length, held: holder !== undefined },
      (turn) => turn.next(ifAllowed(warrior, holder, walk({ warrior: warrior.id, path, means }))),
    ),
  )
}
