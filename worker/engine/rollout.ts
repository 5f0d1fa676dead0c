import { instinctiveChoice } from './bot.ts'
import type { Game, LookAhead } from './game.ts'
import { type Luck, luckFrom, seededRandom } from './luck.ts'
import { offerTo, questionOf } from './question.ts'
import { Run } from './run.ts'
import { copyOf, present, type Seat, type State } from './state.ts'

const LONGEST_ROLLOUT = 200

export interface Trial {
  /** A redealt state that waits for `seat`. */
  world: State
  seat: Seat
  seed: number
  plan: LookAhead<State>
}

/**
 * A roll depends only on whose turn it is, in which round, and how many rolls that turn has had.
 * Two rollouts that part ways then still meet the same luck, so their difference is less noisy.
 */
function luckByTurn(game: Game, state: State, seed: number): Luck {
  let turn = -1
  let rolls = 0
  return luckFrom(() => {
    const now = state.round * 8 + (game.activeSeats(state)[0] ?? 7)
    rolls = now === turn ? rolls + 1 : 0
    turn = now
    return seededRandom(seed + turn * 1024 + rolls)
  })
}

/** Plays the choice, then everyone's instinct until the game is ripe. The world is left as it is. */
export function rollOut(
  game: Game,
  { world, seat, seed, plan }: Trial,
  id: string,
): { prospects: number; moves: number } {
  const state = copyOf(world)
  const run = new Run(game, state, { luck: luckByTurn(game, state, seed) })
  const first = present(questionOf(game, state), 'question for the bot')
  const choice = offerTo(first, seat).choices.find((listed) => listed.id === id)
  run.take(first, seat, present(choice, `choice ${id}`))
  let moves = 1
  for (let question = run.settle(); question; question = run.settle()) {
    const offer = present(question.offers[0], 'offer')
    if (moves === LONGEST_ROLLOUT || plan.ripe(state, moves, offer.seat)) break
    run.take(question, offer.seat, instinctiveChoice(game, state, question, offer))
    moves++
  }
  const { result } = state
  if (!result)
    return { prospects: plan.judge?.(state, seat) ?? game.instinct.judge(state, seat), moves }
  if (result.outcome === 'draw') return { prospects: 0.5, moves }
  return { prospects: Number(result.winners.includes(seat)), moves }
}
