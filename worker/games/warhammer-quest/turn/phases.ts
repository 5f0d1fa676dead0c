import { adventureOf } from '../adventures/index.ts'
import { rollForDigging } from '../dungeon/digging.ts'
import { explorationPhase } from '../dungeon/exploring.ts'
import { isCavingIn, objectiveOf } from '../dungeon/sections.ts'
import { finishClimbing, shuffleIfGathered } from '../dungeon/stair.ts'
import { eventAt, unexpectedEvent, unexpectedSite } from '../events/drawing.ts'
import { decision, type QuestTurn, step } from '../kit.ts'
import { readyItem, spendUse } from '../magic/inventory.ts'
import { monsterWindows, powerWindows } from '../magic/windows.ts'
import { marchOn } from '../march/marching.ts'
import { giveOrders, moveByHand } from '../march/orders.ts'
import { monstersAct } from '../monsters/acting.ts'
import { adjacentMonsters, inCombat } from '../monsters/horde.ts'
import { muster, placeReserves } from '../monsters/placing.ts'
import { always, tempting } from '../orders.ts'
import type { Warrior } from '../state.ts'
import {
  actingOrder,
  holderOf,
  isDown,
  nameOf,
  onBoard,
  putUnder,
  seatOfWarrior,
  strengthOf,
  warriorOf,
} from '../warriors/party.ts'
import type { WarriorId } from '../warriors/profiles.ts'
import { endOfTurn } from './ending.ts'

const WEB_STRENGTH = 7

function rollPower(turn: QuestTurn): number {
  turn.state.powerRoll = turn.die()
  turn.state.power = turn.state.powerRoll
  return turn.state.power
}

const temptFate = decision<{ warrior: WarriorId }>('tempt-fate', {
  seat: seatOfWarrior,
  ask: (state) => `The Power roll is ${state.powerRoll}. Drink from the Chalice of Fate?`,
  choices: (state, { warrior }) => [
    { id: 'pass', label: 'Let the roll stand', pass: true, run: () => {} },
    {
      id: 'chalice-of-fate',
      label: 'Roll the Power die again',
      card: 'chalice-of-fate',
      run: (turn) => {
        const holder = warriorOf(state, warrior)
        const chalice = readyItem(state, holder, 'chalice-of-fate')
        if (chalice) spendUse(state, holder, chalice)
        const power = rollPower(turn)
        turn.log(`${nameOf(holder)} drinks from the Chalice of Fate: Power ${power}.`, {
          dice: [power],
          topic: 'item/chalice-of-fate',
        })
      },
    },
  ],
  order: {
    kind: tempting,
    applies: always,
    decide: (policy, { state }) => {
      const isWanted = policy === 'any' || (policy === 'combat' && inCombat(state))
      return isWanted && unexpectedSite(state) !== undefined ? 'chalice-of-fate' : 'pass'
    },
  },
  final: true,
  topic: 'item/chalice-of-fate',
})

export const powerPhase = step('power-phase', (turn) => {
  const { state } = turn
  state.round++
  state.phase = 'power'
  state.order = actingOrder(state)
  const power = rollPower(turn)
  turn.log(`Turn ${state.round}: Power ${power}`, { dice: [power], heading: true })
  const holder = holderOf(state, 'chalice-of-fate')
  if (holder && readyItem(state, holder, 'chalice-of-fate')) {
    turn.next(temptFate({ warrior: holder.id }))
  }
  if (inCombat(state) || unexpectedSite(state) !== undefined) turn.next(...powerWindows(state))
  turn.next(unexpectedEvent(), adventureStirs(), warriorsPhase())
})

const adventureStirs = step('adventure-stirs', (turn) => {
  adventureOf(turn.state).onPowerPhase?.(turn)
})

function struggle(turn: QuestTurn, warrior: Warrior): void {
  const die = turn.die()
  warrior.webbed = die + strengthOf(warrior) < WEB_STRENGTH
  turn.log(`${nameOf(warrior)} ${warrior.webbed ? 'stays stuck in' : 'tears free of'} the web.`, {
    dice: [die],
    piece: warrior.id,
    topic: 'special/web',
  })
}

export const warriorsPhase = step('warriors-phase', (turn) => {
  const { state } = turn
  state.phase = 'warriors'
  finishClimbing(turn)
  shuffleIfGathered(turn)
  for (const warrior of onBoard(state)) {
    if (warrior.webbed) struggle(turn, warrior)
    if (adjacentMonsters(state, warrior.at).length > 0) putUnder(warrior, 'pinned')
  }
  if (inCombat(state) || isCavingIn(state) || state.warriors.some(isDown)) moveByHand(turn)
  else if (!state.complete) turn.next(state.march ? marchOn() : giveOrders())
  turn.next(monstersPhase())
})

const monstersPhase = step('monsters-phase', (turn) => {
  const { state } = turn
  rollForDigging(turn)
  state.phase = 'monsters'
  if (inCombat(state)) turn.log("Monsters' Phase", { heading: true })
  if (inCombat(state) || state.disturbed.length > 0) {
    turn.next(...monsterWindows(state), monstersAct(), roomsWake())
  }
  turn.next(explorationPhase(), endOfTurn())
})

const roomWakes = step<{ room: number }>('room-wakes', (turn, { room }) => {
  const { state } = turn
  if (room !== objectiveOf(state)) {
    turn.next(eventAt(room))
    return
  }
  state.guardsMet = true
  muster(turn, [adventureOf(state).guards(turn)], room, true)
})

const roomsWake = step('rooms-wake', (turn) => {
  placeReserves(turn)
  turn.next(...turn.state.disturbed.splice(0).map((room) => roomWakes({ room })))
})
