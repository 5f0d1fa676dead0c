import { counted, listed } from '../../../engine/phrases.ts'
import { present } from '../../../engine/state.ts'
import { ITEMS } from '../data/items.ts'
import { AVATARS } from '../data/markers.ts'
import { blackCubes, colouredCubes, nameOf } from '../hero/sheet.ts'
import { rankedResult } from './ranking.ts'
import { HEROES_OPTION, type Rules } from './rules.ts'

const LAST_ORDINARY_ROUND: Record<number, number> = { 2: 70, 3: 55, 4: 45 }

export const standard: Rules = {
  id: 'standard',
  name: 'Standard',
  summary:
    'Race to slay the Damned One with a special weapon, or be the darkest hero when his last ' +
    'cube falls.',
  players: { min: 2, max: 4 },
  seats: (players) =>
    Array.from({ length: players }, (_, seat) => ({
      role: `Hero ${seat + 1}`,
      team: `hero-${seat + 1}`,
    })),
  options: [HEROES_OPTION],
  goal: 'Slay the Damned One with a special weapon, or hold the most black cubes when he gets his last.',

  overtimeAfter: (players) => present(LAST_ORDINARY_ROUND[players], 'round limit'),
  styxStones: null,
  encounterUses: null,
  hypnosTests: true,

  summoned: (state) => state.avatarsDefeated === AVATARS,
  omens: (state) => `Avatars defeated: ${state.avatarsDefeated} of ${AVATARS}`,
  bringsCube: true,
  growsEachRound: false,

  skillsToStrike: (weapon, [first]) => (first ? [first] : (ITEMS[weapon].skills ?? [])),
  healsInLastFight: false,

  score: () => null,
  victory: (state, victor) =>
    rankedResult(
      state,
      (a, b) =>
        Number(b === victor) - Number(a === victor) ||
        blackCubes(a) - blackCubes(b) ||
        colouredCubes(b) - colouredCubes(a),
      `${nameOf(victor)} slays the Damned One and wins.`,
    ),
  darkness(state) {
    const most = Math.max(...state.heroes.map(blackCubes))
    const darkest = state.heroes.filter((hero) => blackCubes(hero) === most).map(nameOf)
    return rankedResult(
      state,
      (a, b) => blackCubes(b) - blackCubes(a),
      `The Damned One has his last cube. ${listed(darkest)} ` +
        `${darkest.length > 1 ? 'tie' : 'wins'} with ${counted(most, 'black cube')}.`,
    )
  },
}
