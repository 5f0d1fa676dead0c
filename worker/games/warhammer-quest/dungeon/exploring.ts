import { counted } from '../../../engine/phrases.ts'
import { decision, type QuestChoice, type QuestTurn, step } from '../kit.ts'
import { inCombat, monstersOn } from '../monsters/horde.ts'
import { narrate } from '../narration.ts'
import { always, exploring } from '../orders.ts'
import type { Quest } from '../state.ts'
import { isFree, leaderOf, leaderSeat, nameOf } from '../warriors/party.ts'
import { layBeyond } from './laying.ts'
import {
  type Door,
  doorId,
  exitAt,
  exitSquares,
  isOnStair,
  obstacleAt,
  sectionAt,
  sectionName,
  unexploredDoors,
} from './sections.ts'
import { DUNGEON_CARDS } from './shapes.ts'
import { sectionId, sectionOf } from './squares.ts'
import { firstDescent, mayFirstDescend } from './stair.ts'

/** The unexplored door that the leader could look through now. */
function doorAtHand(state: Quest): Door | undefined {
  const leader = leaderOf(state)
  const section = sectionOf(leader.at)
  if (!isFree(leader) || monstersOn(state, section).length > 0) return undefined
  if (obstacleAt(state, section, 'cave-in')) return undefined
  if (isOnStair(state, leader.at) && !state.depths) return undefined
  return unexploredDoors(state).find(
    (door) =>
      door.section === section && exitSquares(state, section, door.exit).includes(leader.at),
  )
}

function explore(turn: QuestTurn, door: Door): number {
  const { state } = turn
  const index = layBeyond(state, door)
  narrate(turn, `${nameOf(leaderOf(state))} lifts the lantern: ${sectionName(state, index)}.`, {
    place: sectionId(index),
    topic: `section/${sectionAt(state, index).card}`,
  })
  return index
}

function wayChoices(state: Quest): QuestChoice[] {
  const choices: QuestChoice[] = []
  const door = doorAtHand(state)
  if (door) {
    const { cards } = exitAt(state, door.section, door.exit)
    choices.push({
      id: 'explore',
      label: `Explore the door (${counted(cards.length, 'card')})`,
      place: doorId(door),
      intent: { kind: 'explore' },
      run: (turn) => explore(turn, door),
    })
  }
  if (mayFirstDescend(state)) {
    choices.push({
      id: 'descend',
      label: `Go down the stair (${counted(state.depths?.cards.length ?? 0, 'card')})`,
      intent: { kind: 'descend' },
      run: firstDescent,
    })
  }
  return [...choices, { id: 'pass', label: 'Not now', pass: true, run: () => {} }]
}

const lookThrough = decision('look-through', {
  seat: leaderSeat,
  ask: () => 'The leader is at an unexplored door. Look through it?',
  choices: wayChoices,
  order: {
    kind: exploring,
    applies: always,
    decide: (policy, { state }) => (policy === 'calm' && inCombat(state) ? 'pass' : 'explore'),
  },
  final: true,
  topic: 'rule/exploring',
})

const chooseLevel = decision('choose-level', {
  seat: leaderSeat,
  ask: () => 'The whole party is on the spiral stair. Which way?',
  choices: wayChoices,
  final: true,
  topic: 'section/into-the-dark',
  lesson:
    'The objective room may now lie ahead or below, as likely as the piles are large. ' +
    'Below, each Unexpected Event is up to three times as bad.',
})

function exploreOnTheMarch(turn: QuestTurn): void {
  const { state } = turn
  const errand = state.march?.errand
  if (errand?.kind === 'descend' && mayFirstDescend(state)) {
    firstDescent(turn)
    state.march = null
  }
  const door = doorAtHand(state)
  if (errand?.kind !== 'explore' || door?.section !== errand.section) return
  if (door.exit !== errand.exit) return
  const index = explore(turn, door)
  const { card, exits } = sectionAt(state, index)
  const isPlain = DUNGEON_CARDS[card].kind === 'corridor' && exits[0]?.cards.length
  if (state.march && errand.onward && isPlain) {
    state.march.errand = { ...errand, section: index, exit: 0 }
    state.march.turns = 0
    state.march.stirred = true
  } else {
    state.march = null
  }
}

export const explorationPhase = step('exploration-phase', (turn) => {
  const { state } = turn
  state.phase = 'exploration'
  if (state.march) exploreOnTheMarch(turn)
  else if (mayFirstDescend(state) && isFree(leaderOf(state))) turn.next(chooseLevel())
  else if (doorAtHand(state)) turn.next(lookThrough())
})
