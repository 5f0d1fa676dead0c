import { games } from '../../worker/games/index.ts'

/** What `[GAME [SCENARIO...]]` on a command line selects: by default, everything. */
export function chosenScenarios([gameId, ...scenarioIds]: string[]) {
  const chosen = games.filter((game) => !gameId || game.id === gameId)
  const known = chosen.flatMap((game) => game.scenarios.map(({ id }) => id))
  const stray = chosen.length === 0 ? gameId : scenarioIds.find((id) => !known.includes(id))
  if (stray) throw new Error(`There is no game or scenario named ${stray}`)
  return chosen.map((game) => ({
    game,
    scenarios: game.scenarios.filter(
      ({ id }) => scenarioIds.length === 0 || scenarioIds.includes(id),
    ),
  }))
}
