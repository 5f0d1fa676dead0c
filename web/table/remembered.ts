/** What this browser remembers. Private browsing may refuse it, and nothing depends on it. */
export function recall<T>(key: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(`postern:${key}`) ?? 'null')
  } catch {
    return null
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`postern:${key}`, JSON.stringify(value))
  } catch {
    // The player is shown a lesson or a replay once more, at worst.
  }
}
