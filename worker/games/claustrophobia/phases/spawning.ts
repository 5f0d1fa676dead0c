import { distinct, removeFrom } from '../../../engine/piles.ts'
import {
  actsAs,
  adjacentTiles,
  placeOf,
  tileById,
  tileName,
  unexploredSides,
} from '../board/map.ts'
import { eventChoices } from '../cards/events.ts'
import { lineName } from '../combat/damage.ts'
import { MOST_THREAT, PRICES } from '../data/squares.ts'
import { TILES } from '../data/tiles.ts'
import { FACES, PROFILES, TALENTS } from '../data/warriors.ts'
import { rulesOf } from '../scenario.ts'
import {
  DEMON_SEAT,
  type GameState,
  HUMAN_SEAT,
  type Tile,
  type Warrior,
  type WarriorId,
} from '../state.ts'
import { decision, type GameChoice, type GameTurn, step } from '../steps.ts'
import type { WarriorKind } from '../view.ts'
import {
  addWarrior,
  hasRoom,
  headcount,
  nameOf,
  rankOf,
  spareTrogs,
  warriorById,
} from '../warriors/roster.ts'
import { consecratedTile, lineOf, squareUsed } from '../warriors/stats.ts'
import { beginThreat } from './destiny.ts'
import { amended, endPhase, repeating, withinHandLimit } from './round.ts'

export function gainThreat(turn: GameTurn, points: number, source: string): void {
  const { state } = turn
  state.threat = Math.min(MOST_THREAT, state.threat + points)
  turn.log(`${source}: +${points} TP, making ${state.threat}.`)
}

/** Whether a new troglodyte could stand there, however it comes. */
export function mayPlaceTrog(state: GameState, tile: Tile): boolean {
  return (
    spareTrogs(state) > 0 &&
    hasRoom(state, tile, 'demon') &&
    (rulesOf(state).trogsAppear?.(state, tile) ?? true)
  )
}

export function priceOf(state: GameState, kind: WarriorKind, tile?: Tile): number {
  const rank = rankOf({ kind })
  const usual = rank === 'trog' || rank === 'hound' ? PRICES[rank] : PRICES.demon
  const price = rulesOf(state).price?.(state, kind, usual) ?? usual
  return rank === 'demon' && tile && actsAs(state, tile, 'well') ? Math.max(0, price - 1) : price
}

function usuallySpawns(state: GameState, kind: WarriorKind, tile: Tile): boolean {
  if (tile.offMap || actsAs(state, tile, kind === 'trog' ? 'lair' : 'well')) return true
  return (
    (squareUsed(state, 'blood') || headcount(state, tile.id, 'human') === 0) &&
    (squareUsed(state, 'burrowing') || unexploredSides(state, tile).length > 0)
  )
}

function spawnSites(state: GameState, kind: WarriorKind): Tile[] {
  const holy = consecratedTile(state)
  const barred = holy ? [tileById(state, holy), ...adjacentTiles(state, tileById(state, holy))] : []
  return state.tiles.filter((tile) => {
    if (tile.faceDown || barred.includes(tile) || priceOf(state, kind, tile) > state.threat)
      return false
    const usual = usuallySpawns(state, kind, tile)
    if (!(rulesOf(state).maySpawn?.(state, kind, tile, usual) ?? usual)) return false
    return kind === 'trog' ? mayPlaceTrog(state, tile) : hasRoom(state, tile, 'demon')
  })
}

export function houndDieChoice(hound: Warrior, face: number, pay?: () => void): GameChoice {
  const { talent } = lineOf(hound, face)
  const words = `${nameOf(hound)} takes ${lineName(hound, face)}${talent ? `, ${TALENTS[talent].name}` : ''}`
  return {
    id: `${hound.id}-die-${face}`,
    label: words,
    piece: hound.id,
    variant: String(face),
    intent: { type: 'hound-die', hound, face },
    run: (turn) => {
      pay?.()
      hound.die = face
      turn.log(`${words}.`, { piece: hound.id, dice: [face] })
    },
  }
}

