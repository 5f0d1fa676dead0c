import { scenarios } from '../../../worker/games/claustrophobia/scenarios/index.ts'
import type { Ending } from '../../conformance/stored-games.ts'

export const claustrophobiaEndings: Ending[] = scenarios.flatMap(({ id }) =>
  ['humans', 'demons'].map((side, seat) => ({
    name: `${id}-${side}-win`,
    scenario: id,
    reached: (state) => state.result?.winners[0] === seat,
  })),
)
