import { useEffect, useRef } from 'preact/hooks'

const SLOWING = 1.3

/**
 * Calls `check` again and again: less often each time that it answers "no news" or fails, never
 * while the tab is hidden, and at once when the tab or the connection comes back. A new `epoch`
 * is news that came another way, and quickens it again.
 */
export function usePolling(
  check: () => Promise<boolean>,
  { enabled = true, fastest = 1500, slowest = 30_000, epoch = 0 } = {},
): void {
  const latest = useRef(check)
  latest.current = check
  useEffect(() => {
    if (!enabled) return
    const stop = new AbortController()
    let pause = fastest
    let checking = false
    let timer = setTimeout(poll, pause)

    async function poll(): Promise<void> {
      if (document.hidden || checking) return
      clearTimeout(timer)
      checking = true
      const news = await latest.current().catch(() => false)
      checking = false
      pause = news ? fastest : Math.min(pause * SLOWING, slowest)
      if (!stop.signal.aborted) timer = setTimeout(poll, pause)
    }

    function wake(): void {
      pause = fastest
      void poll()
    }

    document.addEventListener('visibilitychange', wake, { signal: stop.signal })
    addEventListener('online', wake, { signal: stop.signal })
    addEventListener('focus', wake, { signal: stop.signal })
    return () => {
      stop.abort()
      clearTimeout(timer)
    }
  }, [enabled, fastest, slowest, epoch])
}
