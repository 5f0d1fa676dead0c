import type { VNode } from 'preact'
import type { SeenEvent } from '../../worker/engine/events.ts'
import { EventLine } from './event-line.tsx'
import { useTelling } from './use-telling.ts'

const LINES = 3

/** Tells what has just happened over the map, a line at a time. Key it by the version. */
export function Ticker({ events }: { events: readonly SeenEvent[] }): VNode {
  const told = useTelling(events.length)
  return (
    <div class="ticker" aria-hidden="true">
      {told <= events.length &&
        events
          .slice(0, told)
          .map((event, index) => <EventLine key={index} event={event} fresh />)
          .slice(-LINES)}
    </div>
  )
}
