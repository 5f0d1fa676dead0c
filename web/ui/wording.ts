const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const

/** "3 hours ago", "yesterday", "in 2 days" */
export function relativeTime(instant: number): string {
  const distance = instant - Date.now()
  const [unit, length] = UNITS.find(([, size]) => Math.abs(distance) >= size) ?? []
  if (!unit) return 'just now'
  const words = new Intl.RelativeTimeFormat('en', { numeric: 'auto' })
  return words.format(Math.trunc(distance / length), unit)
}

/** "Ana, Ben and Cy", with each name once. */
export function listNames(names: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(new Set(names))
}

/** "1 player", "2–6 players" */
export function playerRange(min: number, max: number): string {
  if (min < max) return `${min}–${max} players`
  return min === 1 ? '1 player' : `${min} players`
}
