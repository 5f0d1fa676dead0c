import { orderKind } from '../../../../engine/orders.ts'
import { sum } from '../../../../engine/piles.ts'
import { bestBy } from '../../../../engine/preference.ts'
import { present } from '../../../../engine/state.ts'
import {
  adjacentTiles,
  distanceAt,
  distancesFrom,
  placeOf,
  tileName,
  tileOf,
  tilesOfKind,
} from '../../board/map.ts'
import { dropToken, giveToken, tokensOfKind } from '../../board/tokens.ts'
import { type Action, stepsLeft, stopMoving } from '../../phases/activation.ts'
import { type GameState, HUMAN_SEAT, type Tile, type Token, type Warrior } from '../../state.ts'
import { type GameChoice, type GameTurn, rated, stepsWith } from '../../steps.ts'
import {
  findWarrior,
  headcount,
  humans,
  intactLines,
  isExhausted,
  nameOf,
  rankOf,
  warriorsOn,
} from '../../warriors/roster.ts'
import { lineOf } from '../../warriors/stats.ts'

export const CAGE = 'animal-experimentation/cage'
export const BREAK_OUT = 'animal-experimentation/break-out'
export const RECOVERY = 'animal-experimentation/recovery'
export const SUCCEEDS_ON = 5

export interface Own {
  /** The baby is in the cage, whether or not anyone carries it. */
  caged: boolean
}

const { step, decision } = stepsWith<Own>()

export function cageOf(state: GameState): Token {
  return present(tokensOfKind(state, 'cage')[0], 'cage')
}

/** There is none until the Lair is found. */
export function babyOf(state: GameState): Token | undefined {
  return tokensOfKind(state, 'baby')[0]
}

export function bearerOf(state: GameState): Warrior | undefined {
  return findWarrior(state, tokensOfKind(state, 'cage')[0]?.carrier)
}

/** The baby is caged and away from home. */
export function isCrying(state: GameState<Own>): boolean {
  return state.own.caged && tileOf(state, cageOf(state)).kind !== 'lair'
}

export function capturesOn(state: GameState<Own>, warrior: Warrior, tile: Tile): boolean {
  const atHome = tile.kind === 'lair' && !state.own.caged && babyOf(state)?.tile === tile.id
  return atHome && bearerOf(state) === warrior
}

function giveCage(state: GameState<Own>, human: Warrior): void {
  giveToken(cageOf(state), human)
  if (state.own.caged) giveToken(present(babyOf(state), 'baby'), human)
}

export function capture(turn: GameTurn<Own>, bearer: Warrior): void {
  turn.state.own.caged = true
  giveCage(turn.state, bearer)
  stopMoving(turn.state, bearer)
  turn.log(`${nameOf(bearer)} shuts the baby in the cage.`, { piece: bearer.id, topic: CAGE })
}

/** How far the Humans on the baby's tile outweigh its kin, or null if it has none there. */
function humanEdge(state: GameState, baby: Token): number | null {
  const kin = warriorsOn(state, baby.tile, 'demon')
  if (kin.length === 0) return null
  const weight = sum(kin.map((warrior) => (rankOf(warrior) === 'demon' ? 2 : 1)))
  return headcount(state, baby.tile, 'human') - weight
}

function tryFor(turn: GameTurn, what: string, modifier: number, topic: string): boolean {
  const die = turn.die()
  const succeeds = die + modifier >= SUCCEEDS_ON
  const total = `${die} ${modifier < 0 ? '−' : '+'} ${Math.abs(modifier)}`
  turn.log(`${what}: ${total} against ${SUCCEEDS_ON}, ${succeeds ? 'a success' : 'in vain'}.`, {
    dice: [die],
    topic,
  })
  return succeeds
}

export function tryBreakOut(turn: GameTurn<Own>): void {
  const { state } = turn
  const baby = babyOf(state)
  if (!baby || !isCrying(state)) return
  const edge = humanEdge(state, baby)
  if (edge === null || !tryFor(turn, 'The baby tries to break out', -edge, BREAK_OUT)) return
  state.own.caged = false
  dropToken(baby)
}

export function tryRecovery(turn: GameTurn<Own>): void {
  const { state } = turn
  const baby = babyOf(state)
  const bearer = bearerOf(state)
  if (!baby || state.own.caged || bearer?.tile !== baby.tile) return
  const edge = humanEdge(state, baby)
  if (edge === null || tryFor(turn, `${nameOf(bearer)} grabs at the baby`, edge, RECOVERY)) {
    capture(turn, bearer)
  }
}

