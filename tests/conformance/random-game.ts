import assert from 'node:assert/strict'
import { instinctiveChoice } from '../../worker/engine/bot.ts'
import type { Game } from '../../worker/engine/game.ts'
import { type Draw, firstFalseDraw, keyedLuck } from '../../worker/engine/keyed-luck.ts'
import { type Random, seededRandom } from '../../worker/engine/luck.ts'
import { askEverything, DEFAULT_ORDERS, type Orders } from '../../worker/engine/orders.ts'
import { diff } from '../../worker/engine/patch.ts'
import { openGame, play, resign } from '../../worker/engine/play.ts'
import type { ScenarioInfo, Setup } from '../../worker/engine/scenario.ts'
import { copyOf, type State } from '../../worker/engine/state.ts'
import { checkEvents, checkEveryChoice, checkMove, checkPosition, checkQuestion } from './checks.ts'
import { anyOf, scrambledOrders } from './scrambled-orders.ts'

const MOST_MOVES = 20_000

export interface Scrutiny {
  /** The costly checks run at one position in this many. */
  every: number
  /** Plays the moves again through JSON, and compares. */
  replay: boolean
  sightings?: Set<string>
}

/** The seed decides the player count, so that consecutive seeds cover them all. */
function randomSetup(scenario: ScenarioInfo, seed: number, random: Random): Setup {
  const { min, max } = scenario.players
  const options = scenario.options.map(({ id, values, default: usual }) => [
    id,
    random(2) === 0 ? usual : anyOf(values, random).value,
  ])
  const players = min + (seed % (max - min + 1))
  return { scenario: scenario.id, players, options: Object.fromEntries(options) }
}

function randomOrders(game: Game, state: State, seat: number, pace: number, random: Random) {
  if (pace === 0) return DEFAULT_ORDERS
  return pace === 1 ? askEverything(game.orderKinds) : scrambledOrders(game, state, seat, random)
}

function checkResult({ result, players }: State) {
  assert.ok(result?.summary, 'The game ended without a result')
  assert.equal(result.ranks.length, players)
  assert.equal(result.scores.length, players)
  assert.equal(result.winners.length > 0, result.outcome === 'win')
  for (const seat of result.winners) assert.equal(result.ranks[seat], 1)
}

function playChecked(game: Game, scenario: ScenarioInfo, seed: number, scrutiny: Scrutiny) {
  const random = seededRandom(seed)
  // The checks have a stream of their own, so a seed gives the same game under any scrutiny.
  const probe = seededRandom(~seed)
  const setup = randomSetup(scenario, seed, random)
  const dice = { secret: seed.toString(16).padStart(64, '0'), entropy: [scenario.id] }
  const draws: Draw[] = []
  const luck = keyedLuck(dice, {}, draws)
  const { sightings } = scrutiny

  // Aimless play never gets far into a scenario, so some seats mostly follow the bot.
  const seats = Array.from({ length: setup.players }, () => ({
    whim: anyOf([100, 100, 40, 10], random),
    pace: random(3),
  }))
  const opened = openGame(game, setup, { luck, sightings })
  const { state } = opened
  const moves: { seat: number; id: string; orders: Orders[] }[] = []
  const events = [...opened.events]
  let orders: Orders[] = []

  for (let { question } = opened; question; ) {
    assert.ok(moves.length < MOST_MOVES, 'The game does not end')
    checkQuestion(game, question)
    if (moves.length % 10 === 0) {
      orders = seats.map(({ pace }, seat) => randomOrders(game, state, seat, pace, random))
    }
    const offer = anyOf(question.offers, random)
    const { seat } = offer
    const { id } =
      random(100) < seats[seat].whim
        ? anyOf(offer.choices, random)
        : instinctiveChoice(game, state, question, offer)
    if (probe(scrutiny.every) === 0) {
      checkPosition(game, state, probe)
      checkMove(game, state, { seat, id }, orders, probe)
      if (probe(4) === 0) checkEveryChoice(game, state, orders, probe)
      if (probe(4) === 0) checkResigning(game, state, seat, dice.secret)
    }
    const inputs = { luck, orders, sightings }
    const played = play(game, state, { seats: [seat], choice: id }, inputs, question)
    if ('refused' in played) assert.fail(`The listed choice ${id} was refused`)
    moves.push({ seat, id, orders })
    events.push(...played.events)
    question = played.question
  }
  checkEvents(game, events)
  checkResult(state)
  checkPosition(game, state, probe)

  if (scrutiny.replay) {
    const again = keyedLuck(dice, {}, [])
    const reopened = openGame(game, setup, { luck: again })
    let stored = reopened.state
    for (const { seat, id, orders } of moves) {
      stored = JSON.parse(JSON.stringify(stored))
      const played = play(game, stored, { seats: [seat], choice: id }, { luck: again, orders })
      if ('refused' in played) assert.fail(`After a trip through JSON, ${id} was refused`)
      reopened.events.push(...played.events)
    }
    assert.equal(diff(state, stored), null, 'The same secret and moves gave another game')
    assert.equal(diff(events, reopened.events), null, 'The same moves gave another log')
    assert.equal(firstFalseDraw(dice, draws), -1)
  }
  return { state, moves: moves.length }
}

function checkResigning(game: Game, position: State, seat: number, secret: string) {
  const state = copyOf(position)
  const { question } = resign(game, state, seat, {
    luck: keyedLuck({ secret, entropy: [] }, {}, []),
  })
  if (question) assert.ok(question.offers.every((offer) => offer.seat !== seat))
  else checkResult(state)
  assert.ok(!state.result?.winners.includes(seat), 'A seat won by resigning')
}

/** Plays one seeded game to its end under the conformance checks. */
export function playRandomGame(game: Game, scenario: ScenarioInfo, seed: number, how: Scrutiny) {
  try {
    return playChecked(game, scenario, seed, how)
  } catch (cause) {
    const again = `npm run fuzz -- ${game.id} ${scenario.id} --seed ${seed} --games 1 --every ${how.every}`
    throw new Error(`${(cause as Error).message}\nTo see it again: ${again}`, { cause })
  }
}
