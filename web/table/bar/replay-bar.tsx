import type { VNode } from 'preact'
import { Button, IconButton } from '../../ui/button.tsx'
import { Glyph } from '../../ui/icon.tsx'
import { AskNextTime } from '../ask-next-time.tsx'
import { EventLine } from '../event-line.tsx'
import type { Replay } from '../use-replay.ts'

const TITLES = { missed: 'Since your last visit', live: 'Their moves', whole: 'Replay' }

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
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div class="replay-story" key={at} tabIndex={0}>
        {position?.events.map((event, index) => (
          <EventLine key={index} event={event} fresh>
            <AskNextTime event={event} />
          </EventLine>
        ))}
      </div>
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