export function crawlHome(turn: GameTurn<Own>): void {
  const { state } = turn
  const baby = babyOf(state)
  if (!baby || state.own.caged) return
  const lairs = tilesOfKind(state, 'lair').map(({ id }) => id)
  const home = distancesFrom(state, lairs)
  const next = adjacentTiles(state, tileOf(state, baby)).find(
    ({ id }) => distanceAt(home, id) < distanceAt(home, baby.tile),
  )
  if (!next) return
  baby.tile = next.id
  turn.log(`The baby crawls to ${tileName(next)}.`, {
    piece: baby.id,
    path: [placeOf(next.id)],
    topic: BREAK_OUT,
  })
}

function takeChoice(state: GameState<Own>, human: Warrior, worth: number): GameChoice<Own> {
  return {
    id: `${human.id}-take-cage`,
    label: `${nameOf(human)} takes the cage`,
    piece: human.id,
    target: cageOf(state).id,
    intent: rated(worth),
    run: () => giveCage(state, human),
  }
}

function humansByDroppedCage(state: GameState): Warrior[] {
  const cage = cageOf(state)
  return cage.carrier ? [] : warriorsOn(state, cage.tile, 'human')
}

export function pickUpChoices(state: GameState<Own>): GameChoice<Own>[] {
  return humansByDroppedCage(state).map((human) =>
    takeChoice(state, human, 200 + human.health + (human.done ? 0 : 3)),
  )
}

export const chooseBearer = decision('choose-cage-bearer', {
  seat: () => HUMAN_SEAT,
  ask: () => 'Who carries the cage?',
  topic: CAGE,
  final: true,
  choices: (state) =>
    humans(state).map((human) =>
      takeChoice(state, human, human.kind === 'brute' ? 1 + human.kit.length : 0),
    ),
})

export const takingTheCage = orderKind({
  id: 'take-cage',
  name: 'Who picks up the cage when its bearer dies (Animal Experimentation)',
  team: 'Humans',
  policies: {
    fastest: 'A Human who is not Exhausted, with the most fast lines left',
    healthiest: 'The Human with the most lines left',
    nobody: 'Nobody, for now',
  },
  default: 'fastest',
})

const takeCage = decision('take-cage', {
  seat: () => HUMAN_SEAT,
  ask: () => 'The cage has fallen. Does anyone pick it up?',
  topic: CAGE,
  final: true,
  order: {
    kind: takingTheCage,
    decide: (policy, { state }) => {
      const fastLines = (human: Warrior): number =>
        intactLines(human).filter((face) => lineOf(human, face).mvt > 1).length
      const heir = bestBy(
        humansByDroppedCage(state),
        (human) => (policy === 'healthiest' ? human.health : Number(!isExhausted(human))),
        fastLines,
      )
      return heir && policy !== 'nobody' ? `${heir.id}-take-cage` : 'leave'
    },
  },
  choices: (state) => [
    ...pickUpChoices(state),
    { id: 'leave', label: 'Leave it on the ground', pass: true, run: () => {} },
  ],
})

export const offerCage = step('offer-cage', (turn) => {
  if (humansByDroppedCage(turn.state).length > 0) turn.next(takeCage())
})

/** A relay gains a tile, and a badly hurt bearer is better relieved. */
function handOverWorth(state: GameState<Own>, bearer: Warrior, other: Warrior): number {
  if (stepsLeft(state, bearer) > 0) return -1
  const relay = state.own.caged && stepsLeft(state, other) > 0 && other.health > 2
  return relay || other.health > bearer.health + 2 ? 2 + other.health / 10 : -1
}

export function handOverActions(state: GameState<Own>, bearer: Warrior): Action<Own>[] {
  if (bearerOf(state) !== bearer) return []
  return warriorsOn(state, bearer.tile, 'human')
    .filter((other) => other !== bearer)
    .map((other) => ({
      id: `${bearer.id}-hand-${other.id}`,
      label: `${nameOf(bearer)} stops and hands the cage to ${nameOf(other)}`,
      target: other.id,
      worth: handOverWorth(state, bearer, other),
      run: () => {
        stopMoving(state, bearer)
        giveCage(state, other)
      },
    }))
}