const freeHoundDie = decision<{ hound: WarriorId }>('free-hound-die', {
  seat: () => DEMON_SEAT,
  ask: () => 'The Hellhound arrives with a die of any face. Which?',
  topic: 'warrior/hellhound',
  choices: (state, { hound }) =>
    FACES.map((face) => ({
      ...houndDieChoice(warriorById(state, hound), face),
      // For a hound that arrives as the phase opens, the Dice of Destiny follow at once.
      final: state.stack.some((frame) => frame.step === beginThreat.step),
    })),
})

function searchable(state: GameState): Tile[] {
  return state.tiles.filter(
    ({ faceDown }) =>
      faceDown?.knownTo.includes(HUMAN_SEAT) && !faceDown.knownTo.includes(DEMON_SEAT),
  )
}

const search = decision('search', {
  seat: () => DEMON_SEAT,
  ask: () => 'Which face-down tile does the Searching Demon look at?',
  topic: 'warrior/searching-demon',
  final: true,
  choices: (state) =>
    searchable(state).map((tile) => ({
      id: `look-${tile.id}`,
      label: `Look at ${tileName(tile)}`,
      place: placeOf(tile.id),
      run: (turn) => {
        tile.faceDown?.knownTo.push(DEMON_SEAT)
        const cover = `The Demon player looks at ${tileName(tile)}.`
        turn.tell([DEMON_SEAT], `${tileName(tile)} is: ${TILES[tile.kind].name}.`, cover)
      },
    })),
})

/** Brings a demonic warrior into play with all that its arrival does, free and untested. */
export function spawn(turn: GameTurn, kind: WarriorKind, tile: Tile): Warrior {
  const { state } = turn
  const warrior = addWarrior(state, kind, tile.id)
  turn.log(`${nameOf(warrior)} appears on ${tileName(tile)}.`, {
    piece: warrior.id,
    place: placeOf(tile.id),
    topic: `warrior/${kind}`,
  })
  if (kind === 'hellhound') turn.next(freeHoundDie({ hound: warrior.id }))
  if (kind === 'searching-demon' && searchable(state).length > 0) turn.next(search())
  rulesOf(state).onSpawn?.(turn, warrior)
  return warrior
}

/** Only one Demon is in play at a time. */
export function buyableKinds(state: GameState): WarriorKind[] {
  const demonInPlay = state.warriors.some((warrior) => rankOf(warrior) === 'demon')
  const others = distinct(state.reserve).filter(
    (kind) => !demonInPlay || rankOf({ kind }) !== 'demon',
  )
  return ['trog', ...others]
}

function spawnChoices(state: GameState): GameChoice[] {
  return buyableKinds(state).flatMap((kind) =>
    spawnSites(state, kind).map((tile): GameChoice => {
      const price = priceOf(state, kind, tile)
      return {
        id: `spawn-${kind}-${tile.id}`,
        label: `${PROFILES[kind].name} on ${tileName(tile)}, for ${price} TP`,
        card: kind,
        place: placeOf(tile.id),
        final: kind === 'searching-demon',
        intent: { type: 'spawn', kind, tile },
        run: (turn) => {
          state.threat -= price
          if (kind === 'hellhound' || !rulesOf(state).endlessDemons) removeFrom(state.reserve, kind)
          spawn(turn, kind, tile)
        },
      }
    }),
  )
}

const chooseSpawns = decision('choose-spawns', {
  seat: () => DEMON_SEAT,
  ask: (state) =>
    `You have ${state.threat} Threat Points. Bring warriors into play, or save the points.`,
  topic: 'rule/spawning',
  lesson:
    'Threat Points buy warriors, who appear on tiles with an unexplored opening and no Humans. ' +
    'They can act at once, so place them within a step of their prey.',
  secret: true,
  choices: (state): GameChoice[] => {
    const { onPhaseStart, onPhaseEnd } = rulesOf(state)
    const done: GameChoice = {
      id: 'done',
      label: 'Go on to moving and attacking',
      pass: true,
      final: Boolean(onPhaseStart ?? onPhaseEnd),
      run: (turn) => turn.next(endPhase()),
    }
    const choices = [...spawnChoices(state), ...eventChoices(state, 'threat'), done]
    return repeating(amended(state, 'spawning', choices), muster, done.id)
  },
})

export const muster = step('muster', (turn) => {
  turn.next(withinHandLimit({ next: chooseSpawns() }))
})
