import { counted } from '../../../engine/phrases.ts'
import { removeFrom } from '../../../engine/piles.ts'
import { type Harm, throwDice } from '../dice.ts'
import { planOf } from '../dungeon/floor-plan.ts'
import { NOWHERE, type Square, sectionOf, squareId } from '../dungeon/squares.ts'
import { drawTreasure } from '../events/treasure.ts'
import { type QuestTurn, step } from '../kit.ts'
import type { Monster, Quest, Warrior } from '../state.ts'
import { warriorOf } from '../warriors/party.ts'
import { heal } from '../warriors/wounds.ts'
import { BESTIARY } from './bestiary.ts'

export function monsterId({ kind, number }: Monster): string {
  return `${kind}-${number}`
}

export function monsterName({ kind, number }: Monster): string {
  return `${BESTIARY[kind].name} ${number}`
}

export function monsterNumbered(state: Quest, number: number): Monster | undefined {
  return state.monsters.find((monster) => monster.number === number)
}

export function inCombat(state: Quest): boolean {
  return state.monsters.length > 0
}

export function isPlaced({ at }: Monster): boolean {
  return at !== NOWHERE
}

export function monsterAt(state: Quest, square: Square = NOWHERE): Monster | undefined {
  return square === NOWHERE ? undefined : state.monsters.find(({ at }) => at === square)
}

export function monstersOn(state: Quest, section: number): Monster[] {
  return state.monsters.filter((monster) => isPlaced(monster) && sectionOf(monster.at) === section)
}

export function adjacentMonsters(state: Quest, square: Square): Monster[] {
  if (!inCombat(state)) return []
  const neighbours = planOf(state).neighbours(square)
  return state.monsters.filter(({ at }) => neighbours.includes(at))
}

const combatEnds = step('combat-ends', (turn) => {
  const { state } = turn
  if (inCombat(state)) return
  turn.log('The combat is over.', { topic: 'rule/treasure' })
  for (const warrior of state.warriors) {
    warrior.berserk = false
    warrior.kills = 0
  }
  for (; state.spoils > 0; state.spoils--) turn.next(drawTreasure())
  state.numbered = 0
})

/** Takes a monster off the board. Its gold goes to the killer, if there is one. */
export function removeMonster(turn: QuestTurn, monster: Monster, killer: Warrior | null): void {
  monster.wounds = 0
  removeFrom(turn.state.monsters, monster)
  if (killer) {
    killer.killGold += BESTIARY[monster.kind].gold
    killer.kills++
  }
  if (!inCombat(turn.state)) turn.next(combatEnds())
}

/** Rolls the harm and deals it. `cause` opens the line of the log, and `rolled` its dice. */
export function harmMonster(
  turn: QuestTurn,
  monster: Monster,
  harm: Harm,
  by: Warrior | null,
  cause: string,
  rolled: number[] = [],
): void {
  const { toughness, gold } = BESTIARY[monster.kind]
  const { dice, total } = throwDice(turn, harm)
  const wounds = Math.min(monster.wounds, Math.max(0, harm.direct ? total : total - toughness))
  monster.wounds -= wounds
  const killed = by ? `killed, for ${gold} gold` : 'killed'
  const hurt = wounds > 0 ? `${counted(wounds, 'wound')}, ${monster.wounds} left` : 'no harm done'
  turn.log(`${cause} ${monsterName(monster)}: ${monster.wounds > 0 ? hurt : killed}.`, {
    dice: [...rolled, ...dice],
    ...(by && { piece: by.id }),
    target: monsterId(monster),
    place: squareId(monster.at),
    wounds,
  })
  if (by?.feeds) heal(turn, warriorOf(turn.state, by.feeds), wounds)
  if (monster.wounds === 0) removeMonster(turn, monster, by)
}
