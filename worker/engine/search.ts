import { instinctiveChoice } from './bot.ts'
import type { Game } from './game.ts'
import { seededLuck, seededRandom } from './luck.ts'
import { sum } from './piles.ts'
import { bestBy } from './preference.ts'
import { type Question, questionOf } from './question.ts'
import { redealt } from './redeal.ts'
import { Run } from './run.ts'
import { copyOf, present, type Seat, type State } from './state.ts'

/** Imagined moves for one real one. A count, since a Worker's clock stands still while it thinks. */
export const SEARCH_BUDGET = 600

const MOST_CANDIDATES = 4
const LONGEST_ROLLOUT = 60
/** Fewer worlds than this say too little to drop or to prefer a candidate. */
const FEWEST_WORLDS = 3
/** How many standard errors a candidate must gain on the quick choice to replace it. */
const CONFIDENCE = 1

interface Candidate {
  id: string
  /** By world: how much better it turned out than the quick choice. */
  gains: number[]
}

function offerTo(question: Question | null, seat: Seat): Question['offers'][number] {
  return present(
    question?.offers.find((offer) => offer.seat === seat),
    `turn of seat ${seat}`,
  )
}

/** The quick choice, then those that the instinct likes next. */
function shortlist(game: Game, state: State, seat: Seat): string[] {
  const question = present(questionOf(game, state), 'question for the bot')
  const offer = offerTo(question, seat)
  const quick = instinctiveChoice(game, state, question, offer).id
  if (question.decision.order || offer.choices.length === 1) return [quick]
  const ratings = game.instinct.rate(state, seat, offer.choices, question.frame)
  const others = offer.choices
    .map(({ id }, index) => ({ id, rating: ratings[index] ?? 0 }))
    .filter(({ id }) => id !== quick)
    .sort((a, b) => b.rating - a.rating)
  return [quick, ...others.slice(0, MOST_CANDIDATES - 1).map(({ id }) => id)]
}

function worth(game: Game, state: State, seat: Seat): number {
  if (!state.result) return game.instinct.judge(state, seat)
  if (state.result.outcome === 'draw') return 0.5
  return state.result.winners.includes(seat) ? 1 : 0
}

/** Plays the choice, then everyone's instinct until the seat's turn in the next round. */
function rollOut(
  game: Game,
  world: State,
  seat: Seat,
  id: string,
  seed: number,
): { worth: number; steps: number } {
  const state = copyOf(world)
  const run = new Run(game, state, { luck: seededLuck(seed) })
  const first = present(questionOf(game, state), 'question for the bot')
  const choice = offerTo(first, seat).choices.find((listed) => listed.id === id)
  run.take(first, seat, present(choice, `choice ${id}`))
  let steps = 1
  for (let question = run.settle(); question && steps < LONGEST_ROLLOUT; steps++) {
    if (state.round > world.round && game.activeSeats(state).includes(seat)) break
    const offer = present(question.offers[0], 'offer')
    run.take(question, offer.seat, instinctiveChoice(game, state, question, offer))
    question = run.settle()
  }
  return { worth: worth(game, state, seat), steps }
}

/** The mean gain, moved by so many standard errors. */
function gainOf({ gains }: Candidate, errors: number): number {
  const mean = sum(gains) / gains.length
  const variance = sum(gains.map((gain) => (gain - mean) ** 2)) / (gains.length - 1)
  return mean + errors * Math.sqrt(variance / gains.length)
}

/**
 * The id of the searching bot's move. It tries the instinct's favourite choices in the same
 * redealt worlds with the same dice, and keeps the quick one unless another clearly does better.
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
  const [favourite, ...others] = shortlist(game, imagined, seat)
  const quick = present(favourite, 'choice')
  let rivals: Candidate[] = others.map((id) => ({ id, gains: [] }))
  let spent = 0
  let worlds = 0
  while (spent < budget && rivals.length > 0) {
    const world = redealt(game, imagined, [seat], random)
    const dice = random(2 ** 30)
    const usual = rollOut(game, world, seat, quick, dice)
    spent += usual.steps
    for (const rival of rivals) {
      const tried = rollOut(game, world, seat, rival.id, dice)
      rival.gains.push(tried.worth - usual.worth)
      spent += tried.steps
    }
    if (++worlds >= FEWEST_WORLDS) rivals = rivals.filter((rival) => gainOf(rival, 0.5) > 0)
  }
  if (worlds < FEWEST_WORLDS) return quick
  const best = bestBy(rivals, (rival) => gainOf(rival, -CONFIDENCE))
  return best && gainOf(best, -CONFIDENCE) > 0 ? best.id : quick
}
