import { bestBy } from '../../../engine/preference.ts'
import type { Offering } from '../magic/ability.ts'
import { tokensNeeded } from '../magic/using.ts'
import { adjacentMonsters, inCombat } from '../monsters/horde.ts'
import type { Quest, Warrior } from '../state.ts'
import { isDown } from '../warriors/party.ts'
import { appraiser, worthOfUse } from './worth.ts'

const LOW_WOUNDS = 3

/** The humbler cures are spent first. */
const CURES: Offering['card'][] = [
  'bandages',
  'healers-bandages',
  'healing-salve',
  'potion-of-healing',
  'healing-potion',
  'incense-of-healing',
  'magic-potion',
]

function best(offerings: Offering[], rate: (offering: Offering) => number): Offering | undefined {
  const ratings = offerings.map(rate)
  const choice = bestBy(offerings, (_, index) => ratings[index] ?? 0)
  return ratings.some((rating) => rating > 0) ? choice : undefined
}

/** The most useful spell of these kinds that this turn's Power pays for alone. */
function bestFreeSpell(state: Quest, offerings: Offering[], roles: string[]): Offering | undefined {
  const free = offerings.filter(
    (offering) =>
      !offering.item &&
      !offering.byStone &&
      roles.includes(offering.ability.role) &&
      tokensNeeded(state, offering) === 0,
  )
  return best(free, (offering) => worthOfUse(state, offering))
}

export function openingPolicy(
  policy: 'never' | 'boost' | 'attack',
  state: Quest,
  offerings: Offering[],
): Offering | undefined {
  if (policy === 'never') return undefined
  const powder = offerings.filter(({ card }) => policy === 'boost' && card === 'flash-powder')
  return bestFreeSpell(state, offerings, [policy]) ?? best(powder, appraiser(state))
}

export function bracePolicy(
  policy: 'guard' | 'eager' | 'never',
  state: Quest,
  offerings: Offering[],
): Offering | undefined {
  if (policy === 'never') return undefined
  const ring = offerings.find(
    ({ card, user }) =>
      card === 'invisibility-ring' &&
      user.wounds <= LOW_WOUNDS &&
      adjacentMonsters(state, user.at).length > 0,
  )
  const spell = state.warriors.some(isDown) ? undefined : bestFreeSpell(state, offerings, ['guard'])
  return spell && (policy === 'eager' || appraiser(state)(spell) > 0) ? spell : ring
}

function helpsAny({ ability, use }: Offering, needs: (warrior: Warrior) => boolean): boolean {
  return ability.role === 'heal' && (use.warriors?.some(needs) ?? false)
}

export function mendPolicy(
  policy: 'spare' | 'attack' | 'fallen',
  state: Quest,
  offerings: Offering[],
): Offering | undefined {
  const rescue = bestBy(
    offerings.filter((offering) => helpsAny(offering, isDown)),
    ({ byStone }) => Number(!byStone),
    (offering) => worthOfUse(state, offering),
  )
  if (rescue || policy === 'fallen') return rescue
  const roles = ['heal', 'guard', 'revive', ...(policy === 'attack' ? ['attack'] : [])]
  return bestFreeSpell(state, offerings, roles)
}

export function dosePolicy(
  policy: 'fallen' | 'low' | 'never',
  state: Quest,
  offerings: Offering[],
): Offering | undefined {
  if (policy === 'never') return undefined
  const limit = policy === 'low' && inCombat(state) ? LOW_WOUNDS : 0
  const needs = ({ wounds }: Warrior): boolean => wounds <= limit
  return bestBy(
    offerings.filter((offering) =>
      helpsAny(offering, offering.card === 'magic-potion' ? isDown : needs),
    ),
    ({ use }) => use.warriors?.filter(needs).length ?? 0,
    ({ card }) => -CURES.indexOf(card),
    (offering) => worthOfUse(state, offering),
  )
}
