import { removeFrom } from '../../../engine/piles.ts'
import { bestBy } from '../../../engine/preference.ts'
import { planOf } from '../dungeon/floor-plan.ts'
import { litSections, sectionForLight } from '../dungeon/light.ts'
import { sectionName } from '../dungeon/sections.ts'
import { NOWHERE, sectionId } from '../dungeon/squares.ts'
import { shuffleIfGathered } from '../dungeon/stair.ts'
import { type QuestTurn, step } from '../kit.ts'
import { discardItem, passItem } from '../magic/inventory.ts'
import { type ItemId, isTreasure } from '../magic/items.ts'
import { deathWindow, endWindows } from '../magic/windows.ts'
import { reviewMarch } from '../march/marching.ts'
import { loseInterest } from '../monsters/acting.ts'
import { monstersOn, removeMonster } from '../monsters/horde.ts'
import type { Quest, Warrior } from '../state.ts'
import { dropPortcullis } from '../warriors/moving.ts'
import { inActingOrder, isDown, nameOf, warriorsOn } from '../warriors/party.ts'
import { powerPhase } from './phases.ts'
import { judgeAdventure } from './result.ts'

const HEIRLOOMS: ItemId[] = ['lantern', 'rope', 'key']

function discardTreasure(state: Quest, warrior: Warrior): void {
  for (const item of [...warrior.items])
    if (isTreasure(item.card)) discardItem(state, warrior, item)
}

function leave(warrior: Warrior, fate: 'dead' | 'vanished' | 'escaped'): void {
  Object.assign(warrior, { fate, at: NOWHERE, webbed: false, inPit: false, berserk: false })
  if (fate !== 'escaped') warrior.wounds = 0
}

function bury(turn: QuestTurn, dead: Warrior[]): void {
  if (dead.length === 0) return
  const { state } = turn
  const plan = planOf(state)
  const heirs = inActingOrder(state).filter((other) => !dead.includes(other) && other.wounds > 0)
  for (const warrior of dead) {
    const heir = bestBy(heirs, ({ at }) => -plan.distance(warrior.at, at))
    for (const item of [...warrior.items]) {
      if (heir && HEIRLOOMS.includes(item.card)) passItem(warrior, heir, item)
    }
    turn.log(`${nameOf(warrior)} dies.`, { piece: warrior.id, topic: 'rule/wounds' })
    discardTreasure(state, warrior)
    leave(warrior, 'dead')
    state.march = null
  }
}

function bringRoofsDown(turn: QuestTurn): void {
  const { state } = turn
  for (const caveIn of state.obstacles.filter(({ due }) => due === state.round)) {
    const { section } = caveIn
    turn.log(`The roof of the ${sectionName(state, section)} comes down.`, {
      place: sectionId(section),
      topic: 'event/cave-in',
    })
    bury(turn, warriorsOn(state, section))
    for (const monster of monstersOn(state, section)) removeMonster(turn, monster, null)
    removeFrom(state.obstacles, caveIn)
    state.obstacles.push({ kind: 'collapse', section, dug: 0, diggers: [] })
  }
}

function loseTheUnlit(turn: QuestTurn): void {
  const { state } = turn
  const lit = litSections(state)
  for (const warrior of inActingOrder(state)) {
    if (lit.includes(sectionForLight(state, warrior))) continue
    const die = turn.die()
    const end = die <= 2 ? 'is never seen again' : 'finds his way out'
    const loss = die === 3 || die === 4 ? ', without his treasure' : ''
    turn.log(`${nameOf(warrior)} is lost in the dark, and ${end}${loss}.`, {
      dice: [die],
      piece: warrior.id,
      topic: 'rule/light',
    })
    if (die <= 4) discardTreasure(state, warrior)
    // Nobody can find a body in the dark, so only the score treats him as dead.
    leave(warrior, die <= 2 ? 'vanished' : 'escaped')
    state.march = null
  }
}

function lapse(state: Quest): void {
  state.power = 0
  state.rifts = state.rifts.filter(({ until }) => until > state.round)
  for (const warrior of state.warriors) {
    warrior.effects = []
    warrior.feeds = null
  }
  for (const monster of state.monsters) if (monster.confused) delete monster.confused
}

const reckoning = step('reckoning', (turn) => {
  const { state } = turn
  bury(turn, state.warriors.filter(isDown))
  bringRoofsDown(turn)
  loseTheUnlit(turn)
  loseInterest(turn)
  if (state.warriors.some(({ fate }) => fate === 'dead')) turn.next(deathWindow())
  turn.next(closeTurn())
})

const closeTurn = step('close-turn', (turn) => {
  lapse(turn.state)
  judgeAdventure(turn)
  if (turn.state.result) return
  dropPortcullis(turn)
  shuffleIfGathered(turn)
  reviewMarch(turn)
  turn.next(powerPhase())
})

export const endOfTurn = step('end-of-turn', (turn) => {
  turn.state.phase = 'end'
  turn.next(...endWindows(turn.state), reckoning())
})
