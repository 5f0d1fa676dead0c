import { existsSync, readFileSync } from 'node:fs'
import type { GameEvent } from '../../worker/engine/events.ts'
import type { Game } from '../../worker/engine/game.ts'
import type { Setup } from '../../worker/engine/scenario.ts'
import type { State } from '../../worker/engine/state.ts'
import type { Strength } from '../support/simulated-game.ts'
import { Sitting } from '../support/sitting.ts'

/** An ending that a stored sequence of legal moves must reach. `npm run record` finds one. */
export interface Ending<S extends State = State> extends Partial<Setup> {
  /** Names its file, too. */
  name: string
  scenario: string
  strengths?: Record<string, Strength>
  reached(state: S, events: GameEvent[]): boolean
}

export function setupOf({ name, strengths, reached, ...setup }: Ending) {
  return setup
}

export function fileOf(game: Game, ending: Ending) {
  return `tests/games/${game.id}/stored/${ending.name}.json`
}

/** Plays the stored moves from the real set-up, and says whether they reach the ending. */
export function replayReaches(game: Game, ending: Ending) {
  if (!existsSync(fileOf(game, ending))) return false
  const { seed, moves } = JSON.parse(readFileSync(fileOf(game, ending), 'utf8'))
  const sitting = new Sitting(game, ending.scenario, { ...setupOf(ending), seed })
  sitting.play(...moves.split(' '))
  return sitting.state.result !== null && ending.reached(sitting.state, sitting.events)
}
