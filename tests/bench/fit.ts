// npm run fit -- [--games 1000]: fits the weights by which Claustrophobia's searching bot judges.
import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { instinctiveChoice } from '../../worker/engine/bot.ts'
import { seededLuck, seededRandom } from '../../worker/engine/luck.ts'
import { sum } from '../../worker/engine/piles.ts'
import { openGame } from '../../worker/engine/play.ts'
import { Run } from '../../worker/engine/run.ts'
import { ratedChoices } from '../../worker/engine/search.ts'
import { chanceBy, sideToMove } from '../../worker/games/claustrophobia/bot/prospects.ts'
import { rivalsOf } from '../../worker/games/claustrophobia/bot/rivals.ts'
import { signsOf } from '../../worker/games/claustrophobia/bot/signs.ts'
import { claustrophobia as game } from '../../worker/games/claustrophobia/game.ts'
import { HUMAN_SEAT } from '../../worker/games/claustrophobia/state.ts'
import { setupFor } from '../support/sitting.ts'
import { logisticFit } from './regression.ts'

const SAVED = 'worker/games/claustrophobia/bot/weights.json'
const SIDES = ['human', 'demon']
/** Clear of the seeds on which the bots are measured. */
const FIRST_SEED = 100_000
/** One move in so many is a rival of the quick one, so that the fit sees where those lead. */
const STRAY = 12
/** The λ of temporal-difference learning: how much a target trusts the game's later course. */
const LAMBDA = 0.6
const PASSES = 8
/** How firmly a scenario's weights are held to those of all scenarios together. */
const RIDGE = 6
const FREE_BIAS = 0.01

const { values } = parseArgs({ options: { games: { type: 'string', default: '1000' } } })

/** The signs as each turn begins, and the Humans' result. */
function courseOf(scenario: string, seed: number) {
  const inputs = { luck: seededLuck(seed) }
  const random = seededRandom(~seed)
  const opened = openGame(game, setupFor(game, scenario), inputs)
  const { state } = opened
  const run = new Run(game, state, inputs)
  const turns = []
  for (let { question } = opened; question; question = run.settle()) {
    const side = sideToMove(state)
    if (state.phase !== 'set-up' && side !== turns.at(-1)?.side) {
      turns.push({ scenario, side, signs: Object.values(signsOf(state)), target: 0 })
    }
    const [offer] = question.offers
    const rivals = random(STRAY) ? [] : rivalsOf(state, ratedChoices(game, state, question, offer))
    const stray = rivals.length > 0 && rivals[random(rivals.length)]
    const choice = offer.choices.find(({ id, pass }) => id === stray && (!pass || random(4) === 0))
    run.take(question, offer.seat, choice ?? instinctiveChoice(game, state, question, offer))
  }
  const { outcome, winners } = state.result
  return { turns, result: outcome === 'draw' ? 0.5 : Number(winners.includes(HUMAN_SEAT)) }
}

const ids = game.scenarios.map(({ id }) => id)
const courses = ids.flatMap((id) =>
  Array.from({ length: Number(values.games) }, (_, index) => courseOf(id, FIRST_SEED + index)),
)
const samples = courses.flatMap(({ turns }) => turns)
const none = samples[0].signs.map(() => 0)
const weights = Object.fromEntries(ids.map((id) => [id, { human: none, demon: none }]))
const shared = { human: none, demon: none }

function setTargets(lambda: number) {
  for (const { turns, result } of courses) {
    let target = result
    for (const turn of turns.toReversed()) {
      turn.target = target
      const judged = chanceBy(weights[turn.scenario][turn.side], turn.signs)
      target = lambda * target + (1 - lambda) * judged
    }
  }
}

function fitSide(side: string, ridge: number) {
  const pull = none.map((_, at) => (at === 0 ? FREE_BIAS : ridge))
  for (const id of ids) {
    const own = samples.filter((turn) => turn.side === side && turn.scenario === id)
    weights[id][side] = logisticFit(own, shared[side], pull, weights[id][side])
  }
  shared[side] = none.map((_, at) => sum(ids.map((id) => weights[id][side][at])) / ids.length)
}

function brierScore() {
  const errors = courses.flatMap(({ turns, result }) =>
    turns.map(
      ({ scenario, side, signs }) => (chanceBy(weights[scenario][side], signs) - result) ** 2,
    ),
  )
  return sum(errors) / errors.length
}

for (let pass = 0; pass < PASSES; pass++) {
  // The first weights are too poor to stand in for a game's later course.
  setTargets(pass < 2 ? 1 : LAMBDA)
  for (const side of SIDES) fitSide(side, pass === 0 ? 1 : RIDGE)
  console.log(`Pass ${pass + 1}: Brier score ${brierScore().toFixed(4)} on the fitted games`)
}
const rounded = (_: string, value: unknown) =>
  typeof value === 'number' ? Number(value.toFixed(2)) : value
writeFileSync(SAVED, `${JSON.stringify(weights, rounded)}\n`)
