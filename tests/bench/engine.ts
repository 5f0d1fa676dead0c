import { copyOf } from '../../worker/engine/state.ts'
import { games } from '../../worker/games/index.ts'
import { printTable } from './figures.ts'
import { rivalAction, rivalGame, rivalModule } from './rival.ts'
import { applyTo, type Script, scriptsOf } from './scripts.ts'

const PASSES = 12
/** The reducer is too slow for whole games. */
const MOVES_EACH = 40

/** The best of its passes. The engine's take a few ms each, so several go by before it is compiled. */
function movesASecond(scripts: Script[], playRest: (script: Script) => void) {
  const moves = scripts.reduce((total, { rest }) => total + rest.length, 0)
  const passes = Array.from({ length: PASSES }, () => {
    const started = performance.now()
    scripts.forEach(playRest)
    return performance.now() - started
  })
  return (moves * 1000) / Math.min(...passes)
}

function inEngine({ game, middle, rest }: Script) {
  const held = copyOf(middle)
  for (const move of rest) applyTo(game, held, move)
}

function inReducer({ middle, rest }: Script) {
  const { CreateGameReducer, InitializeGame } = rivalModule('boardgame.io/internal')
  const reduce = CreateGameReducer({ game: rivalGame })
  let match = InitializeGame({ game: rivalGame, numPlayers: 1, setupData: copyOf(middle) })
  for (const move of rest) match = reduce(match, rivalAction(move))
  if (match._stateID !== rest.length) throw new Error('The reducer dropped a move')
}

export function benchEngine() {
  const rows = games.map((game) => {
    const scripts = scriptsOf(game, 4).map((script) => ({
      ...script,
      rest: script.rest.slice(0, MOVES_EACH),
    }))
    const [own, rival] = [inEngine, inReducer].map((host) => movesASecond(scripts, host))
    return [game.name, own, rival, own / rival]
  })
  printTable('Engine moves a second', ['Game', 'Postern', 'boardgame.io', 'Ratio'], rows)
}
