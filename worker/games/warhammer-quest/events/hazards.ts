import { sum } from '../../../engine/piles.ts'
import { D6, exactly, TWO_D6 } from '../dice.ts'
import { barrierBetween, obstacleAt, sectionAt } from '../dungeon/sections.ts'
import { isObjective } from '../dungeon/shapes.ts'
import { sectionId } from '../dungeon/squares.ts'
import type { QuestTurn } from '../kit.ts'
import { harmMonster, monstersOn } from '../monsters/horde.ts'
import type { Warrior } from '../state.ts'
import { dropPortcullis } from '../warriors/moving.ts'
import { isStanding, leaderOf, nameOf, strengthOf, warriorsOn } from '../warriors/party.ts'
import { harmWarrior } from '../warriors/wounds.ts'
import { drawTreasure } from './treasure.ts'

/** Resolves an E card on its site, and says whether another card is drawn. */
export type Hazard = (turn: QuestTurn, site: number) => boolean

const SCORPIONS = 12
const SCORPION_GOLD = 5

function victimOn(turn: QuestTurn, site: number): Warrior | undefined {
  const standing = warriorsOn(turn.state, site).filter(isStanding)
  return standing.length > 0 ? turn.pick(standing) : undefined
}

function harmEveryModel(turn: QuestTurn, site: number, cause: string): void {
  const harm = { ...D6, direct: true }
  for (const warrior of warriorsOn(turn.state, site)) harmWarrior(turn, warrior, harm, cause)
  for (const monster of monstersOn(turn.state, site)) harmMonster(turn, monster, harm, null, cause)
}

function findGold(turn: QuestTurn, warrior: Warrior, count: number, times: number): void {
  const dice = turn.roll(count)
  warrior.foundGold += sum(dice) * times
  turn.log(`${nameOf(warrior)} finds ${sum(dice) * times} gold.`, { dice, piece: warrior.id })
}

/** Rolls on a card's table, whose lines are given by the highest roll that each covers. */
function rollOn(turn: QuestTurn, lines: Record<number, string>): number {
  const die = turn.die()
  const line = Object.entries(lines).find(([highest]) => die <= Number(highest))
  turn.log(line?.[1] ?? '', { dice: [die] })
  return die
}

function moreFollows(turn: QuestTurn): boolean {
  return rollOn(turn, { 3: 'The noise draws more trouble.', 6: 'All is quiet again.' }) <= 3
}

export function caveIn(turn: QuestTurn, site: number): boolean {
  const { state } = turn
  const { card, parent, cameFrom } = sectionAt(state, site)
  const isSound = parent === null || isObjective(card) || obstacleAt(state, site, 'cave-in')
  if (isSound || cameFrom === null || barrierBetween(state, site, cameFrom)) {
    turn.log('The roof groans, but holds.')
    return true
  }
  const collapse = { wayOut: cameFrom, due: state.round + 1 }
  state.obstacles.push({ kind: 'cave-in', section: site, dug: 0, diggers: [], ...collapse })
  state.march = null
  turn.log('The roof is giving way. Whoever is still here when the next turn ends will die.', {
    place: sectionId(site),
  })
  return false
}

export function portcullis(turn: QuestTurn, site: number): boolean {
  if (!turn.state.poised.includes(site)) turn.state.poised.push(site)
  dropPortcullis(turn)
  return true
}

export function encounter(turn: QuestTurn): boolean {
  const leader = leaderOf(turn.state)
  leader.items.push({ card: 'key', uses: 1 })
  turn.log(`A dying stranger gives ${nameOf(leader)} the key to the portcullis.`)
  return true
}

export function deadBody(turn: QuestTurn, site: number): boolean {
  const die = rollOn(turn, {
    1: 'Gas hisses from the corpse.',
    3: 'The corpse hides a spear trap.',
    6: 'The corpse has a full purse.',
  })
  const victim = die > 1 ? victimOn(turn, site) : undefined
  if (die === 1) harmEveryModel(turn, site, 'The gas chokes')
  else if (victim && die <= 3) harmWarrior(turn, victim, TWO_D6, 'The spear hits')
  else if (victim) findGold(turn, victim, 1, 100)
  return true
}

export function trap(turn: QuestTurn, site: number): boolean {
  const die = rollOn(turn, {
    1: 'Something explodes.',
    5: 'The floor gives way.',
    6: 'A loose stone hides treasure.',
  })
  const victim = die > 1 && die < 6 ? victimOn(turn, site) : undefined
  if (die === 1) harmEveryModel(turn, site, 'The blast hits')
  if (die === 6) turn.next(drawTreasure())
  if (victim) {
    victim.inPit = true
    turn.state.march = null
    harmWarrior(turn, victim, TWO_D6, 'A pit swallows', { topic: 'rule/pits' })
  }
  return moreFollows(turn)
}

export function scorpions(turn: QuestTurn, site: number): boolean {
  const victim = victimOn(turn, site)
  if (victim) {
    const die = turn.die()
    const killed = Math.min(SCORPIONS, die + strengthOf(victim))
    victim.killGold += killed * SCORPION_GOLD
    turn.log(`${nameOf(victim)} crushes ${killed} of ${SCORPIONS} scorpions.`, { dice: [die] })
    harmWarrior(turn, victim, { ...exactly(SCORPIONS - killed), direct: true }, 'The rest sting')
  }
  return moreFollows(turn)
}

export function oldBones(turn: QuestTurn, site: number): boolean {
  const die = rollOn(turn, {
    1: 'The bones are trapped.',
    3: 'They are only bones.',
    5: 'Coins lie among the bones.',
    6: 'The bones cover a hoard.',
  })
  const victim = die === 1 ? victimOn(turn, site) : undefined
  if (victim) harmWarrior(turn, victim, { ...D6, direct: true }, 'A bolt strikes')
  if (die >= 4) {
    for (const warrior of warriorsOn(turn.state, site)) findGold(turn, warrior, die < 6 ? 1 : 2, 10)
  }
  if (die === 6) turn.next(drawTreasure())
  return die > 1 && die < 6
}
