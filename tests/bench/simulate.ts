// npm run simulate -- [GAME [SCENARIO...]] [--games 200] [--from 1] [--bot quick] [--against random]
// [--save]
import { readFileSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import type { Game } from '../../worker/engine/game.ts'
import { askEverything } from '../../worker/engine/orders.ts'
import { distinct, sum } from '../../worker/engine/piles.ts'
import type { ScenarioInfo } from '../../worker/engine/scenario.ts'
import { chosenScenarios } from '../support/chosen-scenarios.ts'
import { type Strength, simulatedGame } from '../support/simulated-game.ts'
import { setupFor } from '../support/sitting.ts'
import { printTable } from './figures.ts'

const SAVED = 'worker/games/simulated.json'
const STRENGTHS = ['random', 'quick', 'searching']

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '200' },
    from: { type: 'string', default: '1' },
    bot: { type: 'string', default: 'quick' },
    against: { type: 'string' },
    save: { type: 'boolean' },
  },
})
const count = Number(values.games)
const [bot, rival] = [values.bot, values.against] as Strength[]
if (![bot, rival ?? bot].every((name) => STRENGTHS.includes(name))) {
  throw new Error(`A bot is one of: ${STRENGTHS.join(', ')}`)
}
if (values.save && (rival || bot !== 'quick')) throw new Error('--save is for quick bots alone')

/** With its 95% Wilson interval. */
function share(part: number, whole: number) {
  if (whole === 0) return 'none decided'
  const z = 1.96
  const middle = (part + z ** 2 / 2) / (whole + z ** 2)
  const reach = (z * Math.sqrt((part * (whole - part)) / whole + z ** 2 / 4)) / (whole + z ** 2)
  const [at, low, high] = [part / whole, middle - reach, middle + reach].map((n) =>
    Math.round(n * 100),
  )
  return `${at}% (${Math.abs(low)}–${high})`
}

function mean(numbers: number[]) {
  return sum(numbers) / numbers.length
}

/** The games of one scenario, at two players if it seats two. */
function matchOf(game: Game, scenario: ScenarioInfo) {
  const setup = setupFor(game, scenario.id, { players: Math.min(2, scenario.players.max) })
  const roles = scenario.seats(setup.players)
  const teams = distinct(roles.map(({ team }) => team))
  function playOut(seed: number, strengthOf: (team: string) => Strength, orders?) {
    const strengths = Object.fromEntries(teams.map((team) => [team, strengthOf(team)]))
    const { state, moves, handOvers } = simulatedGame(game, setup, seed, { strengths, orders })
    const { winners, scores } = state.result
    return {
      winners: distinct(winners.map((seat) => roles[seat].team)),
      score: scores[0] ?? 0,
      rounds: state.round,
      moves: moves.length,
      pace: sum(handOvers.slice(1)) / state.round,
    }
  }
  return { teams, playOut, asking: roles.map(() => askEverything(game.orderKinds)) }
}

function seeds(many = count) {
  return Array.from({ length: Math.ceil(many) }, (_, index) => index + Number(values.from))
}

function balanceRow(game: Game, scenario: ScenarioInfo) {
  const { teams, playOut, asking } = matchOf(game, scenario)
  const played = seeds().map((seed) => playOut(seed, () => bot))
  const asked = seeds(count / 10).map((seed) => playOut(seed, () => 'quick', asking))
  const wins = Object.fromEntries(
    teams.map((team) => [team, played.filter(({ winners }) => String(winners) === team).length]),
  )
  if (values.save) {
    const saved = JSON.parse(readFileSync(SAVED, 'utf8'))
    saved[`${game.id}/${scenario.id}`] = { games: count, wins }
    writeFileSync(SAVED, `${JSON.stringify(saved, null, 2)}\n`)
  }
  const cells = [
    scenario.name,
    teams.map((team) => `${team} ${share(wins[team], count)}`).join(', '),
    ...['rounds', 'moves', 'pace'].map((figure) => mean(played.map((one) => one[figure]))),
    mean(asked.map(({ pace }) => pace)),
  ]
  return { cells }
}

/** Each bot plays the same games alone. */
function soloRow(game: Game, scenario: ScenarioInfo) {
  const { playOut } = matchOf(game, scenario)
  const figures = [bot, rival].map((strength) => {
    const played = seeds().map((seed) => playOut(seed, () => strength))
    const won = played.filter(({ winners }) => winners.length > 0).length
    return `${share(won, count)}, score ${Math.round(mean(played.map(({ score }) => score)))}`
  })
  return { cells: [scenario.name, ...figures] }
}

function duelRow(game: Game, scenario: ScenarioInfo) {
  const { teams, playOut } = matchOf(game, scenario)
  if (teams.length === 1) return soloRow(game, scenario)
  const outcomes = seeds(count / teams.length).flatMap((seed) =>
    teams.flatMap((own) => {
      const { winners } = playOut(seed, (team) => (team === own ? bot : rival))
      return winners.length === 1 ? [winners[0] === own] : []
    }),
  )
  const decided = outcomes.length
  const won = outcomes.filter(Boolean).length
  const cells = [won, decided - won].map((wins) => `${wins}: ${share(wins, decided)}`)
  return { cells: [scenario.name, ...cells], rate: decided > 0 ? won / decided : undefined }
}

for (const { game, scenarios } of chosenScenarios(positionals)) {
  const head = rival
    ? [`Wins, ${bot}`, `Wins, ${rival}`]
    : ['Wins', 'Rounds', 'Moves', 'Hand-overs a round', 'With "ask me"']
  const rows = scenarios.map((scenario) => {
    const before = process.cpuUsage()
    const row = (rival ? duelRow : balanceRow)(game, scenario)
    const seconds = process.cpuUsage(before).user / 1e6
    console.error(
      `${row.cells.slice(0, rival ? 3 : 2).join(' | ')} [${seconds.toFixed(0)} s of CPU]`,
    )
    return row
  })
  printTable(
    `${game.name}: ${count} simulated games a scenario`,
    ['Scenario', ...head],
    rows.map(({ cells }) => cells),
  )
  const rates = rows.flatMap(({ rate }) => rate ?? [])
  if (rates.length > 0) {
    console.log(
      `\nOver the scenarios, ${bot} wins ${(mean(rates) * 100).toFixed(1)}% of decided games.`,
    )
  }
}
