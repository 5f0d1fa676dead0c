import type { Quest } from '../../../worker/games/warhammer-quest/state.ts'
import type { Ending } from '../../conformance/stored-games.ts'

function won({ result }: Quest) {
  return result?.outcome === 'win'
}

const ADVENTURES = [
  'free-the-prisoners',
  'return-the-dragons-eye',
  'skaven-curse',
  'exorcism',
  'sword-of-the-electors',
]

export const warhammerQuestEndings: Ending<Quest>[] = [
  ...ADVENTURES.map((scenario, index) => ({
    name: scenario,
    scenario,
    players: (index % 4) + 1,
    reached: won,
  })),
  {
    name: 'through-the-dead-end',
    scenario: 'into-the-depths',
    reached: (state, events) =>
      won(state) && events.some(({ text }) => text.includes('breaks through the rubble')),
  },
  {
    name: 'down-the-stair',
    options: { bandages: 2 },
    scenario: 'into-the-depths',
    reached: (state) => won(state) && state.sections.at(-1).lower,
  },
  {
    name: 'all-dead',
    scenario: 'into-the-depths',
    reached: ({ warriors }) => warriors.every(({ fate }) => fate === 'dead'),
  },
]
