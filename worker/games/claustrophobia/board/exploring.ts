import { beyond, SIDE_NAMES, SIDES, type Side } from '../../../engine/geometry/tiles.ts'
import { removeFrom } from '../../../engine/piles.ts'
import { present } from '../../../engine/state.ts'
import { fireArmed } from '../cards/hands.ts'
import { cardName, kindOf, type TileCard } from '../data/tiles.ts'
import { activationOf, deed, stepsLeft } from '../phases/activation.ts'
import { rulesOf } from '../scenario.ts'
import {
  DEMON_SEAT,
  type GameState,
  HUMAN_SEAT,
  type Laying,
  type Tile,
  type Warrior,
  type WarriorId,
} from '../state.ts'
import { type GameChoice, type GameTurn, step } from '../steps.ts'
import { findWarrior, isHuman, nameOf, warriorById } from '../warriors/roster.ts'
import { fittingRotations, layingOf, orient, revealTile } from './laying.ts'
import { joined, openingPlace, placeOf, tileOf, touching, unexploredSides } from './map.ts'
import { departure, holderWarning, ifAllowed, payStep } from './movement.ts'
import { lookAtTiles } from './picking.ts'
import { isOnTrail } from './trail.ts'

const CROSSING: TileCard = 'plain-X'

function pileFor(state: GameState, tile: Tile, side: Side): string | null {
  const rules = rulesOf(state)
  return rules.pileFor ? rules.pileFor(state, beyond(tile, side)) : 'main'
}

function hasTiles(state: GameState, pile: string | null): boolean {
  if (pile === null) return false
  return (state.piles[pile]?.length ?? 0) > 0 || (pile === 'main' && state.discards.length > 0)
}

/** The sides of a tile through which there is something left to discover, by anyone. */
export function discoverableSides(state: GameState, tile: Tile): Side[] {
  if (tile.faceDown) return []
  const unexplored = unexploredSides(state, tile)
  return SIDES.filter((side) =>
    unexplored.includes(side)
      ? isOnTrail(state, tile.id, side) || hasTiles(state, pileFor(state, tile, side))
      : touching(state, tile, side)?.faceDown && joined(state, tile, side),
  )
}

/** False once the map can grow no more. It is for calling a goal impossible. */
export function canStillExplore(state: GameState): boolean {
  if (state.laying || state.trail?.at) return true
  if (state.trail) return state.tiles.some((tile) => unexploredSides(state, tile).length > 0)
  return state.tiles.some((tile) => discoverableSides(state, tile).length > 0)
}

/** The sides of its tile that the warrior could explore, given the MVT and the freedom to leave. */
export function explorableSides(state: GameState, warrior: Warrior): Side[] {
  const rules = rulesOf(state)
  const usual = isHuman(warrior)
  if (!usual && !rules.mayExplore) return []
  return discoverableSides(state, tileOf(state, warrior)).filter(
    (side) => rules.mayExplore?.(state, warrior, side, usual) ?? usual,
  )
}

function layCrossing(turn: GameTurn, laying: Laying): void {
  Object.assign(laying, { card: CROSSING, goal: false, picker: null })
  turn.next(orient())
}

function anyTileFits(state: GameState, laying: Laying): boolean {
  const left = [...(state.piles[laying.pile] ?? []), ...state.discards]
  return left.some((card) => fittingRotations(state, { ...laying, card }).length > 0)
}

/** Goes on with the tile in `state.laying`, or sets it aside if it fits no way. */
export function testTile(turn: GameTurn): void {
  const { state } = turn
  const laying = layingOf(state)
  const card = present(laying.card, 'drawn tile')
  if (fittingRotations(state, laying).length > 0) {
    turn.next(orient())
    return
  }
  const rules = rulesOf(state)
  const usual = rules.needs?.includes(kindOf(card)) ? 'bury' : 'discard'
  const detail = { topic: 'rule/dead-ends' }
  const fate = rules.misfit?.(turn, laying, usual) ?? usual
  if (fate === 'bury') {
    turn.log(`${cardName(card)} cannot go here. It goes under the pile, for a crossing.`, detail)
    state.piles[laying.pile]?.push(card)
    layCrossing(turn, laying)
    return
  }
  turn.log(`${cardName(card)} cannot go here, and is discarded.`, detail)
  if (fate === 'discard') state.discards.push(card)
  Object.assign(laying, { card: null, picker: null })
  if (anyTileFits(state, laying)) turn.next(drawTile())
  else layCrossing(turn, laying)
}

