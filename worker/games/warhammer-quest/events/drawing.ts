import { counted } from '../../../engine/phrases.ts'
import { sum } from '../../../engine/piles.ts'
import { type Frame, present } from '../../../engine/state.ts'
import { D3, throwDice } from '../dice.ts'
import { isOnStair, sectionAt, sectionName } from '../dungeon/sections.ts'
import { sectionId, sectionOf } from '../dungeon/squares.ts'
import { type QuestTurn, step } from '../kit.ts'
import type { Band } from '../monsters/bestiary.ts'
import { muster } from '../monsters/placing.ts'
import type { Quest } from '../state.ts'
import { onBoard } from '../warriors/party.ts'
import { EVENTS, type EventId, MONSTER_TABLES } from './cards.ts'
import { drawCard } from './decks.ts'

interface Drawing {
  site: number
  left: number
  drawn: EventId[]
}

function rollOnTable(turn: QuestTurn, level: 1 | 2): Band {
  const die = turn.die()
  turn.log(`A roll on the Monster Table for battle level ${level}.`, {
    dice: [die],
    topic: 'rule/monster-tables',
  })
  return present(MONSTER_TABLES[level][die - 1], 'line of the Monster Table')
}

function placeDrawn(turn: QuestTurn, { site, drawn }: Drawing): void {
  const { state } = turn
  const bands: Band[] = []
  for (const id of drawn) {
    const card = EVENTS[id]
    if ('band' in card) bands.push(state.monsterTables ? rollOnTable(turn, 1) : card.band)
    if ('band' in card || !card.kept) state.events.discards.push(id)
  }
  if (bands.length > 0) muster(turn, bands, site)
}

/** E cards take effect as they are drawn. The monsters of all the cards come together, last. */
const drawEvent = step<Drawing>('draw-event', (turn, drawing) => {
  const { state } = turn
  const { site, left, drawn } = drawing
  const id = left > 0 ? drawCard(turn, 'events', state.events) : undefined
  if (!id) {
    placeDrawn(turn, drawing)
    return
  }
  const card = EVENTS[id]
  const isReplaced = 'band' in card && state.monsterTables
  turn.log(`Event: ${isReplaced ? 'monsters' : card.name}.`, {
    place: sectionId(site),
    topic: isReplaced ? 'rule/monster-tables' : `event/${id}`,
  })
  const woundsBefore = sum(state.warriors.map(({ wounds }) => wounds))
  const more = 'band' in card ? card.more && !isReplaced : card.resolve(turn, site)
  if (sum(state.warriors.map(({ wounds }) => wounds)) < woundsBefore) state.march = null
  turn.next(drawEvent({ site, left: more ? left : left - 1, drawn: [...drawn, id] }))
})

export function eventAt(site: number, cards = 1): Frame {
  return drawEvent({ site, left: cards, drawn: [] })
}

function occupiedDeadEnd(state: Quest): number | undefined {
  return onBoard(state)
    .map(({ at }) => sectionOf(at))
    .find((section) => sectionAt(state, section).card === 'dead-end')
}

/** Where this turn's Power roll brings an Unexpected Event, if it brings one. */
export function unexpectedSite(state: Quest): number | undefined {
  if (state.powerRoll === 6) return occupiedDeadEnd(state)
  if (state.powerRoll !== 1) return undefined
  const exposed = onBoard(state).find(({ at }) => !isOnStair(state, at))
  return occupiedDeadEnd(state) ?? (exposed && sectionOf(exposed.at))
}

export const unexpectedEvent = step('unexpected-event', (turn) => {
  const { state } = turn
  const site = unexpectedSite(state)
  if (site === undefined) return
  const where = `An Unexpected Event in the ${sectionName(state, site)}`
  if (!sectionAt(state, site).lower) {
    turn.log(`${where}!`, { topic: 'rule/events' })
    turn.next(eventAt(site))
  } else if (state.monsterTables) {
    turn.log(`${where}, deep below!`, { topic: 'rule/lower-level' })
    muster(turn, [rollOnTable(turn, 2)], site)
  } else {
    const { dice, total } = throwDice(turn, D3)
    turn.log(`${where}, deep below: ${counted(total, 'card')}!`, {
      dice,
      topic: 'rule/lower-level',
    })
    turn.next(eventAt(site, total))
  }
})
