import { execSync } from 'node:child_process'
import { copyFileSync, existsSync, mkdirSync } from 'node:fs'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { promptFor, questionOf } from '../../worker/engine/question.ts'
import { gameById } from '../../worker/games/index.ts'
import { applyTo, type Held, type ScriptedMove } from './scripts.ts'

const HOME = resolve('.cache/rival')

/** Loads one of boardgame.io's modules, which are installed apart from the project's. */
export function rivalModule(name: string) {
  if (!existsSync(`${HOME}/node_modules/boardgame.io`)) {
    mkdirSync(HOME, { recursive: true })
    copyFileSync('tests/bench/rival/package.json', `${HOME}/package.json`)
    execSync('npm install --ignore-scripts --no-audit --no-fund --prefix .', { cwd: HOME })
  }
  return createRequire(`${HOME}/`)(name)
}

/** Postern's rules as a boardgame.io game, with its own undo switched off to spare it the cost. */
export const rivalGame = {
  name: 'postern',
  disableUndo: true,
  setup: (_, held: Held) => held,
  moves: {
    choose: {
      client: false,
      move({ G }, move: ScriptedMove) {
        applyTo(gameById(G.game), G, move)
      },
    },
  },
  playerView({ G }) {
    const game = gameById(G.game)
    const question = questionOf(game, G.state)
    const viewer = [question?.offers[0].seat ?? 0]
    return { view: game.view(G.state, viewer), prompt: promptFor(question, G.state, viewer) }
  },
}

export function rivalAction(move: ScriptedMove) {
  return { type: 'MAKE_MOVE', payload: { type: 'choose', args: [move], playerID: '0' } }
}
