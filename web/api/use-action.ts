import { useRef, useState } from 'preact/hooks'

export interface Action {
  busy: boolean
  /** Why the last attempt failed, for `<Problem>`. */
  error: unknown
  /** Does nothing while an earlier call is under way, so a double tap acts once. */
  run(work: () => Promise<unknown>): Promise<void>
  /** Waits for the calls before it, for settings of which none may be dropped. */
  queue(work: () => Promise<unknown>): Promise<void>
}

export function useAction(): Action {
  const [progress, setProgress] = useState<{ busy: boolean; error?: unknown }>({ busy: false })
  const running = useRef(false)
  const queued = useRef(Promise.resolve())

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return
    running.current = true
    setProgress({ busy: true })
    try {
      await work()
      setProgress({ busy: false })
    } catch (error) {
      setProgress({ busy: false, error })
    } finally {
      running.current = false
    }
  }

  function queue(work: () => Promise<unknown>): Promise<void> {
    queued.current = queued.current.then(() => run(work))
    return queued.current
  }

  return { busy: progress.busy, error: progress.error, run, queue }
}
