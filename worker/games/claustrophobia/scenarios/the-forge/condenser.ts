import { listed } from '../../../../engine/phrases.ts'
import { placeOf } from '../../board/map.ts'
import { addToHeap, removeToken, tokensOn } from '../../board/tokens.ts'
import { rollCombat } from '../../combat/attacks.ts'
import { woundMonster } from '../../combat/damage.ts'
import { type Action, activationOf } from '../../phases/activation.ts'
import type { GameState, Warrior } from '../../state.ts'
import type { GameTurn } from '../../steps.ts'
import { addMark, findWarrior, isTrog, nameOf, warriorsOn } from '../../warriors/roster.ts'
import { startedOn } from '../../warriors/stats.ts'

export const PAIN = 'the-forge/pain'
export const CONSTRUCTION = 'the-forge/construction'
export const DESTRUCTION = 'the-forge/destruction'
export const PENTACLE = 2
export const UPGRADE_PRICE = 3
export const MOST_UPGRADES = 2
export const MOST = { def: 4, health: 5 }
export const BELT_DICE = 3

export interface Own {
  /** The Condenser's. */
  def: number
}

export function condenserOf(state: GameState): Warrior | undefined {
  return findWarrior(state, 'condenser')
}

export function painStored(state: GameState): number {
  return tokensOn(state, PENTACLE, 'pain')[0]?.count ?? 0
}

function hasStirred(state: GameState, trog: Warrior): boolean {
  const activation = activationOf(state, trog)
  return activation !== undefined && (activation.spent > 0 || activation.attacked)
}

export function noteDistraction({ state }: GameTurn, warrior: Warrior): void {
  if (isTrog(warrior) && warrior.tile === PENTACLE && hasStirred(state, warrior)) {
    addMark(warrior, 'distracted')
  }
}

export function harvestPain(turn: GameTurn): void {
  const { state } = turn
  const workers = warriorsOn(state, PENTACLE, 'demon').filter(
    (trog) => isTrog(trog) && !trog.marks.includes('distracted') && !hasStirred(state, trog),
  )
  if (workers.length === 0) return
  addToHeap(state, 'pain', PENTACLE, workers.length)
  turn.log(`The pain feeds the Pentacle: +${workers.length} TP, making ${painStored(state)}.`, {
    topic: PAIN,
  })
}

interface Upgrade {
  def: number
  health: number
}

const UPGRADES: Upgrade[] = [
  { def: 1, health: 0 },
  { def: 0, health: 1 },
  { def: 2, health: 0 },
  { def: 1, health: 1 },
  { def: 0, health: 2 },
]

function priceOf({ def, health }: Upgrade): number {
  return UPGRADE_PRICE * (def + health)
}

function upgradeWords({ def, health }: Upgrade): string {
  return listed([...(def ? [`+${def} DEF`] : []), ...(health ? [`+${health} Health`] : [])])
}

function build(turn: GameTurn<Own>, condenser: Warrior, upgrade: Upgrade): void {
  const { state } = turn
  for (const pain of tokensOn(state, PENTACLE, 'pain')) {
    pain.count -= priceOf(upgrade)
    if (pain.count === 0) removeToken(state, pain)
  }
  state.own.def += upgrade.def
  condenser.health += upgrade.health
  turn.log(`The Sorcerer builds up the Condenser: ${upgradeWords(upgrade)}.`, {
    place: placeOf(PENTACLE),
    topic: CONSTRUCTION,
  })
}

export function buildingActions(state: GameState<Own>, warrior: Warrior): Action<Own>[] {
  if (warrior.kind !== 'sorcerer' || warrior.tile !== PENTACLE) return []
  const condenser = condenserOf(state)
  if (!condenser || startedOn(state, warrior) !== PENTACLE) return []
  return UPGRADES.filter(
    (upgrade) =>
      priceOf(upgrade) <= painStored(state) &&
      state.own.def + upgrade.def <= MOST.def &&
      condenser.health + upgrade.health <= MOST.health,
  ).map((upgrade) => ({
    id: `build-def-${upgrade.def}-health-${upgrade.health}`,
    label: `${nameOf(warrior)} builds ${upgradeWords(upgrade)}, for ${priceOf(upgrade)} of the Pentacle’s TP`,
    target: condenser.id,
    uses: 'attack',
    worth: 20 + upgrade.def + 1.1 * upgrade.health,
    run: (turn) => build(turn, condenser, upgrade),
  }))
}

export function blast(turn: GameTurn<Own>): void {
  const condenser = condenserOf(turn.state)
  if (!condenser) return
  const roll = { dice: BELT_DICE, needs: turn.state.own.def, frantic: true }
  const { faces, hits, story } = rollCombat(turn, roll)
  turn.log(`The blast strikes the Condenser: ${story}`, {
    dice: faces,
    target: condenser.id,
    topic: DESTRUCTION,
  })
  if (hits > 0) woundMonster(turn, condenser, hits, { cause: 'belt' })
}
