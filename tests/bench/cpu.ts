import { games } from '../../worker/games/index.ts'
import { type Services, servicesFor } from '../../worker/services.ts'
import { addBotMoves } from '../../worker/tables/bot.ts'
import { Change } from '../../worker/tables/change.ts'
import { draftTable } from '../../worker/tables/create.ts'
import { tableFrom } from '../../worker/tables/read.ts'
import { showTable } from '../../worker/tables/show.ts'
import type { StoredTable } from '../../worker/tables/stored.ts'
import { median, printTable, quantile } from './figures.ts'
import { type Script, scriptsOf } from './scripts.ts'

const GAMES = { moves: 12, bots: 4 }

function rowOf({ charter, progress, position, seats, ...head }: StoredTable) {
  const seatList = seats.map(({ kind, playerId }, seat) => [
    seat,
    kind,
    playerId,
    'Ann',
    1,
    null,
    0,
    null,
  ])
  const texts = Object.entries({ charter, progress, position, seatList })
  return {
    ...head,
    ...Object.fromEntries(texts.map(([key, value]) => [key, JSON.stringify(value)])),
  }
}

/** With the free plan's settings. */
function newServices() {
  return servicesFor({ DB: {} }, 0)
}

function startOf({ game, setup, middle }: Script) {
  const seats = Array.from({ length: setup.players }, (_, seat) => ({ playerId: `p${seat}` }))
  const plan = { game: game.id, scenario: setup.scenario, seats, secret: middle.secret }
  return { ...draftTable(newServices(), { ...plan, creator: null }).table, revision: 1 }
}

/** All that a request does but wait: parse the row, play, show, and render the writes. */
function request(
  stored: StoredTable,
  seat: number,
  act: (change: Change, services: Services) => void,
) {
  const row = rowOf(stored)
  const services = newServices()
  const started = performance.now()
  const table = tableFrom(row)
  const change = new Change(services, table, [seat])
  act(change, services)
  JSON.stringify(showTable(services, { table, playerId: `p${seat}` }))
  for (const statement of change.batch().statements) statement.toSQL()
  return { time: performance.now() - started, table }
}

function moveTimes(script: Script) {
  let table = startOf(script)
  return [...script.opening, ...script.rest].map(({ seat, choice }) => {
    const done = request(table, seat, (change) => {
      if ('refused' in change.move('move', [seat], choice)) throw new Error(`${choice} was refused`)
    })
    table = done.table
    return done.time
  })
}

/** The bot plays every seat. A run stops at a hand-over, as it would against a player. */
function botRunTimes(script: Script) {
  const times = []
  for (let table = startOf(script); table.status === 'playing'; ) {
    const [seat] = table.progress.waiting
    const done = request(table, seat, (change, services) => addBotMoves(services, change, [seat]))
    table = done.table
    times.push(done.time)
  }
  return times
}

/**
 * One more game goes first, untimed. The compiler is still at work long after it, so the games are
 * played twice more: a move's least time is what its own work costs.
 */
function rowsOf(count: number, timesOf: (script: Script) => number[]) {
  return games.map((game) => {
    const [warmUp, ...scripts] = scriptsOf(game, count + 1)
    timesOf(warmUp)
    const [times, ...again] = [1, 2, 3].map(() => scripts.flatMap(timesOf))
    const least = times.map((time, at) => Math.min(time, ...again.map((pass) => pass[at])))
    return [game.name, times.length, median(times), quantile(times, 0.99), quantile(least, 0.99)]
  })
}

export function benchCpu() {
  printTable(
    'CPU to load, apply and show a move, in ms',
    ['Game', 'Moves', 'Median', '99th', '99th, least of three'],
    rowsOf(GAMES.moves, moveTimes),
  )
  printTable(
    `CPU for a bot's run of up to ${newServices().botMoves.left} moves, in ms`,
    ['Game', 'Runs', 'Median', '99th', '99th, least of three'],
    rowsOf(GAMES.bots, botRunTimes),
  )
}
