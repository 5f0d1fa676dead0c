import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { SeenEvent } from '../../../worker/engine/events.ts'
import { Button, IconButton } from '../../ui/button.tsx'
import { Glyph } from '../../ui/icon.tsx'
import { AskNextTime } from '../ask-next-time.tsx'
import { EventLine } from '../event-line.tsx'
import type { Replay } from '../use-replay.ts'
import { useTelling } from '../use-telling.ts'

const TITLES = { missed: 'Since your last visit', live: 'Their moves', whole: 'Replay' }

/** While the replay plays, a long move is told a line at a time, in step with the map. */
function Story({ events, playing }: { events: SeenEvent[]; playing: boolean }): VNode {
  const told = useTelling(events.length)
  const box = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    if (playing) box.current?.scrollTo(0, box.current.scrollHeight)
  }, [told])
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <div ref={box} class="replay-story" tabIndex={0}>
      {events.slice(0, playing ? told : undefined).map((event, index) => (
        <EventLine key={index} event={event} fresh>
          <AskNextTime event={event} />
        </EventLine>
      ))}
    </div>
  )
}

export function ReplayBar({ replay }: { replay: Replay }): VNode {
  const { kind, from, at, to, playing, position } = replay
  return (
    <section class="replay" aria-label={TITLES[kind]}>
      <div class="replay-head">
        <b>{TITLES[kind]}</b>
        <input
          type="range"
          aria-label="Move"
          min={from}
          max={to}
          value={at}
          onChange={(event) => replay.seek(event.currentTarget.valueAsNumber)}
        />
        <small>
          {at - from} of {to - from}
        </small>
      </div>
      <Story key={position?.version} events={position?.events ?? []} playing={playing} />
      <div class="replay-controls">
        <IconButton label="Step back" disabled={at <= from} onClick={() => replay.step(-1)}>
          <Glyph name="back" />
        </IconButton>
        <IconButton label={playing ? 'Pause' : 'Play'} onClick={replay.togglePlaying}>
          <Glyph name={playing ? 'pause' : 'play'} />
        </IconButton>
        <IconButton label="Step forward" disabled={at >= to} onClick={() => replay.step(1)}>
          <Glyph name="next" />
        </IconButton>
        <Button kind="primary" onClick={replay.stop}>
          Skip to now
        </Button>
      </div>
    </section>
  )
}
