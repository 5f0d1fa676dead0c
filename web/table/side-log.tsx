import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { useLoad } from '../api/use-load.ts'

/** The same width as in table.css, where the log gets its column. */
const WIDE = '(min-width: 1280px)'

/** The log beside the board. A phone has no room for it, and so does not fetch it. */
export function SideLog({ upTo }: { upTo?: number }): VNode | null {
  const [wide, setWide] = useState(() => matchMedia(WIDE).matches)
  useEffect(() => {
    const query = matchMedia(WIDE)
    query.onchange = () => setWide(query.matches)
    return () => {
      query.onchange = null
    }
  }, [])
  const { value: code } = useLoad(async () => (wide ? import('./log.tsx') : null), [wide])
  return wide ? (
    <aside class="side-log" aria-label="The story so far">
      <h2>The story so far</h2>
      {code && <code.Log upTo={upTo} />}
    </aside>
  ) : null
}
