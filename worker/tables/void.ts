import { levelResult } from '../engine/results.ts'
import type { Change } from './change.ts'

/** Ends a game in play with the outcome 'abandoned', which counts for nobody. */
export function addVoiding(change: Change, summary: string): void {
  change.intervene({ kind: 'ruling', seat: null }, (state) => {
    state.result = levelResult('abandoned', state.players, summary)
    state.stack = []
    return { events: [{ text: summary, heading: true }], answers: [], question: null }
  })
}
