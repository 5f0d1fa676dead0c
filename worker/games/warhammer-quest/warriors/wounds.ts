import type { EventDetail } from '../../../engine/events.ts'
import { counted } from '../../../engine/phrases.ts'
import { type Dice, type Harm, throwDice } from '../dice.ts'
import type { QuestTurn } from '../kit.ts'
import { discardItem } from '../magic/inventory.ts'
import type { Warrior } from '../state.ts'
import { isStanding, itemOf, missingWounds, nameOf, protectionOf } from './party.ts'

export function woundsAfterArmour(warrior: Warrior, total: number, direct?: boolean): number {
  return Math.max(0, direct ? total : total - protectionOf(warrior))
}

function wearCloak(turn: QuestTurn, warrior: Warrior): void {
  const cloak = itemOf(warrior, 'fur-cloak')
  if (!cloak) return
  const die = turn.die()
  if (die > 3) return
  discardItem(turn.state, warrior, cloak)
  turn.log(`${nameOf(warrior)}'s Fur Cloak is torn to shreds.`, {
    dice: [die],
    topic: 'item/fur-cloak',
  })
}

/** Rolls the harm and deals it. `cause` opens the line of the log, and `detail` may bring dice. */
export function harmWarrior(
  turn: QuestTurn,
  warrior: Warrior,
  harm: Harm,
  cause: string,
  detail: Pick<EventDetail, 'dice' | 'piece' | 'topic'> = {},
): void {
  if (!isStanding(warrior)) return
  const { dice, total } = throwDice(turn, harm)
  const wounds = Math.min(warrior.wounds, woundsAfterArmour(warrior, total, harm.direct))
  warrior.wounds -= wounds
  const left = warrior.wounds > 0 ? `${warrior.wounds} left` : `and he is down`
  const outcome = wounds > 0 ? `${counted(wounds, 'wound')}, ${left}` : 'no harm done'
  const told: EventDetail = { dice: [...(detail.dice ?? []), ...dice], target: warrior.id, wounds }
  if (detail.piece) told.piece = detail.piece
  if (detail.topic) told.topic = detail.topic
  turn.log(`${cause} ${nameOf(warrior)}: ${outcome}.`, told)
  if (warrior.wounds === 0) warrior.webbed = false
  if (!harm.direct) wearCloak(turn, warrior)
}

/** Returns the Wounds regained. */
function restore(warrior: Warrior, wounds: number): number {
  const regained = warrior.fate === 'here' ? Math.min(wounds, missingWounds(warrior)) : 0
  warrior.wounds += regained
  return regained
}

export function heal(turn: QuestTurn, warrior: Warrior, wounds: number, dice: number[] = []): void {
  const regained = restore(warrior, wounds)
  if (regained === 0) return
  turn.log(`${nameOf(warrior)} regains ${counted(regained, 'Wound')}, to ${warrior.wounds}.`, {
    piece: warrior.id,
    ...(dice.length > 0 && { dice }),
  })
}

export function healByDice(turn: QuestTurn, warrior: Warrior, amount: Dice): void {
  const { dice, total } = throwDice(turn, amount)
  heal(turn, warrior, total, dice)
}
