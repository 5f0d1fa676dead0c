// npm run fuzz -- [GAME [SCENARIO...]] [--games 1000] [--seed 1] [--every 200]
import { parseArgs } from 'node:util'
import type { Game } from '../../worker/engine/game.ts'
import type { ScenarioInfo } from '../../worker/engine/scenario.ts'
import { chosenScenarios } from '../support/chosen-scenarios.ts'
import { playRandomGame } from './random-game.ts'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    every: { type: 'string', default: '200' },
  },
})
const count = Number(values.games)
const firstSeed = Number(values.seed)

function fuzzScenario(game: Game, scenario: ScenarioInfo, sightings: Set<string>) {
  const started = process.cpuUsage()
  let moves = 0
  let failures = 0
  let played = 0
  for (; played < count && failures < 3; played++) {
    const scrutiny = { every: Number(values.every), replay: played % 20 === 0, sightings }
    try {
      moves += playRandomGame(game, scenario, firstSeed + played, scrutiny).moves
    } catch (error) {
      console.error(count === 1 ? error : (error as Error).message)
      failures++
      process.exitCode = 1
    }
  }
  const each = process.cpuUsage(started).user / 1000 / played
  console.log(
    `${game.id} ${scenario.id}: ${played} games, ${failures} failed,`,
    `${Math.round(moves / played)} moves and ${Math.round(each)} ms of CPU each`,
  )
}

function reportUnseen(game: Game, sightings: Set<string>) {
  const expected = [...[...game.steps.keys()].map((name) => `step/${name}`), ...game.sightings()]
  const unseen = expected.filter((name) => !sightings.has(name))
  console.log(`${game.id}: ${unseen.length} of ${expected.length} never came up`, unseen.join(' '))
  if (unseen.length > 0 && count >= 1000) process.exitCode = 1
}

for (const { game, scenarios } of chosenScenarios(positionals)) {
  const sightings = new Set<string>()
  for (const scenario of scenarios) fuzzScenario(game, scenario, sightings)
  if (scenarios.length === game.scenarios.length) reportUnseen(game, sightings)
}
