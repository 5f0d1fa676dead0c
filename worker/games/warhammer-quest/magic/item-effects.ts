import { listed } from '../../../engine/phrases.ts'
import { D6, type Harm, TWO_D6 } from '../dice.ts'
import { sectionOf } from '../dungeon/squares.ts'
import type { QuestTurn } from '../kit.ts'
import { adjacentMonsters, harmMonster, inCombat, monsterName } from '../monsters/horde.ts'
import type { Effect, Quest, Warrior } from '../state.ts'
import { freshActivation, hasActed } from '../warriors/activation.ts'
import { isUnder, itemOf, nameOf, putUnder, warriorsOn } from '../warriors/party.ts'
import { harmWarrior, heal, healByDice } from '../warriors/wounds.ts'
import {
  cureAll,
  cures,
  type Moment,
  monstersInSight,
  onMonster,
  onWarrior,
  type Use,
  wounded,
  yetToFight,
} from './ability.ts'
import { discardItem } from './inventory.ts'

export function comradesOf(state: Quest, user: Warrior): Warrior[] {
  return warriorsOn(state, sectionOf(user.at))
}

/** An effect on the user's own attacks, while he still has one to make. */
export function edge(state: Quest, user: Warrior, moment: Moment, effect: Effect): Use[] {
  if (!inCombat(state) || isUnder(user, effect) || !yetToFight(state, moment).includes(user)) {
    return []
  }
  return [{ warriors: [user], apply: () => putUnder(user, effect) }]
}

export function amuletUses(state: Quest, user: Warrior, moment: Moment): Use[] {
  const { acting } = state
  const isStarting = moment === 'activation' && acting && !acting.moved && !hasActed(acting)
  if (!isStarting || isUnder(user, 'amulet-of-power')) return []
  const apply = (turn: QuestTurn): void => {
    const die = turn.die()
    const amulet = itemOf(user, 'amulet-of-power')
    if (die > 1 || !amulet) {
      putUnder(user, 'amulet-of-power')
      turn.log(`${nameOf(user)} gains 2 Strength.`, { dice: [die], piece: user.id })
    } else {
      discardItem(state, user, amulet)
      harmWarrior(turn, user, { ...D6, direct: true }, 'The amulet bursts on', { dice: [die] })
    }
  }
  return [{ warriors: [user], apply }]
}

export function flashUses(state: Quest, moment: Moment): Use[] {
  const warriors = inCombat(state) ? yetToFight(state, moment) : []
  const apply = (): void => {
    for (const warrior of warriors) putUnder(warrior, 'flash-powder')
  }
  return warriors.length > 0 ? [{ warriors, apply }] : []
}

export function salveUses(state: Quest, user: Warrior): Use[] {
  const patients = wounded(comradesOf(state, user))
  const pairs = patients.flatMap((one, index) => patients.slice(index + 1).map((two) => [one, two]))
  const shared = pairs.flatMap((pair) =>
    cureAll(pair, D6).map((use) => ({
      ...use,
      key: pair.map(({ id }) => id).join('-'),
      words: `on ${listed(pair.map(nameOf))}`,
    })),
  )
  return [...cures(patients, TWO_D6), ...shared]
}

function drinkMagicPotion(turn: QuestTurn, drinker: Warrior): void {
  const die = turn.die()
  const taste = die < 3 ? 'is poison' : die === 3 ? 'does nothing' : 'heals'
  turn.log(`The potion ${taste}.`, { dice: [die] })
  if (die < 3) harmWarrior(turn, drinker, { dice: 3 - die, direct: true }, 'It sickens')
  else if (die === 6) heal(turn, drinker, drinker.fullWounds)
  else healByDice(turn, drinker, { dice: die - 3 })
}

export function magicPotionUses(state: Quest, user: Warrior): Use[] {
  return wounded(comradesOf(state, user)).map((drinker) =>
    onWarrior(drinker, (turn) => drinkMagicPotion(turn, drinker)),
  )
}

export function spearUses(state: Quest, user: Warrior): Use[] {
  const harm: Harm = { dice: 3 }
  return monstersInSight(state, user).map((monster) => {
    const apply = (turn: QuestTurn): void => {
      const die = turn.die()
      if (die >= 3) harmMonster(turn, monster, harm, user, 'The spear hits', [die])
      else turn.log(`The spear misses ${monsterName(monster)}.`, { dice: [die] })
    }
    return onMonster(monster, apply, harm)
  })
}

export function talonUses(state: Quest, user: Warrior, moment: Moment): Use[] {
  const { acting } = state
  const monsters = adjacentMonsters(state, user.at)
  if (moment !== 'activation' || !acting || monsters.length === 0) return []
  const harm: Harm = { ...D6, direct: true }
  const apply = (turn: QuestTurn): void => {
    acting.moved = true
    for (const monster of monsters) harmMonster(turn, monster, harm, user, 'The talon rakes')
  }
  return [{ monsters, harm, apply }]
}

export function timeRingUses(state: Quest, user: Warrior, moment: Moment): Use[] {
  const { acting } = state
  if (moment !== 'activation' || !acting || !inCombat(state)) return []
  if (!acting.moved && !hasActed(acting)) return []
  const apply = (): void => {
    state.acting = freshActivation(user.id)
  }
  return [{ warriors: [user], apply }]
}
