import type { Underworld } from '../../../worker/games/helden-in-der-unterwelt/state.ts'
import type { Ending } from '../../conformance/stored-games.ts'

const slain = (state: Underworld) => state.finale?.lives === 0

export const heldenEndings: Ending<Underworld>[] = [
  { name: 'damned-one-slain', scenario: 'standard', players: 3, reached: slain },
  {
    name: 'last-cube',
    scenario: 'standard',
    players: 4,
    reached: (state) => state.doom === 11 && state.result?.winners.length === 1,
  },
  {
    name: 'solitaire-scored',
    scenario: 'solitaire',
    reached: (state) => slain(state) && (state.result?.scores[0] ?? 0) > 0,
  },
  {
    name: 'solitaire-lost',
    scenario: 'solitaire',
    reached: (state) => state.result?.outcome === 'loss',
  },
]
