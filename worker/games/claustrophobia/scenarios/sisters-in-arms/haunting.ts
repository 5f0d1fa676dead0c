import { present } from '../../../../engine/state.ts'
import { cellsApart, distanceAt, distancesFrom, tileById } from '../../board/map.ts'
import { tokensOfKind } from '../../board/tokens.ts'
import { woundMonster } from '../../combat/damage.ts'
import type { Destination } from '../../scenario.ts'
import type { GameState, TileId, Token } from '../../state.ts'
import type { GameTurn } from '../../steps.ts'
import { headcount, humans, nameOf, warriorsOfKind } from '../../warriors/roster.ts'
import { type Own, TOMB } from './treasures.ts'

export const FRESH_HAUNTING = 6
export const HAUNTING = 'sisters-in-arms/haunting'

export function hauntingDie(state: GameState): Token {
  return present(tokensOfKind(state, 'haunting-die')[0], 'haunting die')
}

function stepsFromTomb(state: GameState, tile: TileId): number {
  const steps = distanceAt(distancesFrom(state, [TOMB], { hopeful: true }), tile)
  return Number.isFinite(steps) ? steps : cellsApart(tileById(state, tile), tileById(state, TOMB))
}

export function hauntTheTomb(turn: GameTurn): void {
  const die = hauntingDie(turn.state)
  const face = Math.max(1, die.count - headcount(turn.state, TOMB, 'human'))
  if (face === die.count) return
  die.count = face
  turn.log(`The Tomb is disturbed: the haunting die falls to ${face}.`, { topic: HAUNTING })
}

export function fadeAway(turn: GameTurn): void {
  for (const demon of warriorsOfKind(turn.state, 'haunting-demon')) {
    if (demon.tile === TOMB) continue
    turn.log(`${nameOf(demon)} fades, away from the Tomb.`, { piece: demon.id, topic: HAUNTING })
    woundMonster(turn, demon, stepsFromTomb(turn.state, demon.tile), { cause: 'rule' })
  }
}

/** The Haunting Demon lies in wait, and leaves the Tomb only for prey that is near or escaping. */
export function hauntingDestinations(state: GameState<Own>): Destination[] {
  if (state.own.looted) return []
  const preyNear = humans(state).some(({ tile }) => stepsFromTomb(state, tile) <= 1)
  return preyNear ? [] : [{ tile: TOMB }]
}
