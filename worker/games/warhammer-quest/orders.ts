import { orderKind } from '../../engine/orders.ts'

/** Only an activation or a march order waits for a player, so these apply in one's own turn too. */
export function always(): boolean {
  return true
}

export const following = orderKind({
  id: 'follow',
  name: "Following the leader's marches",
  policies: { follow: 'Follow the leader', own: 'I move my warriors myself' },
  default: 'follow',
})

export const exploring = orderKind({
  id: 'explore',
  name: 'Exploring when the leader ends his move at a door',
  policies: { always: 'Always look through', calm: 'Not during a combat' },
  default: 'always',
})

export const tempting = orderKind({
  id: 'chalice',
  name: 'The Chalice of Fate',
  policies: {
    combat: 'Re-roll an Unexpected Event that comes during a combat',
    any: 'Re-roll the first Unexpected Event',
    never: 'Keep it',
  },
  default: 'combat',
})

export const opening = orderKind({
  id: 'opening',
  name: 'Spells and items straight after the Power roll',
  policies: {
    never: 'Wait for my activation',
    boost: 'Strengthen whoever is in melee',
    attack: 'Strike at once with a spell',
  },
  default: 'never',
})

export const bracing = orderKind({
  id: 'defence',
  name: 'Spells and items before the monsters act',
  policies: {
    guard: 'Protect a warrior in danger, unless healing would do more',
    eager: 'Protect a warrior whenever the Power allows',
    never: 'Keep them',
  },
  default: 'guard',
})

export const shielding = orderKind({
  id: 'shields',
  name: 'Magic shields when hit',
  policies: {
    deadly: 'Spend a shield on a blow that could fell me; otherwise try the Enchanted Shield',
    always: 'Block every blow that I can',
    never: 'Keep them',
  },
  default: 'deadly',
})

export const mending = orderKind({
  id: 'healing-spells',
  name: 'Healing spells at the end of the turn',
  policies: {
    spare: 'Save the fallen at any cost, then heal with spare Power',
    attack: 'Save the fallen, then attack or heal with spare Power',
    fallen: 'Only save the fallen',
  },
  default: 'spare',
})

export const dosing = orderKind({
  id: 'healing-items',
  name: 'Healing items at the end of the turn',
  policies: {
    fallen: 'Save the fallen',
    low: 'Also heal anyone on 3 Wounds or fewer in a combat',
    never: 'Keep them',
  },
  default: 'fallen',
})

export const raising = orderKind({
  id: 'resurrection',
  name: 'Resurrection',
  policies: { always: 'Cast it whenever I can pay', free: 'Only without spending tokens' },
  default: 'always',
})

export const freezing = orderKind({
  id: 'freeze',
  name: 'The victims of a Freeze cast out of turn',
  policies: { deadliest: 'Those it kills, the deadliest first', richest: 'Those worth most gold' },
  default: 'deadliest',
})

export const sweeping = orderKind({
  id: 'death-blow',
  name: 'Which way a death-blow swings',
  policies: { longer: 'Towards the longer row of monsters', richer: 'Towards the richer monster' },
  default: 'longer',
})

export const sharing = orderKind({
  id: 'treasure',
  name: 'Who takes a Treasure card, when I lead',
  policies: {
    apt: 'Weapons and armour to whoever gains most; the rest to whoever has been dealt fewest',
    fair: 'Whoever can use it and has been dealt fewest',
    strongest: 'Whoever can use it and has most Wounds left',
  },
  default: 'apt',
})

export const gambling = orderKind({
  id: 'gold',
  name: 'Dice for a Gold card',
  policies: { four: 'Four dice', two: 'Two dice', six: 'Six dice' },
  default: 'four',
})

export const ORDER_KINDS = [
  following,
  exploring,
  tempting,
  opening,
  bracing,
  shielding,
  mending,
  dosing,
  raising,
  freezing,
  sweeping,
  sharing,
  gambling,
]
