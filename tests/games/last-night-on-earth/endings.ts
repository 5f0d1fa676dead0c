import { lastNightOnEarth } from '../../../worker/games/last-night-on-earth/game.ts'
import type { Night } from '../../../worker/games/last-night-on-earth/state.ts'
import type { Ending } from '../../conformance/stored-games.ts'

export const lastNightEndings: Ending<Night>[] = lastNightOnEarth.scenarios.flatMap(({ id }) =>
  ['zombies', 'heroes'].map((side, seat) => ({
    name: `${id}-${side}-win`,
    scenario: id,
    reached: (state) => state.result?.winners[0] === seat,
  })),
)
