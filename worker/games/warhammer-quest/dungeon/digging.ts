import { listed } from '../../../engine/phrases.ts'
import { removeFrom, sum } from '../../../engine/piles.ts'
import type { QuestTurn } from '../kit.ts'
import { monstersOn } from '../monsters/horde.ts'
import type { Obstacle, Quest, Warrior } from '../state.ts'
import { holds, isFree, nameOf, strengthOf, warriorOf } from '../warriors/party.ts'
import { doorSquares, exitAt, neighboursOf, sectionAt } from './sections.ts'
import { type Square, sectionId, sectionOf, squareAt } from './squares.ts'

export const BREAKTHROUGH = 30
const MOST_DIGGERS = 2

export const OBSTACLE_NAMES: Record<Obstacle['kind'], string> = {
  rubble: 'rubble',
  portcullis: 'portcullis',
  'cave-in': 'cave-in',
  collapse: 'fallen roof',
}

/** The squares from which an obstacle can be dug, or a portcullis unlocked. */
export function workingSquares(state: Quest, { kind, section }: Obstacle): Square[] {
  switch (kind) {
    case 'rubble':
      if (exitAt(state, section, 0).cards.length === 0) return []
      return [0, 1].map((x) => squareAt(section, { x, y: 1 }))
    case 'portcullis': {
      const { parent } = sectionAt(state, section)
      if (parent === null) return []
      return [...doorSquares(state, section, parent), ...doorSquares(state, parent, section)]
    }
    case 'collapse':
      return neighboursOf(state, section).flatMap((other) => doorSquares(state, other, section))
    case 'cave-in':
      return []
  }
}

export function diggableBy(state: Quest, warrior: Warrior): Obstacle[] {
  return state.obstacles.filter(
    (obstacle) =>
      obstacle.diggers.length < MOST_DIGGERS &&
      !obstacle.diggers.includes(warrior.id) &&
      workingSquares(state, obstacle).includes(warrior.at) &&
      monstersOn(state, sectionOf(warrior.at)).length === 0,
  )
}

export function unlockableBy(state: Quest, warrior: Warrior): Obstacle | undefined {
  if (!holds(warrior, 'key')) return undefined
  return state.obstacles.find(
    (obstacle) =>
      obstacle.kind === 'portcullis' && workingSquares(state, obstacle).includes(warrior.at),
  )
}

export function unlock(turn: QuestTurn, warrior: Warrior, portcullis: Obstacle): void {
  removeFrom(turn.state.obstacles, portcullis)
  turn.log(`${nameOf(warrior)} unlocks the portcullis.`, { piece: warrior.id, topic: 'item/key' })
}

function dig(turn: QuestTurn, obstacle: Obstacle, diggers: Warrior[]): void {
  const dice = turn.roll(diggers.length)
  const score = sum(dice) + sum(diggers.map(strengthOf))
  const roofFalls = dice[0] === dice[1]
  obstacle.dug = Math.max(0, obstacle.dug + (roofFalls ? -score : score))
  const who = `${listed(diggers.map(nameOf))} ${diggers.length > 1 ? 'dig' : 'digs'}`
  const outcome = roofFalls ? `a double, and the roof falls in for ${score}` : `${score} cleared`
  const place = sectionId(obstacle.section)
  turn.log(`${who}: ${outcome}. That makes ${obstacle.dug} of ${BREAKTHROUGH}.`, {
    dice,
    place,
    topic: 'rule/digging',
  })
  if (obstacle.dug < BREAKTHROUGH) return
  removeFrom(turn.state.obstacles, obstacle)
  turn.log(`The party breaks through the ${OBSTACLE_NAMES[obstacle.kind]}.`, { place })
}

export function rollForDigging(turn: QuestTurn): void {
  const { state } = turn
  for (const obstacle of [...state.obstacles]) {
    const diggers = obstacle.diggers.map((id) => warriorOf(state, id)).filter(isFree)
    obstacle.diggers = []
    if (diggers.length > 0) dig(turn, obstacle, diggers)
  }
}
