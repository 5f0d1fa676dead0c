import { orderKind } from '../../../../engine/orders.ts'
import { bestBy } from '../../../../engine/preference.ts'
import { present } from '../../../../engine/state.ts'
import { giveToken, spendToken, tokensOn, waterLeft } from '../../board/tokens.ts'
import { NEVER } from '../../bot/warriors.ts'
import type { Action } from '../../phases/activation.ts'
import { type GameState, HUMAN_SEAT, type Token, type Warrior } from '../../state.ts'
import { decision, type GameChoice, type GameTurn, rated } from '../../steps.ts'
import {
  findWarrior,
  intactLines,
  isExhausted,
  isHuman,
  nameOf,
  warriorsOfKind,
  warriorsOn,
} from '../../warriors/roster.ts'
import { lineOf } from '../../warriors/stats.ts'

export const VASE = 'the-demonic-well/vase'

export const takingTheVase = orderKind({
  id: 'take-vase',
  name: 'Who picks up the Sacred Vase when its bearer dies',
  team: 'Humans',
  policies: {
    swiftest: 'The Human with the most lines of 2 MVT left',
    healthiest: 'The Human with the most lines left',
    nobody: 'Nobody, until my turn',
  },
  default: 'swiftest',
})

export function vaseOf(state: GameState): Token {
  return present(
    state.tokens.find(({ kind }) => kind === 'vase' || kind === 'full-vase'),
    'vase',
  )
}

export function isFull(state: GameState): boolean {
  return vaseOf(state).kind === 'full-vase'
}

export function bearerOf(state: GameState): Warrior | undefined {
  return findWarrior(state, vaseOf(state).carrier)
}

export function isGuarded(state: GameState): boolean {
  return warriorsOfKind(state, 'cerberus').length > 0
}

/** The lines on which it could still move with the vase. */
export function swiftLines(human: Warrior): number[] {
  return intactLines(human).filter((face) => lineOf(human, face).mvt > 1)
}

function take(turn: GameTurn, human: Warrior): void {
  giveToken(vaseOf(turn.state), human)
  turn.log(`${nameOf(human)} takes the Sacred Vase.`, { piece: human.id, topic: VASE })
}

interface Offer {
  /** Cerberus has just died, so somebody there takes it, even if Exhausted. */
  won: boolean
}

function takers(state: GameState, { won }: Offer): Warrior[] {
  return warriorsOn(state, vaseOf(state).tile, 'human').filter((one) => won || !isExhausted(one))
}

export const offerVase = decision<Offer>('offer-vase', {
  seat: () => HUMAN_SEAT,
  ask: () => 'Who takes the Sacred Vase? Its bearer has 1 MVT less, and cannot hand it on.',
  topic: VASE,
  final: true,
  order: {
    kind: takingTheVase,
    decide: (policy, { state, data }) => {
      const taker = bestBy(
        policy === 'nobody' && !data.won ? [] : takers(state, data),
        (human) => (policy === 'healthiest' ? 0 : swiftLines(human).length),
        (human) => human.health,
      )
      return taker ? `vase-${taker.id}` : 'leave-vase'
    },
  },
  choices: (state, offer): GameChoice[] => {
    const takings = takers(state, offer).map((human) => ({
      id: `vase-${human.id}`,
      label: `${nameOf(human)} takes the Sacred Vase`,
      piece: human.id,
      run: (turn: GameTurn) => take(turn, human),
    }))
    if (offer.won && takings.length > 0) return takings
    return [...takings, { id: 'leave-vase', label: 'Leave it there', pass: true, run: () => {} }]
  },
})

export function vaseActions(state: GameState, warrior: Warrior): Action[] {
  const vase = vaseOf(state)
  if (vase.carrier || vase.tile !== warrior.tile || isGuarded(state)) return []
  if (!isHuman(warrior) || isExhausted(warrior)) return []
  const swift = swiftLines(warrior).length
  return [
    {
      id: `${warrior.id}-take-vase`,
      label: `${nameOf(warrior)} takes the Sacred Vase`,
      target: vase.id,
      worth: swift > 0 ? 20 + swift : NEVER,
      run: (turn) => take(turn, warrior),
    },
  ]
}

function fillingChoices(state: GameState): GameChoice[] {
  const bearer = bearerOf(state)
  if (!bearer) return []
  return tokensOn(state, bearer.tile, 'water').map((water) => ({
    id: 'fill-vase',
    label: `${nameOf(bearer)} fills the Sacred Vase`,
    piece: bearer.id,
    target: water.id,
    intent: rated(100),
    run: (turn) => {
      spendToken(state, water)
      vaseOf(state).kind = 'full-vase'
      turn.log(`${nameOf(bearer)} fills the Sacred Vase.`, { piece: bearer.id, topic: VASE })
    },
  }))
}

/** The choices before the Initiative roll, while the vase is empty. */
export function atTheFountain(state: GameState, choices: GameChoice[]): GameChoice[] {
  const warning = {
    confirm: 'This is the last of the water. Without it the vase stays empty, and you lose.',
    intent: rated(NEVER),
  }
  const warned = choices.map((choice) =>
    choice.intent?.type === 'water' && waterLeft(state) === 1 ? { ...choice, ...warning } : choice,
  )
  return [...fillingChoices(state), ...warned]
}
