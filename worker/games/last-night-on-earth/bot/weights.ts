import type { Standing } from './standing.ts'

/** What one more of each measure adds to the log of the odds. */
export type Weights = Partial<Record<keyof Standing, number>>

/**
 * By scenario, two logistic regressions on the ends of the Hero Turns of simulated games: whether
 * the Heroes escaped defeat by deaths, and whether those who did finished their task in time.
 * A measure whose weight came out with the wrong sign was left out.
 */
export const WEIGHTS: Record<string, { alive: Weights; inTime: Weights }> = {
  'the-ritual': {
    alive: {
      base: 4.47,
      sun: -0.13,
      work: -0.27,
      dead: -0.5,
      frailty: -0.41,
      keyFrailty: -1.96,
      guns: 0.18,
      blades: 0.19,
      kit: 0.11,
      horde: -0.06,
      curses: -0.17,
    },
    inTime: {
      base: -0.63,
      slack: 1.65,
      sun: -0.03,
      frailty: -0.1,
      guns: 0.1,
      blades: 0.19,
      kit: 0.08,
      horde: -0.07,
    },
  },
  'die-zombies-die': {
    alive: {
      base: 5.79,
      sun: -0.27,
      work: -0.06,
      dead: -2.54,
      frailty: -2.07,
      guns: 0.45,
      blades: 0.07,
      kit: 0.1,
      horde: -0.02,
    },
    inTime: {
      base: -2.26,
      slack: 1.82,
      sun: 0.12,
      frailty: -0.41,
      guns: 0.54,
      kit: 0.07,
      horde: 0.07,
    },
  },
  'escape-in-the-truck': {
    alive: {
      base: 7.42,
      sun: -0.38,
      work: -0.01,
      dead: -1.58,
      frailty: -1.38,
      keyFrailty: -0.31,
      blades: 0.02,
      kit: 0.12,
      horde: -0.01,
      curses: -0.07,
    },
    inTime: {
      base: -0.89,
      slack: 0.98,
      sun: -0.13,
      frailty: -0.18,
      keyFrailty: -1.34,
      guns: 0.27,
      blades: 0.17,
      kit: 0.13,
      horde: -0.04,
    },
  },
  'save-the-townsfolk': {
    alive: {
      base: 5.48,
      sun: -0.31,
      dead: -1.79,
      frailty: -1.74,
      guns: 0.25,
      blades: 0.02,
      kit: 0.17,
      horde: -0.05,
      curses: -0.16,
    },
    inTime: {
      base: 2.57,
      slack: 0.84,
      sun: -0.16,
      dead: -0.62,
      frailty: -0.72,
      guns: 0.04,
    },
  },
}
