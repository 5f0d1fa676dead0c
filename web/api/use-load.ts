import { useEffect, useState } from 'preact/hooks'

export interface Loaded<T> {
  /** Undefined until the first answer. It stays while a reload is under way. */
  value: T | undefined
  error: unknown
  reload(): void
  set(value: T): void
}

/** Runs `load` now and whenever an input changes, and drops answers that come too late. */
export function useLoad<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loaded<T> {
  const [outcome, setOutcome] = useState<{ value?: T; error?: unknown }>({})
  const [reloads, setReloads] = useState(0)
  useEffect(() => {
    let wanted = true
    load().then(
      (value) => wanted && setOutcome({ value }),
      (error: unknown) => wanted && setOutcome(({ value }) => ({ value, error })),
    )
    return () => {
      wanted = false
    }
  }, [...inputs, reloads])
  return {
    value: outcome.value,
    error: outcome.error,
    reload: () => setReloads((count) => count + 1),
    set: (value) => setOutcome({ value }),
  }
}
