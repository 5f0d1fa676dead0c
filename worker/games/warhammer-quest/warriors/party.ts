import { present, type Seat } from '../../../engine/state.ts'
import { sectionOf } from '../dungeon/squares.ts'
import type { ItemId } from '../magic/items.ts'
import type { Effect, Item, Quest, Warrior } from '../state.ts'
import { PROFILES, WARRIOR_IDS, type WarriorId } from './profiles.ts'

export function warriorOf(state: Quest, id: WarriorId): Warrior {
  return present(state.warriors[WARRIOR_IDS.indexOf(id)], id)
}

export function nameOf({ id }: Pick<Warrior, 'id'>): string {
  return PROFILES[id].name
}

export function isInDungeon({ fate }: Warrior): boolean {
  return fate === 'here' || fate === 'climbing'
}

export function inDungeon(state: Quest): Warrior[] {
  return state.warriors.filter(isInDungeon)
}

export function inActingOrder(state: Quest): Warrior[] {
  return state.order.map((id) => warriorOf(state, id)).filter(isInDungeon)
}

/** The warriors who have a square, standing or down, in acting order. */
export function onBoard(state: Quest): Warrior[] {
  return state.order.map((id) => warriorOf(state, id)).filter(({ fate }) => fate === 'here')
}

export function warriorsOn(state: Quest, section: number): Warrior[] {
  return onBoard(state).filter(({ at }) => sectionOf(at) === section)
}

export function isStanding({ fate, wounds }: Warrior): boolean {
  return fate === 'here' && wounds > 0
}

export function isDown({ fate, wounds }: Warrior): boolean {
  return fate === 'here' && wounds === 0
}

export function missingWounds({ wounds, fullWounds }: Warrior): number {
  return fullWounds - wounds
}

/** Standing, and held by neither web nor pit. */
export function isFree(warrior: Warrior): boolean {
  return isStanding(warrior) && !warrior.webbed && !warrior.inPit
}

export function isUnder({ effects }: Warrior, effect: Effect): boolean {
  return effects.includes(effect)
}

export function putUnder(warrior: Warrior, effect: Effect): void {
  if (!isUnder(warrior, effect)) warrior.effects.push(effect)
}

export function itemOf({ items }: Warrior, card: ItemId): Item | undefined {
  for (const item of items) if (item.card === card && item.uses > 0) return item
  return undefined
}

export function holds(warrior: Warrior, card: ItemId): boolean {
  return itemOf(warrior, card) !== undefined
}

export function holderOf(state: Quest, card: ItemId): Warrior | undefined {
  return state.warriors.find((warrior) => holds(warrior, card))
}

export function leaderOf(state: Quest): Warrior {
  return present(holderOf(state, 'lantern'), 'lantern')
}

export function leaderSeat(state: Quest): Seat {
  return leaderOf(state).seat
}

export function seatOfWarrior(state: Quest, { warrior }: { warrior: WarriorId }): Seat {
  return warriorOf(state, warrior).seat
}

/** The leader, then the others by falling Initiative. */
export function actingOrder(state: Quest): WarriorId[] {
  const leader = leaderOf(state).id
  const others = WARRIOR_IDS.filter((id) => id !== leader)
  return [leader, ...others.sort((a, b) => PROFILES[b].initiative - PROFILES[a].initiative)]
}

export function strengthOf(warrior: Warrior): number {
  return PROFILES[warrior.id].strength + (isUnder(warrior, 'amulet-of-power') ? 2 : 0)
}

export function meleeBonusOf(warrior: Warrior): number {
  const ogre = isUnder(warrior, 'ogre-strength') ? 2 : 0
  return strengthOf(warrior) + ogre + (holds(warrior, 'keen-whetstone') ? 2 : 0)
}

/** Toughness and armour together: what is taken off normal damage. */
export function protectionOf(warrior: Warrior): number {
  const { toughness, armour } = PROFILES[warrior.id]
  const skin = isUnder(warrior, 'iron-skin') ? 2 : 0
  const cloak = holds(warrior, 'fur-cloak') ? 1 : 0
  const helm = warrior.id !== 'wizard' && holds(warrior, 'iron-helm') ? 2 : 0
  return toughness + armour + skin + cloak + helm
}

export function attacksOf(warrior: Warrior): number {
  const powder = isUnder(warrior, 'flash-powder') ? 1 : 0
  const mace = isUnder(warrior, 'hell-mace') ? 2 : 0
  return 1 + (warrior.berserk ? 1 : 0) + powder + mace
}
