import { capitalised, counted, listed } from '../../../engine/phrases.ts'
import { serviceWords } from '../actions/places.ts'
import { COUNSEL_BONUS, ITEMS, type ItemId } from '../data/items.ts'
import type { Encounter, Foe, Penalty, Reward, Task } from '../data/markers.ts'
import type { Service } from '../data/tiles.ts'
import { TILES } from '../data/tiles.ts'

export function signed(number: number): string {
  return number > 0 ? `+${number}` : `${number}`.replace('-', '−')
}

function rewardWords({ cube, gold, treasures, raise, relief, gift }: Reward): string {
  const parts = [
    relief && `${counted(relief, 'cube')} off the Damned One's board`,
    cube && (cube === 'any' ? 'a cube in any skill' : 'a cube in the skill rolled'),
    raise && '+1 to that skill',
    gold && `${gold} gold`,
    treasures && counted(treasures, 'treasure'),
    gift && ITEMS[gift].name,
  ]
  return listed(parts.filter((part) => typeof part === 'string'))
}

function penaltyWords(penalty: Penalty): string {
  switch (penalty.kind) {
    case 'life':
    case 'gold':
      return `you lose ${penalty.amount} ${penalty.kind}`
    case 'cube':
      return 'you lose one cube of your choice, which may be black'
    case 'skill':
      return 'the skill rolled falls by 1'
    case 'movement':
      return 'you lose 1 movement until you die, but never the last'
    case 'black-cube':
      return 'you take a black cube in a skill of your choice'
    case 'held':
      return 'you are held until you pass'
  }
}

export function foeSkillWords({ skills }: Foe): string {
  if (skills.length === 0) return 'Fewest cubes'
  return skills.length > 1 ? 'Any' : capitalised(skills.join())
}

export function foeWords(foe: Foe): string {
  const prize =
    foe.kind === 'fugitive' ? 'he becomes a task' : `you gain ${rewardWords(foe.reward)}`
  const foil = foe.foiledBy ? ` With ${ITEMS[foe.foiledBy].name}, the modifier is 0.` : ''
  return `If you pass, ${prize}. If you fail, ${penaltyWords(foe.penalty)}.${foil}`
}

export function taskWords({ destination, reward, god, reunion }: Task): string {
  const sentences = [
    `Delivery to ${TILES[destination].name} earns ${rewardWords(reward)}.`,
    reunion && `If Hades is home already, ${reunion.relief} cubes come off instead.`,
    god && 'A god goes with no hero who has a black cube, and steps off when he gains one.',
  ]
  return sentences.filter(Boolean).join(' ')
}

export function encounterWords(encounter: Encounter): string {
  switch (encounter.kind) {
    case 'well':
      return (
        `Pay ${encounter.price} gold and roll ${encounter.dice} dice in a skill of your choice. ` +
        'Failing raises that skill by 1; passing gives nothing.'
      )
    case 'demon':
      return (
        'Pay a life, though not your last natural one, and roll in a skill of your choice, ' +
        'keeping the highest dice. Failing raises that skill by 1. The Demon leaves after ' +
        `${encounter.uses} payments, whoever made them.`
      )
    case 'hypnos':
      return 'Pass a test in a skill that holds a black cube, and that cube regains its colour.'
    case 'hermes':
      return 'He carries you to the Styx. After that you only draw treasures already earned.'
    case 'giver':
      return (
        `Pass a ${encounter.skill} test at ${signed(encounter.modifier)} to receive ` +
        `${ITEMS[encounter.gift].name}, if it is on the Damned One's board.`
      )
  }
}

export function placeWords(service: Service): string {
  if (service.kind === 'forget') {
    return "Give up a coloured cube to remove a black one, from the Damned One's board or your own sheet."
  }
  const limit = service.kind === 'train' ? `, while that skill has fewer than ${service.below}` : ''
  return `Pay ${service.price} gold for ${serviceWords(service)}${limit}.`
}

const POWERS: Partial<Record<ItemId, string>> = {
  mail: 'No duels against you. Lose a life instead of taking a black cube for a defeat.',
  counsel: `Once: fight a red enemy in any skill, at ${signed(COUNSEL_BONUS)}.`,
  shoes: 'Walk past any face-up enemy or trap, or decline to face it.',
  mirror: 'See face-down markers beside you as you move. The Gorgon loses her modifier.',
}

/** What an item does, short enough for its card. */
export function itemWords(item: ItemId): string {
  const { skills, bonus = 0, artificialLife, heals, gold, movement } = ITEMS[item]
  if (skills) return `${signed(bonus)} to ${listed(skills)} in combat.`
  if (artificialLife) return `Takes ${counted(artificialLife, 'wound')} for you.`
  if (heals) return `Once: regain ${heals} natural life.`
  if (gold) return `Take ${gold} gold at once.`
  return movement ? `${signed(movement)} movement.` : (POWERS[item] ?? '')
}

export function itemKind(item: ItemId): string {
  const { sort, skills, black, special, artificialLife, heals, gold } = ITEMS[item]
  if (special || black) return `${special ? 'Special' : 'Black'} ${sort}`
  if (sort) return capitalised(sort)
  if (skills || artificialLife) return `Combinable ${skills ? 'weapon' : 'armour'}`
  if (gold) return 'Gold'
  return heals || item === 'counsel' ? 'One use' : 'Lasting'
}
