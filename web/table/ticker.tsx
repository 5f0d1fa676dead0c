import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { SeenEvent } from '../../worker/engine/events.ts'
import { BEAT } from '../boards/kit/map-marks.tsx'
import { EventLine } from './event-line.tsx'

const LINES = 3
const LINGER = 4500

/** Tells what has just happened over the map, a line at a time. Key it by the version. */
export function Ticker({ events }: { events: readonly SeenEvent[] }): VNode {
  const [told, setTold] = useState(1)
  const over = told > events.length
  useEffect(() => {
    if (over) return undefined
    const timer = setTimeout(() => setTold(told + 1), told < events.length ? BEAT : LINGER)
    return () => clearTimeout(timer)
  }, [told])
  return (
    <div class="ticker" aria-hidden="true">
      {!over &&
        events
          .slice(0, told)
          .map((event, index) => <EventLine key={index} event={event} fresh />)
          .slice(-LINES)}
    </div>
  )
}
