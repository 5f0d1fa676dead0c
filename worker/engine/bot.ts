import type { Choice } from './choice.ts'
import type { Game } from './game.ts'
import { seededRandom } from './luck.ts'
import { bestBy } from './preference.ts'
import { type Offer, offerTo, type Question, questionOf } from './question.ts'
import { redealt } from './redeal.ts'
import { choiceByPolicy } from './run.ts'
import { present, type Seat, type State } from './state.ts'

/** The heuristic choice on a state that is already redealt. Default orders answer where they can. */
export function instinctiveChoice(
  game: Game,
  state: State,
  question: Question,
  offer: Offer,
): Choice {
  const { seat, choices } = offer
  const { order } = question.decision
  if (choices.length === 1) return present(choices[0], 'choice')
  if (order) return choiceByPolicy(question, state, offer, order.kind.default, {})
  const ratings = game.instinct.rate(state, seat, choices, question.frame)
  return present(
    bestBy(choices, (_, index) => ratings[index] ?? 0),
    'choice',
  )
}

/** The id of the quick bot's move for a waiting seat. It sees only a redealt state. */
export function quickMove(game: Game, state: State, seat: Seat, seed: number): string {
  const imagined = redealt(game, state, [seat], seededRandom(seed))
  const question = present(questionOf(game, imagined), 'question for the bot')
  return instinctiveChoice(game, imagined, question, offerTo(question, seat)).id
}
