import { sum } from '../../../engine/piles.ts'
import { levelResult, winFor } from '../../../engine/results.ts'
import { present, type Seat } from '../../../engine/state.ts'
import { adventureOf } from '../adventures/index.ts'
import type { QuestTurn } from '../kit.ts'
import { worthOf } from '../magic/inventory.ts'
import type { Quest, Warrior } from '../state.ts'
import { inDungeon, nameOf } from '../warriors/party.ts'

export const LAST_TURN = 200
export const WIN_BONUS = 1000
export const SURVIVOR_BONUS = 250

function isAlive({ fate }: Warrior): boolean {
  return fate !== 'dead' && fate !== 'vanished'
}

export function goldOf(warrior: Warrior): number {
  if (!isAlive(warrior)) return Math.floor(warrior.killGold / 2)
  return warrior.killGold + warrior.foundGold + sum(warrior.items.map(worthOf))
}

export function scoreOf({ warriors }: Quest, won: boolean): number {
  const gold = Math.floor(sum(warriors.map(goldOf)) / warriors.length)
  return won ? gold + WIN_BONUS + SURVIVOR_BONUS * warriors.filter(isAlive).length : gold
}

function seatsLeft({ players, resigned }: Quest): Seat[] {
  return [...Array(players).keys()].filter((seat) => !resigned.includes(seat))
}

function lose(turn: QuestTurn, why: string): void {
  const { players } = turn.state
  const score = scoreOf(turn.state, false)
  const scores = Array<number>(players).fill(score)
  turn.finish(levelResult('loss', players, `${why} The party scores ${score}.`, scores))
}

function win(turn: QuestTurn): void {
  const { state } = turn
  const { name, reward } = adventureOf(state)
  for (const warrior of inDungeon(state)) {
    const { dice, gold } = reward(turn)
    warrior.foundGold += gold
    turn.log(`${nameOf(warrior)} is paid ${gold} gold.`, { dice, piece: warrior.id })
  }
  const score = scoreOf(state, true)
  const summary = `${name} is won in turn ${state.round}. The party scores ${score}.`
  const scores = Array<number>(state.players).fill(score)
  turn.finish(winFor(seatsLeft(state), state.players, summary, scores))
}

export function judgeAdventure(turn: QuestTurn): void {
  const { state } = turn
  const { isDone, failure } = adventureOf(state)
  const failed = failure?.(state)
  if (inDungeon(state).length === 0) lose(turn, 'No warrior is left in the dungeon.')
  else if (state.complete || isDone?.(state)) win(turn)
  else if (failed) lose(turn, failed)
  else if (state.round >= LAST_TURN) lose(turn, 'The lantern has burnt out.')
}

/** The leaver's warriors pass to the player before him. The last to leave gives the game up. */
export function resign(turn: QuestTurn, seat: Seat): void {
  const { state } = turn
  if (!state.resigned.includes(seat)) state.resigned.push(seat)
  const left = seatsLeft(state)
  if (left.length === 0) {
    lose(turn, 'The adventure is given up.')
    return
  }
  const heir = present(left.findLast((other) => other < seat) ?? left[0], 'seat')
  for (const warrior of state.warriors.filter((owned) => owned.seat === seat)) {
    warrior.seat = heir
    turn.log(`${nameOf(warrior)} passes to another player.`, { piece: warrior.id })
  }
}
