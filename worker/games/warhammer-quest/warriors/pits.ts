import { sectionOf } from '../dungeon/squares.ts'
import type { QuestTurn } from '../kit.ts'
import { discardItem } from '../magic/inventory.ts'
import type { Quest, Warrior } from '../state.ts'
import {
  holderOf,
  holds,
  isFree,
  isInDungeon,
  isStanding,
  itemOf,
  nameOf,
  warriorOf,
  warriorsOn,
} from './party.ts'

/** Those whom this warrior could haul out with his rope: only himself, if he is in a pit. */
export function ropeReaches(state: Quest, warrior: Warrior): Warrior[] {
  if (!holds(warrior, 'rope')) return []
  if (warrior.inPit) return [warrior]
  return warriorsOn(state, sectionOf(warrior.at)).filter(({ inPit }) => inPit)
}

export function haulOut(turn: QuestTurn, holder: Warrior, trapped: Warrior): void {
  const die = turn.die()
  const rope = itemOf(holder, 'rope')
  const breaks = die <= 2
  trapped.inPit = false
  if (rope && breaks) discardItem(turn.state, holder, rope)
  turn.log(`The rope gets ${nameOf(trapped)} out of the pit${breaks ? ', and breaks' : ''}.`, {
    dice: [die],
    piece: trapped.id,
    topic: 'item/rope',
  })
}

/** Climbing is for a party with no better way. */
export function mustClimb(state: Quest, warrior: Warrior): boolean {
  if (!warrior.inPit) return false
  const wizard = warriorOf(state, 'wizard')
  const canCast = wizard === warrior ? isStanding(wizard) : isFree(wizard)
  const holder = holderOf(state, 'rope')
  return !(holder && isInDungeon(holder)) && !(canCast && state.spells.includes('levitate'))
}

export function climbOut(turn: QuestTurn, warrior: Warrior): void {
  const die = turn.die()
  warrior.inPit = die < 6
  turn.log(`${nameOf(warrior)} ${warrior.inPit ? 'slips back into' : 'climbs out of'} the pit.`, {
    dice: [die],
    piece: warrior.id,
    topic: 'rule/pits',
  })
}
