import { canRelieve, clockRuns, LAST_CUBE } from '../damned/board.ts'
import { chanceToPrevail } from '../damned/finale.ts'
import { ITEMS, type ItemId } from '../data/items.ts'
import type { Penalty, Reward } from '../data/markers.ts'
import { DICE_BY_CUBES, HIGHEST_SKILL, SKILLS, type Skill, TRACK_LENGTH } from '../data/skills.ts'
import { canCarry, displacedBy, firstToGo, hasFreeSlot } from '../hero/carrying.ts'
import {
  colouredCubes,
  cubesIn,
  diceIn,
  hasBlackCubeFor,
  lifeLeftIn,
  sheetOf,
  specialWeaponOf,
  totalLife,
} from '../hero/sheet.ts'
import { rulesOf } from '../scenarios/index.ts'
import type { Mind } from './mind.ts'

// Everything is valued in one currency, in which an idle turn costs about 1.
export const GOLD = 0.9
export const TREASURE = 2
const DARK_CUBE = 8

export function raiseWorth({ hero, stakes, dark }: Mind, skill: Skill): number {
  return dark || hero.skills[skill].number === HIGHEST_SKILL ? 0 : 9 * stakes[skill]
}

function blackCubeWorth({ hero, stakes, dark }: Mind, skill: Skill): number {
  const { black } = hero.skills[skill]
  if (dark) return black < TRACK_LENGTH ? DARK_CUBE : 0
  return (black > 0 ? -3 : -9) * stakes[skill] ** 2
}

export function cubeWorth(mind: Mind, skill: Skill, black = false): number {
  const { hero, stakes, dark } = mind
  if (black || hero.skills[skill].black > 0) return blackCubeWorth(mind, skill)
  const cubes = cubesIn(hero, skill)
  if (dark || cubes === TRACK_LENGTH) return 0
  return 1.5 + stakes[skill] * (cubes === 0 ? 6 : cubes < 3 ? 3.5 : 1.5)
}

function bestCubeWorth(mind: Mind, black: boolean): number {
  return Math.max(...SKILLS.map((skill) => cubeWorth(mind, skill, black)))
}

/** What it costs to give up a coloured cube. */
export function cubeCost({ hero, stakes }: Mind, skill: Skill): number {
  const losesDie = DICE_BY_CUBES[cubesIn(hero, skill) - 1] !== diceIn(hero, skill)
  return 0.5 + stakes[skill] * (losesDie ? 6 : 1.5)
}

export function cleansingWorth({ hero, stakes, dark }: Mind, skill: Skill): number {
  if (dark) return -DARK_CUBE
  return (16 * stakes[skill] ** 2) / hero.skills[skill].black
}

export function reliefWorth({ state, dark, darkLead }: Mind): number {
  if (!canRelieve(state)) return 0
  if (dark) return darkLead > 0 ? -2 : 3
  // Under the clock a turn at Lethe only holds the board level.
  if (clockRuns(state)) return 2
  return (rulesOf(state).growsEachRound ? 4 + state.doom : 2) + 0.12 * state.doom ** 2
}

/** What one more cube on the board costs him. */
export function doomCost(mind: Mind): number {
  const { state, dark, darkLead } = mind
  const last = state.doom === LAST_CUBE - 1
  if (dark && darkLead > 0) return last ? -40 : -6
  if (last) return 30
  return dark ? 6 : 0.5 + 0.06 * state.doom ** 2
}

export function lifeCost({ state, hero, dark }: Mind, lives = 1): number {
  if (totalLife(state, hero) > lives) return lives * (hero.life > 2 ? 1.5 : 2.5)
  return dark ? 30 : 3 + 2 * colouredCubes(hero) + (specialWeaponOf(hero) ? 12 : 0)
}

function specialWeaponWorth(mind: Mind, item: ItemId): number {
  const { state, hero, dark } = mind
  if (dark) return 4
  const fit = chanceToPrevail(state, hero, item, 5, 2)
  return hasBlackCubeFor(hero, item) ? 4 : 14 + 20 * fit
}

export function itemWorth(mind: Mind, item: ItemId): number {
  const { skills, special, black, heals, gold, artificialLife } = ITEMS[item]
  if (skills && special) return specialWeaponWorth(mind, item)
  if (black) return mind.dark ? 3 : -1
  if (skills) return 1.2 + mind.stakes[skills[0] ?? 'melee']
  if (artificialLife) return 3 * lifeLeftIn(mind.state, item)
  if (special) return mind.dark ? -5 : 2.5
  if (gold) return gold * GOLD + 0.1
  return heals ? 2.8 : 1.5
}

/** The gain from taking an item, after whatever must be dropped for it. */
export function takingWorth(mind: Mind, item: ItemId): number {
  const { hero } = mind
  if (!canCarry(hero, item)) return -1
  const worth = itemWorth(mind, item) - (ITEMS[item].black ? doomCost(mind) : 0)
  const dropped = displacedBy(hero, item) ?? (hasFreeSlot(hero) ? undefined : firstToGo(hero))
  return dropped ? worth - itemWorth(mind, dropped) - 0.2 : worth
}

export function rewardWorth(mind: Mind, reward: Reward, skill: Skill, black = false): number {
  const { cube, gold = 0, treasures = 0, raise, relief = 0, gift } = reward
  let worth = gold * GOLD + treasures * TREASURE + relief * reliefWorth(mind)
  if (cube) worth += cube === 'any' ? bestCubeWorth(mind, black) : cubeWorth(mind, skill, black)
  if (raise) worth += raiseWorth(mind, skill)
  if (gift && mind.state.specialsOnBoard.includes(gift)) {
    worth += Math.max(0, takingWorth(mind, gift))
  }
  return worth
}

export function penaltyWorth(mind: Mind, penalty: Penalty, skill: Skill): number {
  switch (penalty.kind) {
    case 'life':
      return -lifeCost(mind, penalty.amount)
    case 'gold':
      return -GOLD * Math.min(penalty.amount, mind.hero.gold)
    case 'cube':
      return mind.dark ? -4 : -1.5
    case 'skill':
      return -9 * mind.stakes[skill]
    case 'movement':
      return -2
    case 'held':
      return clockRuns(mind.state) ? -5 : -2
    case 'black-cube':
      if (mind.hero.items.includes('mail')) return -lifeCost(mind)
      return bestCubeWorth(mind, true) - (mind.dark ? 0 : 1)
  }
}

export function healingWorth({ hero, dark }: Mind, life: number): number {
  const wounds = sheetOf(hero).life - hero.life
  return Math.min(life, wounds) * (dark ? 0.3 : hero.life <= 2 ? 3 : 1.8)
}
