import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'

const SHOWN_FOR = 4000

let show: ((toast: { text: string }) => void) | undefined

/** Says briefly that something worked. A failure belongs in a `<Problem>`, which stays. */
export function toast(text: string): void {
  show?.({ text })
}

export function Toasts(): VNode {
  const [current, setCurrent] = useState<{ text: string } | null>(null)
  show = setCurrent
  // Not after the paint: until then, the last toast's timer could still take the new one away.
  useLayoutEffect(() => {
    if (!current) return undefined
    const timer = setTimeout(() => setCurrent(null), SHOWN_FOR)
    return () => clearTimeout(timer)
  }, [current])
  return (
    <div class="toasts" aria-live="polite">
      {current && <p>{current.text}</p>}
    </div>
  )
}
