import { copyOf } from '../../worker/engine/state.ts'
import { games } from '../../worker/games/index.ts'
import { servicesFor } from '../../worker/services.ts'
import { Change } from '../../worker/tables/change.ts'
import { draftTable } from '../../worker/tables/create.ts'
import { tableFrom } from '../../worker/tables/read.ts'
import { showTable } from '../../worker/tables/show.ts'
import type { StoredTable } from '../../worker/tables/stored.ts'
import { median, printTable, quantile } from './figures.ts'
import { rivalAction, rivalGame, rivalModule } from './rival.ts'
import { applyTo, type Script, scriptsOf } from './scripts.ts'

const PASSES = 3
/** The reducer is too slow for whole games. */
const MOVES_EACH = 40

/** The best of a few passes, since the first also warms the compiler. */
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

function rowOf({ charter, progress, position, seats, ...head }: StoredTable) {
  const seatList = seats.map(({ kind, playerId }, seat) => [seat, kind, playerId, 'Ann', 0, null])
  const texts = Object.entries({ charter, progress, position, seatList })
  return {
    ...head,
    ...Object.fromEntries(texts.map(([key, value]) => [key, JSON.stringify(value)])),
  }
}

/** All that a move's request does but wait: parse the row, apply, show, and render the writes. */
function requestTimes({ game, setup, seed, opening, rest, middle }: Script) {
  const services = servicesFor({ DB: {} }, seed)
  const seats = Array.from({ length: setup.players }, (_, seat) => ({ playerId: `p${seat}` }))
  const plan = { game: game.id, scenario: setup.scenario, seats, secret: middle.secret }
  let { table } = draftTable(services, { ...plan, creator: null })
  table.revision = 1
  return [...opening, ...rest].map(({ seat, choice }) => {
    const row = rowOf(table)
    const started = performance.now()
    table = tableFrom(row)
    const change = new Change(services, table, [seat])
    if ('refused' in change.move('move', [seat], choice)) throw new Error(`${choice} was refused`)
    JSON.stringify(showTable(services, { table, playerId: `p${seat}` }))
    for (const statement of change.batch().statements) statement.toSQL()
    return performance.now() - started
  })
}

export function benchCpu() {
  const rows = games.map((game) => {
    const [warmUp, ...scripts] = scriptsOf(game, 13)
    requestTimes(warmUp)
    const times = scripts.flatMap(requestTimes)
    return [game.name, times.length, median(times), quantile(times, 0.99)]
  })
  printTable('CPU to load, apply and show a move, in ms', ['Game', 'Moves', 'Median', '99th'], rows)
}
