import { quickMove } from '../../worker/engine/bot.ts'
import { type Game, rolesOf } from '../../worker/engine/game.ts'
import { seededLuck, seededRandom } from '../../worker/engine/luck.ts'
import type { Orders } from '../../worker/engine/orders.ts'
import { openGame, play } from '../../worker/engine/play.ts'
import type { Setup } from '../../worker/engine/scenario.ts'
import { searchingMove } from '../../worker/engine/search.ts'
import type { State } from '../../worker/engine/state.ts'

export type Strength = 'random' | 'quick' | 'searching'

export interface Simulation {
  /** By team. A team that is not named plays as the quick bot. */
  strengths?: Record<string, Strength>
  orders?: Orders[]
}

/** One seeded game between bots. Whoever is waited for keeps moving, as in one visit. */
export function simulatedGame<S extends State>(
  game: Game<S>,
  setup: Setup,
  seed: number,
  { strengths = {}, orders }: Simulation = {},
) {
  const random = seededRandom(~seed)
  const inputs = { luck: seededLuck(seed), orders }
  const roles = rolesOf(game, setup)
  const opened = openGame(game, setup, inputs)
  const state = opened.state as S
  const moves: string[] = []
  /** By round: how often the next move fell to another seat. Round 0 is the set-up. */
  const handOvers: number[] = []
  let mover: number | undefined

  for (let { question } = opened; question; ) {
    const offer = question.offers.find(({ seat }) => seat === mover) ?? question.offers[0]
    if (mover !== undefined && mover !== offer.seat) {
      handOvers[state.round] = (handOvers[state.round] ?? 0) + 1
    }
    mover = offer.seat
    const strength = strengths[roles[mover].team]
    const think = strength === 'searching' ? searchingMove : quickMove
    const choice =
      strength === 'random'
        ? offer.choices[random(offer.choices.length)].id
        : think(game, state, mover, random(2 ** 30))
    const played = play(game, state, { seats: [mover], choice }, inputs, question)
    if ('refused' in played) throw new Error(`${choice} was refused`)
    moves.push(choice)
    opened.events.push(...played.events)
    question = played.question
  }
  return { state, moves, events: opened.events, handOvers: Array.from(handOvers, (n) => n ?? 0) }
}
