import { mayDoTask, taskOf } from '../adventures/tasks.ts'
import { BREAKTHROUGH, diggableBy, OBSTACLE_NAMES } from '../dungeon/digging.ts'
import { sightIn } from '../dungeon/light.ts'
import { magicFails } from '../dungeon/stair.ts'
import type { QuestChoice } from '../kit.ts'
import { adjacentMonsters, monsterId, monsterName } from '../monsters/horde.ts'
import type { Activation, Quest, Warrior } from '../state.ts'
import { attack, bowHarm, shoot } from './attacks.ts'
import { isHeld } from './move-choices.ts'
import { canWalk } from './moving.ts'
import { meleeOdds, oddsInWords, shotOdds } from './odds.ts'
import { attacksOf, isFree, isUnder, itemOf, nameOf } from './party.ts'
import { climbOut, haulOut, mustClimb, ropeReaches } from './pits.ts'
import { PROFILES } from './profiles.ts'

export function meleeChoices(state: Quest, warrior: Warrior, acting: Activation): QuestChoice[] {
  if (acting.spent || acting.blows >= attacksOf(warrior) || !canWalk(warrior)) return []
  return adjacentMonsters(state, warrior.at).map((monster) => ({
    id: `attack-${monsterId(monster)}`,
    label: `Attack ${monsterName(monster)}`,
    target: monsterId(monster),
    odds: oddsInWords(meleeOdds(warrior, monster)),
    final: true,
    intent: { kind: 'attack', monster },
    run: (turn) => {
      acting.blows++
      attack(turn, warrior, monster)
    },
  }))
}

function shotChoices(state: Quest, warrior: Warrior): QuestChoice[] {
  if (!PROFILES[warrior.id].bow || !isFree(warrior) || state.monsters.length === 0) return []
  if (!isUnder(warrior, 'levitate') && adjacentMonsters(state, warrior.at).length > 0) return []
  const sees = sightIn(state)
  const enchanted = magicFails(state) ? undefined : itemOf(warrior, 'arrows-of-death')
  const quivers = enchanted ? [undefined, enchanted] : [undefined]
  const choices: QuestChoice[] = []
  for (const monster of state.monsters.filter(({ at }) => sees(warrior.at, at))) {
    for (const arrows of quivers) {
      choices.push({
        id: `${arrows ? 'death-arrow' : 'shoot'}-${monsterId(monster)}`,
        label: `Shoot ${monsterName(monster)}${arrows ? ' with an Arrow of Death' : ''}`,
        card: arrows?.card,
        target: monsterId(monster),
        odds: oddsInWords(shotOdds(warrior, monster, bowHarm(Boolean(arrows)))),
        intent: { kind: 'shoot', monster, enchanted: Boolean(arrows) },
        run: (turn) => shoot(turn, warrior, monster, arrows),
      })
    }
  }
  return choices
}

function pitChoices(state: Quest, warrior: Warrior): QuestChoice[] {
  if (mustClimb(state, warrior)) {
    return [
      {
        id: 'climb-out',
        label: 'Try to climb out of the pit',
        odds: '17% to get out',
        intent: { kind: 'free' },
        run: (turn) => climbOut(turn, warrior),
      },
    ]
  }
  return ropeReaches(state, warrior).map((trapped) => ({
    id: `rope-${trapped.id}`,
    label: `Get ${nameOf(trapped)} out with the rope`,
    card: 'rope',
    target: trapped.id,
    intent: { kind: 'free' },
    run: (turn) => haulOut(turn, warrior, trapped),
  }))
}

function digChoices(state: Quest, warrior: Warrior, acting: Activation): QuestChoice[] {
  if (acting.moved || !canWalk(warrior) || isHeld(state, warrior)) return []
  return diggableBy(state, warrior).map((obstacle) => ({
    id: `dig-${obstacle.kind}`,
    label: `Dig at the ${OBSTACLE_NAMES[obstacle.kind]} (${obstacle.dug} of ${BREAKTHROUGH})`,
    intent: { kind: 'dig' },
    run: (turn) => {
      obstacle.diggers.push(warrior.id)
      turn.log(`${nameOf(warrior)} sets to digging.`, { piece: warrior.id })
    },
  }))
}

function taskChoices(state: Quest, warrior: Warrior): QuestChoice[] {
  const task = taskOf(state)
  if (!task || !mayDoTask(state, warrior)) return []
  return [
    {
      id: 'task',
      label: task.label,
      odds: task.risk?.(warrior),
      intent: { kind: 'task' },
      run: (turn) => task.perform(turn, warrior),
    },
  ]
}

/** What a warrior may do instead of fighting in melee. Each takes his one action. */
export function otherActions(state: Quest, warrior: Warrior, acting: Activation): QuestChoice[] {
  const choices = [
    ...shotChoices(state, warrior),
    ...pitChoices(state, warrior),
    ...digChoices(state, warrior, acting),
    ...taskChoices(state, warrior),
  ]
  for (const choice of choices) {
    const { run } = choice
    choice.final = true
    choice.run = (turn) => {
      acting.spent = true
      run(turn)
    }
  }
  return choices
}
