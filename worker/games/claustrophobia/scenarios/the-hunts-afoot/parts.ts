import { orderKind } from '../../../../engine/orders.ts'
import { present } from '../../../../engine/state.ts'
import { tileOf } from '../../board/map.ts'
import { carriedBy, giveToken, isCarrier, tokensOn } from '../../board/tokens.ts'
import type { Action } from '../../phases/activation.ts'
import { type GameState, SEATS, type TileId, type Warrior, type WarriorId } from '../../state.ts'
import { decision, type GameTurn, step } from '../../steps.ts'
import { leaveBoard } from '../../warriors/leaving.ts'
import {
  findWarrior,
  isExhausted,
  isHuman,
  isTrog,
  nameOf,
  teamOf,
  warriorById,
  warriorsOn,
} from '../../warriors/roster.ts'

export const ARTIFACT = 'the-hunts-afoot/artifact'
export const LOST_PARTS = 'the-hunts-afoot/lost-parts'
export const MOST_CARRIED = 2

export interface Own {
  /** The parts that troglodytes have taken down the Lair. */
  lost: number
  cavedIn: TileId | null
}

function canCarryMore(state: GameState, warrior: Warrior): boolean {
  const most = isHuman(warrior) ? MOST_CARRIED : Number(isTrog(warrior))
  return carriedBy(state, warrior).length < most
}

/** It is a troglodyte with a part, and one without stands on its tile. */
export function isEscorted(state: GameState, warrior: Warrior): boolean {
  if (!isTrog(warrior) || !isCarrier(state, warrior)) return false
  return warriorsOn(state, warrior.tile, 'demon').some(
    (other) => isTrog(other) && !isCarrier(state, other),
  )
}

function pickUp(turn: GameTurn, warrior: Warrior): void {
  giveToken(present(tokensOn(turn.state, warrior.tile, 'part')[0], 'part'), warrior)
  turn.log(`${nameOf(warrior)} takes a part of the artifact.`, {
    piece: warrior.id,
    topic: ARTIFACT,
  })
}

export const takingParts = orderKind({
  id: 'take-part',
  name: 'Whether to take a part from a slain bearer (The Hunt’s Afoot)',
  policies: { always: 'Always', first: 'Only with empty hands', never: 'Never' },
  default: 'always',
})

interface Spoils {
  killer: WarriorId
  parts: number
}

const takeSpoils = decision<Spoils>('take-spoils', {
  seat: (state, { killer }) => SEATS[teamOf(warriorById(state, killer))],
  ask: (state, { killer }) => `Does ${nameOf(warriorById(state, killer))} take the fallen part?`,
  topic: ARTIFACT,
  final: true,
  order: {
    kind: takingParts,
    decide: (policy, { state, data }) => {
      const laden = isCarrier(state, warriorById(state, data.killer))
      return policy === 'always' || (policy === 'first' && !laden) ? 'take' : 'leave'
    },
  },
  choices: (state, { killer: id, parts }) => {
    const killer = warriorById(state, id)
    const price = isCarrier(state, killer) ? ', and cannot fight with two' : ''
    return [
      {
        id: 'take',
        label: `${nameOf(killer)} takes it${price}`,
        piece: id,
        run: (turn) => {
          pickUp(turn, killer)
          if (parts > 1) turn.next(offerSpoils({ killer: id, parts: parts - 1 }))
        },
      },
      { id: 'leave', label: 'Leave it on the ground', pass: true, run: () => {} },
    ]
  },
})

export const offerSpoils = step<Spoils>('offer-spoils', (turn, spoils): void => {
  const killer = findWarrior(turn.state, spoils.killer)
  if (killer && canCarryMore(turn.state, killer)) turn.next(takeSpoils(spoils))
})

function passActions(state: GameState, human: Warrior): Action<Own>[] {
  const [part, second] = carriedBy(state, human)
  if (!part) return []
  return warriorsOn(state, human.tile, 'human')
    .filter((other) => other !== human && canCarryMore(state, other))
    .map((other) => ({
      id: `${human.id}-pass-${other.id}`,
      label: `${nameOf(human)} passes a part to ${nameOf(other)}, in place of attacking`,
      target: other.id,
      uses: 'attack',
      worth: !isCarrier(state, other) && (second || other.health > human.health + 2) ? 3 : -1,
      run: () => giveToken(part, other),
    }))
}

export function partActions(state: GameState, warrior: Warrior): Action<Own>[] {
  if (isExhausted(warrior)) return []
  const actions = isHuman(warrior) ? passActions(state, warrior) : []
  const [lying] = tokensOn(state, warrior.tile, 'part')
  if (lying && canCarryMore(state, warrior)) {
    const isDelivered = isHuman(warrior) && tileOf(state, warrior).kind === 'exit'
    actions.push({
      id: `${warrior.id}-pick-up`,
      label: `${nameOf(warrior)} picks up a part, in place of attacking`,
      target: lying.id,
      uses: 'attack',
      worth: isDelivered ? 2 : 22 - carriedBy(state, warrior).length,
      run: (turn) => pickUp(turn, warrior),
    })
  }
  return actions
}

export function vanishIntoLair(turn: GameTurn<Own>): void {
  const { state } = turn
  const thieves = state.warriors.filter(
    (trog) => isTrog(trog) && isCarrier(state, trog) && tileOf(state, trog).kind === 'lair',
  )
  for (const thief of thieves) {
    leaveBoard(turn, thief, 'vanishes into the Lair with its part', LOST_PARTS)
    state.own.lost++
  }
}
