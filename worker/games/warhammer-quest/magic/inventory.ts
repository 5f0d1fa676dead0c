import { removeFrom } from '../../../engine/piles.ts'
import { magicFails } from '../dungeon/stair.ts'
import type { Item, Quest, Warrior } from '../state.ts'
import { isStanding, itemOf } from '../warriors/party.ts'
import { ITEMS, type ItemId, isTreasure } from './items.ts'

export function suits(card: ItemId, { id }: Warrior): boolean {
  return ITEMS[card].users?.includes(id) ?? true
}

export function mayUse(state: Quest, warrior: Warrior, card: ItemId): boolean {
  if (!isStanding(warrior) || warrior.webbed || !suits(card, warrior)) return false
  return ITEMS[card].mundane === true || !magicFails(state)
}

/** The item, if he holds it and could use it now. */
export function readyItem(state: Quest, warrior: Warrior, card: ItemId): Item | undefined {
  const item = itemOf(warrior, card)
  return item && mayUse(state, warrior, card) ? item : undefined
}

export function discardItem(state: Quest, warrior: Warrior, item: Item): void {
  removeFrom(warrior.items, item)
  if (isTreasure(item.card)) state.treasure.discards.push(item.card)
}

export function spendUse(state: Quest, warrior: Warrior, item: Item, uses = 1): void {
  const { life } = ITEMS[item.card]
  if (life === 'lasting') return
  item.uses -= uses
  if (item.uses === 0 && life !== 'adventure') discardItem(state, warrior, item)
}

export function passItem(giver: Warrior, taker: Warrior, item: Item): void {
  removeFrom(giver.items, item)
  taker.items.push(item)
}

export function worthOf({ card, uses }: Item): number {
  const { gold, life } = ITEMS[card]
  return life === 'counted' ? gold * uses : gold
}
