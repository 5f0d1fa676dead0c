export type Json = null | boolean | number | string | Json[] | { [key: string]: Json }

/** Seats count from 0. */
export type Seat = number

/** The seats that one person holds. A spectator holds none. */
export type Viewer = readonly Seat[]

/** A pending step. Its name and its data are a stored format. */
export interface Frame {
  step: string
  data?: unknown
}

export interface Result {
  /** 'loss' means that everyone lost to the game. */
  outcome: 'win' | 'draw' | 'loss' | 'abandoned'
  winners: Seat[]
  /** By seat, from 1. Ties share a rank. */
  ranks: number[]
  scores: (number | null)[]
  summary: string
}

/** What every game's state starts with. A state is plain JSON: no undefined, Map, Set or NaN. */
export interface State {
  format: number
  scenario: string
  players: number
  /** 0 during set-up. */
  round: number
  /** The last frame runs next. */
  stack: Frame[]
  result: Result | null
}

/** A deep copy of plain JSON, several times faster than `structuredClone`. */
export function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(copyOf) as T
  const copy = { ...value }
  for (const key in copy) {
    const field = copy[key]
    if (typeof field === 'object' && field !== null) copy[key] = copyOf(field)
  }
  return copy
}

/** For a value that the rules guarantee. Its absence is a bug, which this names. */
export function present<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(`Missing ${what}`)
  return value
}
