import { quickMove } from '../../worker/engine/bot.ts'
import type { Game } from '../../worker/engine/game.ts'
import { type Cursors, keyedLuck } from '../../worker/engine/keyed-luck.ts'
import { openGame, play } from '../../worker/engine/play.ts'
import type { Setup } from '../../worker/engine/scenario.ts'
import { copyOf, type State } from '../../worker/engine/state.ts'
import { setupFor } from '../support/sitting.ts'

/** What every host under test keeps of a game. */
export interface Held {
  game: string
  secret: string
  cursors: Cursors
  state: State
}

export interface ScriptedMove {
  seat: number
  choice: string
}

/** A simulated game with known dice, so that every host can be sent the very same moves. */
export interface Script {
  game: Game
  setup: Setup
  seed: number
  /** The first third of the game, which is never timed. */
  opening: ScriptedMove[]
  /** The position after the opening. */
  middle: Held
  rest: ScriptedMove[]
}

export function applyTo(game: Game, held: Held, { seat, choice }: ScriptedMove) {
  const luck = keyedLuck({ secret: held.secret, entropy: [] }, held.cursors, [])
  const played = play(game, held.state, { seats: [seat], choice }, { luck })
  if ('refused' in played) throw new Error(`${choice} was refused`)
  return played
}

function scriptOf(game: Game, seed: number): Script {
  const [scenario] = game.scenarios
  const setup = setupFor(game, scenario.id, { players: Math.min(2, scenario.players.max) })
  const secret = seed.toString(16).padStart(64, '0')
  const cursors = {}
  const opened = openGame(game, setup, { luck: keyedLuck({ secret, entropy: [] }, cursors, []) })
  const held = { game: game.id, secret, cursors, state: opened.state }
  const middle = copyOf(held)
  const moves: ScriptedMove[] = []
  for (let { question } = opened; question; ) {
    const { seat } = question.offers[0]
    const move = { seat, choice: quickMove(game, held.state, seat, moves.length) }
    moves.push(move)
    question = applyTo(game, held, move).question
  }
  const opening = moves.splice(0, Math.floor(moves.length / 3))
  for (const move of opening) applyTo(game, middle, move)
  return { game, setup, seed, opening, middle, rest: moves }
}

/** The parts of a run share their games, which are slow to simulate. */
const simulated = new Map<string, Script>()

/** Games of a title's first scenario, each with at least `moves` to go after its opening. */
export function scriptsOf(game: Game, count: number, moves = 0) {
  const scripts: Script[] = []
  for (let seed = 1; scripts.length < count; seed++) {
    if (seed > count * 50) throw new Error(`Games of ${game.name} are too short to time`)
    const script = simulated.get(`${game.id} ${seed}`) ?? scriptOf(game, seed)
    simulated.set(`${game.id} ${seed}`, script)
    if (script.rest.length > moves) scripts.push(script)
  }
  return scripts
}