function refill(turn: GameTurn, pile: string): TileCard[] {
  const { state } = turn
  if (!state.piles[pile]?.length) {
    state.piles[pile] = turn.shuffle('tiles', state.discards)
    state.discards = []
  }
  return present(state.piles[pile], 'pile')
}

const drawTile = step('draw-tile', (turn) => {
  const laying = layingOf(turn.state)
  const pile = refill(turn, laying.pile)
  if (laying.picker !== null) {
    lookAtTiles(turn)
    return
  }
  laying.card = present(pile.shift(), 'tile to draw')
  testTile(turn)
})

function layGoal(turn: GameTurn, laying: Laying, card: TileCard): void {
  Object.assign(laying, { card, goal: true })
  if (fittingRotations(turn.state, laying).length > 0) turn.next(orient())
  else layCrossing(turn, laying)
}

const explore = step<{ warrior: WarriorId; side: Side }>(
  'explore',
  (turn, { warrior: id, side }) => {
    const { state } = turn
    const warrior = findWarrior(state, id)
    if (!warrior) return
    const from = tileOf(state, warrior)
    const pile = pileFor(state, from, side) ?? 'main'
    const laying: Laying = {
      warrior: id,
      from: from.id,
      side,
      pile,
      picker: null,
      card: null,
      goal: false,
    }
    const hidden = touching(state, from, side)
    const { trail } = state
    state.laying = laying
    turn.sealed = true
    payStep(turn, warrior)
    if (hidden) {
      revealTile(turn, hidden)
    } else if (
      trail &&
      isOnTrail(state, from.id, side) &&
      (trail.value === trail.last || !hasTiles(state, pile))
    ) {
      layGoal(turn, laying, trail.goal)
    } else {
      if (isHuman(warrior)) {
        const guided = removeFrom(state.effects, 'precognition') || removeFrom(state.effects, 'map')
        if (guided) laying.picker = HUMAN_SEAT
        else fireArmed(turn, 'lost')
      }
      turn.next(drawTile())
    }
  },
)

/** The effect of Lost. */
export function misleadExplorer(state: GameState): void {
  layingOf(state).picker = DEMON_SEAT
}

export function explorerOf(state: GameState): Warrior {
  return warriorById(state, layingOf(state).warrior)
}

export function exploreChoices(state: GameState, warrior: Warrior): GameChoice[] {
  const sides = explorableSides(state, warrior)
  if (sides.length === 0 || stepsLeft(state, warrior) === 0) return []
  const tile = tileOf(state, warrior)
  const { blocked, holder } = departure(state, warrior, tile)
  if (blocked || (holder && activationOf(state, warrior)?.held)) return []
  return sides.map((side) => {
    const hidden = touching(state, tile, side)
    const trail = isOnTrail(state, tile.id, side) ? ', along the trail' : ''
    return deed(
      warrior,
      {
        id: `${warrior.id}-explore-${side.toLowerCase()}`,
        label: `${nameOf(warrior)} explores ${SIDE_NAMES[side]}${trail}`,
        place: hidden ? placeOf(hidden.id) : openingPlace({ tile: tile.id, side }),
        final: true,
        quiet: holder === undefined,
        ...holderWarning(holder),
      },
      { type: 'explore', warrior, side, held: holder !== undefined },
      (turn) => turn.next(ifAllowed(warrior, holder, explore({ warrior: warrior.id, side }))),
    )
  })
}
