import { sum } from '../../../engine/piles.ts'
import { ITEMS, type ItemId } from '../magic/items.ts'
import { SPELLS, type SpellId } from '../magic/spells.ts'
import type { Quest, Warrior } from '../state.ts'

const WORTH_IN_HAND: Partial<Record<ItemId, number>> = {
  'amulet-of-power': 0.8,
  'finger-of-doom': 4,
  'flash-powder': 4,
  'hand-of-death': 6,
  'hell-mace': 3,
  'invisibility-ring': 4,
  'lightning-fire-ring': 13,
  'lucky-talisman': 0.6,
  spear: 4,
  'time-freezing-ring': 2.5,
}

/** What one use of an item is likely to save if it is kept for a better moment. */
export function worthInHand(card: ItemId): number {
  return WORTH_IN_HAND[card] ?? 5
}

/** The spell that puts a downed warrior back on his feet, if the Wizard knows one. */
export function healingSpellOf({ spells }: Quest): SpellId | undefined {
  return spells.find((id) => SPELLS[id].role === 'heal')
}

/** Tokens save lives, if the Wizard has a spell for it. */
export function worthOfToken({ spells }: Quest): number {
  return spells.includes('life-force') ? 1.1 : 5
}

/** How many warriors his items are sure to put back on their feet. */
export function curesOf({ items }: Warrior): number {
  const cures = items.filter(
    ({ card }) => ITEMS[card].ability?.role === 'heal' && card !== 'magic-potion',
  )
  return sum(cures.map(({ uses }) => uses))
}
