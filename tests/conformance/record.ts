// npm run record -- [GAME [ENDING...]]: finds moves for each ending whose stored ones are missing
// or no longer reach it.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Game } from '../../worker/engine/game.ts'
import { simulatedGame } from '../support/simulated-game.ts'
import { setupFor } from '../support/sitting.ts'
import { endingsByGame } from './endings.ts'
import { type Ending, fileOf, replayReaches, setupOf } from './stored-games.ts'

const MOST_SEEDS = 400
const [gameId, ...names] = process.argv.slice(2)

function stillHolds(game: Game, ending: Ending) {
  try {
    return replayReaches(game, ending)
  } catch {
    return false
  }
}

function record(game: Game, ending: Ending) {
  const setup = setupFor(game, ending.scenario, setupOf(ending))
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const { state, events, moves } = simulatedGame(game, setup, seed, ending)
    if (!ending.reached(state, events)) continue
    const file = fileOf(game, ending)
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, `${JSON.stringify({ seed, moves: moves.join(' ') })}\n`)
    console.log(`${file}: seed ${seed}, ${moves.length} moves`)
    return
  }
  console.error(`${game.id}: none of ${MOST_SEEDS} seeds reached ${ending.name}`)
  process.exitCode = 1
}

for (const { game, endings } of endingsByGame) {
  if (gameId && game.id !== gameId) continue
  for (const ending of endings) {
    if (names.length > 0 && !names.includes(ending.name)) continue
    if (!stillHolds(game, ending)) record(game, ending)
  }
}
