import { counted } from '../../../engine/phrases.ts'
import { drawFrom } from '../../../engine/piles.ts'
import { bestBy } from '../../../engine/preference.ts'
import { present } from '../../../engine/state.ts'
import type { QuestTurn } from '../kit.ts'
import type { Quest, Warrior } from '../state.ts'
import { inActingOrder, inDungeon, nameOf } from '../warriors/party.ts'
import { planOf } from './floor-plan.ts'
import { layFirst } from './laying.ts'
import { emptySquaresOf } from './occupancy.ts'
import {
  entrySquares,
  exitAt,
  isOnStair,
  isRoom,
  landingOf,
  sectionAt,
  sectionName,
  stairOf,
} from './sections.ts'
import { isObjective, NEAR_END } from './shapes.ts'
import { NOWHERE, type Square, sectionId, squareAt, squareId } from './squares.ts'

const TOPIC = 'section/into-the-dark'

function allOnStair(state: Quest): boolean {
  const party = inDungeon(state)
  return party.length > 0 && party.every(({ at }) => isOnStair(state, at))
}

export function magicFails(state: Quest): boolean {
  return state.warriors.some(({ at }) => isOnStair(state, at))
}

/** Mixes D6 cards from out of play into the pile ahead, and deals as many out for the way down. */
export function shuffleIfGathered(turn: QuestTurn): void {
  const { state } = turn
  if (state.depths || !allOnStair(state)) return
  const ahead = exitAt(state, present(stairOf(state), 'stair'), 0)
  const used = state.sections
    .map(({ card }) => card)
    .filter((card) => card !== 'into-the-dark' && !isObjective(card))
  const die = turn.die()
  state.spare = turn.shuffle('out-of-play', [...used, ...state.spare])
  const mixed = turn.shuffle('stair', [...ahead.cards, ...drawFrom(state.spare, die)])
  const couldBeHere = ahead.suspects > 0
  ahead.cards = drawFrom(mixed, ahead.cards.length)
  ahead.suspects = couldBeHere ? ahead.cards.length : 0
  state.depths = { cards: mixed, suspects: couldBeHere ? mixed.length : 0 }
  turn.log(
    `The party is on the spiral stair, and the dungeon is reshuffled: ` +
      `${counted(ahead.cards.length, 'card')} ahead and ${mixed.length} below.`,
    { dice: [die], topic: TOPIC },
  )
}

/** Puts the party on the near end of a level's first section. */
export function arriveAt(turn: QuestTurn, index: number): void {
  const { state } = turn
  const section = sectionAt(state, index)
  section.entered = true
  if (isRoom(section)) state.disturbed.push(index)
  inActingOrder(state).forEach((warrior, place) => {
    warrior.at = squareAt(index, present(NEAR_END[place], 'starting square'))
  })
  turn.log(`The party stands in the ${sectionName(state, index)}.`, {
    place: sectionId(index),
    topic: `section/${section.card}`,
  })
}

export function mayFirstDescend(state: Quest): boolean {
  return state.depths !== null && landingOf(state) === null && allOnStair(state)
}

export function firstDescent(turn: QuestTurn): void {
  const { state } = turn
  turn.log('The party goes down into the dark.', { topic: 'rule/lower-level' })
  arriveAt(turn, layFirst(state, present(state.depths, 'lower pile'), 'lower'))
}

/** Where a warrior on the stair would arrive, once the lower level is open. */
export function footOfStair(state: Quest): Square | undefined {
  const landing = landingOf(state)
  if (landing === null) return undefined
  const field = planOf(state).field(entrySquares(landing))
  return bestBy(emptySquaresOf(state, [landing]), (square) => -field.stepsTo(square))
}

export function goDown(turn: QuestTurn, warrior: Warrior, to: Square): void {
  warrior.at = to
  turn.log(`${nameOf(warrior)} goes down the stair.`, { piece: warrior.id, place: squareId(to) })
}

export function goUp(turn: QuestTurn, warrior: Warrior): void {
  warrior.fate = 'climbing'
  warrior.at = NOWHERE
  turn.log(`${nameOf(warrior)} starts up the stair.`, { topic: 'rule/climbing' })
}

export function finishClimbing(turn: QuestTurn): void {
  const { state } = turn
  for (const warrior of inActingOrder(state)) {
    if (warrior.fate !== 'climbing') continue
    const [free] = emptySquaresOf(state, [present(stairOf(state), 'stair')])
    warrior.fate = 'here'
    warrior.at = present(free, 'square on the stair')
    turn.log(`${nameOf(warrior)} reaches the top of the stair.`, {
      piece: warrior.id,
      place: squareId(warrior.at),
    })
  }
}
