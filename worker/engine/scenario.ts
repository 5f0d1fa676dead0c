import type { Json } from './state.ts'

export type OptionValue = string | number | boolean

export interface TableOption {
  id: string
  label: string
  values: { value: OptionValue; label: string }[]
  default: OptionValue
}

export interface SeatRole {
  /** "Humans", "Zombies (green)", "Barbarian and Elf" */
  role: string
  /** Seats of one team win together. All seats of a co-operative game share one. */
  team: string
}

/** What can be known of a scenario before a game of it exists. */
export interface ScenarioInfo {
  id: string
  name: string
  summary: string
  players: { min: number; max: number }
  seats(players: number): SeatRole[]
  options: TableOption[]
  /** With these options, a move may make two players change seats. */
  exchangesSeats?(options: Setup['options']): boolean
  /** Its set-up and goal are ours, not the publisher's. */
  house?: boolean
}

export interface Setup {
  scenario: string
  players: number
  options: Record<string, OptionValue>
  /** What a finished game hands to its sequel. */
  carry?: Json
}

/** Fills in the defaults, or says what is wrong with the options given. */
export function settleOptions(
  scenario: ScenarioInfo,
  given: Readonly<Record<string, unknown>>,
): { options: Record<string, OptionValue> } | { problem: string } {
  const stray = Object.keys(given).find((id) => !scenario.options.some((known) => known.id === id))
  if (stray !== undefined) return { problem: `${scenario.name} has no option "${stray}".` }
  const options: Record<string, OptionValue> = {}
  for (const option of scenario.options) {
    const wanted = given[option.id] ?? option.default
    const match = option.values.find(({ value }) => value === wanted)
    if (!match) {
      const allowed = option.values.map(({ value }) => JSON.stringify(value)).join(', ')
      return { problem: `The option "${option.id}" must be one of ${allowed}.` }
    }
    options[option.id] = match.value
  }
  return { options }
}
