import { distinct } from '../../../engine/piles.ts'
import { adjacentTiles, tileOf } from '../board/map.ts'
import type { GiftId } from '../data/kit.ts'
import type { GameState, Warrior } from '../state.ts'
import { headcount, humans } from '../warriors/roster.ts'
import { giftOnLine, lineOf } from '../warriors/stats.ts'

const GIFT_WORTH: Partial<Record<GiftId, number>> = { courage: 3, gather: 1.5 }

/** What each face is worth to the Human, indexed from 0. */
function lineWorths(state: GameState, human: Warrior, faces: readonly number[]): number[] {
  const engaged = headcount(state, human.tile, 'demon')
  const lurking = adjacentTiles(state, tileOf(state, human)).some(
    ({ id }) => headcount(state, id, 'demon') > 0,
  )
  const perDie = engaged > 0 ? 0.7 + 0.3 * engaged : lurking ? 0.7 : 0.2
  return faces.map((face) => {
    if (human.lost.includes(face)) return -2 * (engaged + 1)
    const { mvt, cbt, def } = lineOf(human, face)
    const gift = giftOnLine(human, face)
    return 2 * mvt + perDie * cbt + 1.1 * (def - 3) + (gift ? (GIFT_WORTH[gift] ?? 1.2) : 0)
  })
}

/** A sensible die for each Human who has none, in their order. */
export function suggestedDice(state: GameState): number[] {
  const faces = distinct(state.actionDice)
  const left = faces.map((face) => state.actionDice.filter((die) => die === face).length)
  const worths = humans(state)
    .filter((human) => human.die === 0)
    .map((human) => lineWorths(state, human, faces))
  const given: number[] = []
  let best = { worth: Number.NEGATIVE_INFINITY, dice: given }

  function extend(worth: number): void {
    const row = worths[given.length]
    if (!row) {
      if (worth > best.worth) best = { worth, dice: [...given] }
      return
    }
    faces.forEach((face, index) => {
      const count = left[index] ?? 0
      if (count === 0) return
      left[index] = count - 1
      given.push(face)
      extend(worth + (row[index] ?? 0))
      given.pop()
      left[index] = count
    })
  }
  extend(0)
  return best.dice
}
