import { levelResult, winFor } from '../../../engine/results.ts'
import { AVATARS } from '../data/markers.ts'
import { SKILLS } from '../data/skills.ts'
import { blackCubes, colouredCubes, nameOf } from '../hero/sheet.ts'
import type { Hero, Underworld } from '../state.ts'
import { HEROES_OPTION, type Rules } from './rules.ts'

export const DEEDS_TO_SUMMON = 3
export const POINTS = { merit: 10, flaw: 20 }

export function deeds(state: Underworld): number {
  return state.avatarsDefeated + state.specialsEverTaken.length
}

/** Nothing changes the board during the last fight, so its cubes are those of the start. */
function score(state: Underworld, hero: Hero): number {
  const merits = hero.gold + colouredCubes(hero) + hero.raises
  const flaws = hero.lowerings + blackCubes(hero)
  const exact =
    ((POINTS.merit * merits - POINTS.flaw * flaws) * hero.life) / Math.max(1, state.doom)
  // Halves round away from zero, and subtracting from 0 avoids -0.
  return exact < 0 ? 0 - Math.round(-exact) : Math.round(exact)
}

export const solitaire: Rules = {
  id: 'solitaire',
  name: 'Solitaire',
  summary: 'Alone against the clock: slay the Damned One in all three skills, and score your win.',
  players: { min: 1, max: 1 },
  seats: () => [{ role: 'Hero', team: 'hero' }],
  options: [HEROES_OPTION],
  goal: 'Slay the Damned One with a special weapon before he gets his last cube.',

  overtimeAfter: () => 120,
  styxStones: 4,
  encounterUses: 4,
  hypnosTests: false,

  summoned: (state) => deeds(state) >= DEEDS_TO_SUMMON || state.avatarsRevealed === AVATARS,
  omens: (state) =>
    `Avatars defeated and special items taken: ${deeds(state)} of ${DEEDS_TO_SUMMON}; ` +
    `Avatars seen: ${state.avatarsRevealed} of ${AVATARS}`,
  bringsCube: false,
  growsEachRound: true,

  skillsToStrike(_, struck) {
    const intoCycle = struck.length % SKILLS.length
    if (intoCycle === 0) return ['magic']
    const used = struck.slice(-intoCycle)
    return SKILLS.filter((skill) => !used.includes(skill))
  },
  healsInLastFight: true,

  score,
  victory(state, victor) {
    const points = score(state, victor)
    return winFor([0], 1, `${nameOf(victor)} slays the Damned One and scores ${points}.`, [points])
  },
  darkness: () => levelResult('loss', 1, 'The Damned One has his last cube, and all is lost.'),
}
