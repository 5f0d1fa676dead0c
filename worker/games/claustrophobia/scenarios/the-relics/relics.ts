import { counted } from '../../../../engine/phrases.ts'
import { removeFrom } from '../../../../engine/piles.ts'
import { placeOf, tileOf } from '../../board/map.ts'
import { carriedBy, dropToken, giveToken, removeToken, tokensOn } from '../../board/tokens.ts'
import { drawAdvantages } from '../../cards/hands.ts'
import { isObject, OBJECTS, type ObjectId } from '../../data/kit.ts'
import { type Action, isFresh, stepsLeft } from '../../phases/activation.ts'
import {
  type GameState,
  HUMAN_SEAT,
  type Token,
  type Warrior,
  type WarriorId,
} from '../../state.ts'
import { type GameTurn, rated, stepsWith } from '../../steps.ts'
import type { Stats } from '../../view.ts'
import { leaveBoard } from '../../warriors/leaving.ts'
import { isExhausted, nameOf, warriorById } from '../../warriors/roster.ts'

export const RELICS = 4
export const TO_WIN = 2

export const TOPICS = {
  relics: 'the-relics/relics',
  heavy: 'the-relics/heavy',
  faith: 'the-relics/faith',
  follow: 'the-relics/follow-me',
  rage: 'the-relics/destructive-rage',
  turnAround: 'the-relics/turn-around',
  effort: 'the-relics/last-effort',
}

export interface Own {
  out: number
  destroyed: number
  /** Relics of discarded Stashes, which will lie on the tile that is being explored. */
  strays: number
  /** The first Human to be activated in this round with the Redeemer gone. */
  standIn: WarriorId | null
}

const { decision } = stepsWith<Own>()

export function hasFreeHand(state: GameState, human: Warrior): boolean {
  const most = human.kind === 'redeemer' && !isExhausted(human) ? 2 : 1
  return carriedBy(state, human).length < most
}

/** The Objects that the Human would lose by picking up one more relic. */
function forfeits(state: GameState, human: Warrior): ObjectId[] {
  const keepsHammer = human.kind === 'redeemer' && carriedBy(state, human).length === 0
  return human.kit
    .filter(isObject)
    .filter((object) => object !== 'necklace' && !(object === 'hammer' && keepsHammer))
}

export function pickUp(turn: GameTurn, human: Warrior, relic: Token): void {
  const lost = forfeits(turn.state, human)
  giveToken(relic, human)
  turn.log(`${nameOf(human)} picks up a relic.`, { piece: human.id, topic: TOPICS.relics })
  for (const object of lost) {
    removeFrom(human.kit, object)
    turn.log(`${nameOf(human)} gives up the ${OBJECTS[object].name}.`, {
      piece: human.id,
      topic: human.kind === 'redeemer' ? TOPICS.faith : TOPICS.heavy,
    })
  }
}

export function putDown(turn: GameTurn, human: Warrior, relic: Token): void {
  dropToken(relic)
  turn.log(`${nameOf(human)} puts a relic down.`, { piece: human.id, topic: TOPICS.relics })
}

export function destroy(turn: GameTurn<Own>, demon: Warrior, relics: readonly Token[]): void {
  for (const relic of relics) {
    removeToken(turn.state, relic)
    turn.state.own.destroyed++
    turn.log(`${nameOf(demon)} destroys a relic.`, {
      piece: demon.id,
      place: placeOf(relic.tile),
      topic: TOPICS.rage,
    })
  }
}

export function burden(state: GameState, human: Warrior, stats: Stats): void {
  const load = carriedBy(state, human).length
  if (load === 0) return
  const blessing = human.marks.includes('blessed-mvt') ? 1 : 0
  stats.mvt = Math.min(1 + blessing, stats.mvt)
  if (human.kind !== 'redeemer') return
  stats.cbt = load === 1 ? stats.cbt + 1 : 0
  if (isExhausted(human)) stats.mvt = 1
}

/** Those that are out already, and those in somebody's hands. */
export function relicsSecured(state: GameState<Own>): number {
  return state.own.out + state.tokens.filter(({ carrier }) => carrier).length
}

/** The bot takes one more than it needs to win, and the last only where that costs no Object. */
export function wantsRelic(state: GameState<Own>, human: Warrior): boolean {
  if (!hasFreeHand(state, human)) return false
  return relicsSecured(state) < (forfeits(state, human).length === 0 ? RELICS : TO_WIN + 1)
}

function pickUpLabel(state: GameState, human: Warrior): string {
  const price = forfeits(state, human).map((object) => `, losing the ${OBJECTS[object].name}`)
  return `${nameOf(human)} picks up the relic${price.join('')}`
}

export const claimRelic = decision<{ explorer: WarriorId }>('claim-relic', {
  seat: () => HUMAN_SEAT,
  ask: () => 'A relic lies here. Picking it up at once earns an Advantage card.',
  topic: TOPICS.relics,
  choices: (state, { explorer }) => {
    const human = warriorById(state, explorer)
    return [
      ...tokensOn(state, human.tile, 'relic')
        .slice(0, 1)
        .map((relic) => ({
          id: 'take-relic',
          label: pickUpLabel(state, human),
          piece: human.id,
          target: relic.id,
          final: true,
          intent: rated(wantsRelic(state, human) ? 1 : -1),
          run: (turn: GameTurn) => {
            pickUp(turn, human, relic)
            drawAdvantages(turn, 1)
          },
        })),
      { id: 'leave-relic', label: 'Leave it where it lies', pass: true, run: () => {} },
    ]
  },
})

export function leavingActions(state: GameState<Own>, human: Warrior): Action<Own>[] {
  if (tileOf(state, human).kind !== 'exit' || stepsLeft(state, human) === 0) return []
  const load = carriedBy(state, human).length
  const how = `leaves the tunnels${load > 0 ? ` with ${counted(load, 'relic')}` : ''}`
  return [
    {
      id: `${human.id}-leave`,
      label: `${nameOf(human)} leaves the tunnels for good`,
      quiet: true,
      worth: load > 0 ? 60 : -1,
      run: (turn) => {
        state.own.out += leaveBoard(turn, human, how, TOPICS.effort)
      },
    },
  ]
}

export function handlingActions(state: GameState<Own>, human: Warrior): Action<Own>[] {
  if (!isFresh(state, human)) return []
  const [lying] = tokensOn(state, human.tile, 'relic')
  const [carried] = carriedBy(state, human)
  const actions: Action<Own>[] = []
  if (lying && hasFreeHand(state, human)) {
    actions.push({
      id: `${human.id}-take-relic`,
      label: pickUpLabel(state, human),
      target: lying.id,
      worth: wantsRelic(state, human) ? 35 - forfeits(state, human).length : -1,
      run: (turn) => pickUp(turn, human, lying),
    })
  }
  if (carried) {
    actions.push({
      id: `${human.id}-drop-relic`,
      label: `${nameOf(human)} puts a relic down`,
      worth: -2,
      run: (turn) => putDown(turn, human, carried),
    })
  }
  return actions
}
