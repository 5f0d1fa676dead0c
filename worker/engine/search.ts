import { instinctiveChoice } from './bot.ts'
import type { Game, LookAhead, Rated } from './game.ts'
import { seededRandom } from './luck.ts'
import { sum } from './piles.ts'
import { bestBy } from './preference.ts'
import { type Offer, offerTo, type Question, questionOf } from './question.ts'
import { redealt } from './redeal.ts'
import { rollOut } from './rollout.ts'
import { present, type Seat, type State } from './state.ts'

/** Imagined moves for one real one. A count, since a Worker's clock stands still while it thinks. */
const SEARCH_BUDGET = 600

/** Fewer worlds than this say too little to drop or to prefer a rival. */
const FEWEST_WORLDS = 3
/** How many standard errors a rival must gain on the quick choice to replace it. */
const CONFIDENCE = 0.5

interface Rival {
  id: string
  /** By world: how much better it turned out than the quick choice. */
  gains: number[]
}

/** The quick choice, then the others as the instinct likes them. */
export function ratedChoices(
  game: Game,
  state: State,
  question: Question,
  offer: Offer,
): Rated<State, unknown>[] {
  const ratings = game.instinct.rate(state, offer.seat, offer.choices, question.frame)
  const rated = offer.choices
    .map((choice, index) => ({ choice, rating: ratings[index] ?? 0 }))
    .sort((a, b) => b.rating - a.rating)
  if (!question.decision.order) return rated
  const quick = instinctiveChoice(game, state, question, offer)
  return rated.sort((a, b) => Number(b.choice === quick) - Number(a.choice === quick))
}

function roundAhead(
  game: Game,
  { round }: State,
  seat: Seat,
  rated: readonly Rated<State, unknown>[],
): LookAhead<State> {
  return {
    rivals: rated.slice(1, 4).map(({ choice }) => choice.id),
    worlds: Number.POSITIVE_INFINITY,
    ripe: (state) => state.round > round && game.activeSeats(state).includes(seat),
  }
}

/** The mean gain, moved by so many standard errors. */
function gainOf({ gains }: Rival, errors: number): number {
  const mean = sum(gains) / gains.length
  if (gains.length === 1) return mean
  const variance = sum(gains.map((gain) => (gain - mean) ** 2)) / (gains.length - 1)
  return mean + errors * Math.sqrt(variance / gains.length)
}

function stillInTheRunning(
  rivals: Rival[],
  { finalists, margin = 0 }: LookAhead<State>,
  worlds: number,
): Rival[] {
  const hopeful = rivals.filter((rival) => gainOf(rival, 0.5) > margin)
  if (finalists) return hopeful.sort((a, b) => gainOf(b, 0) - gainOf(a, 0)).slice(0, finalists)
  return worlds < FEWEST_WORLDS ? rivals : hopeful
}

/**
 * The id of the searching bot's move. It tries the quick choice and its rivals in the same redealt
 * worlds with the same luck, and keeps the quick one unless another clearly does better.
 */
export function searchingMove(
  game: Game,
  state: State,
  seat: Seat,
  seed: number,
  budget = SEARCH_BUDGET,
): string {
  const random = seededRandom(seed)
  const imagined = redealt(game, state, [seat], random)
  const question = present(questionOf(game, imagined), 'question for the bot')
  const rated = ratedChoices(game, imagined, question, offerTo(question, seat))
  const quick = present(rated[0], 'choice').choice.id
  if (rated.length === 1) return quick
  const plan = game.instinct.lookAhead
    ? game.instinct.lookAhead(imagined, seat, rated, question.frame)
    : roundAhead(game, imagined, seat, rated)
  if (!plan) return quick

  let rivals: Rival[] = plan.rivals.map((id) => ({ id, gains: [] }))
  let worlds = 0
  for (let spent = 0; spent < budget && worlds < plan.worlds && rivals.length > 0; ) {
    const world = worlds === 0 ? imagined : redealt(game, imagined, [seat], random)
    const trial = { world, seat, seed: random(2 ** 30), plan }
    const usual = rollOut(game, trial, quick)
    spent += usual.moves
    for (const rival of rivals) {
      const tried = rollOut(game, trial, rival.id)
      rival.gains.push(tried.prospects - usual.prospects)
      spent += tried.moves
    }
    rivals = stillInTheRunning(rivals, plan, ++worlds)
  }
  if (worlds < Math.min(FEWEST_WORLDS, plan.worlds)) return quick
  const best = bestBy(rivals, (rival) => gainOf(rival, -CONFIDENCE))
  return best && gainOf(best, -CONFIDENCE) > (plan.margin ?? 0) ? best.id : quick
}
