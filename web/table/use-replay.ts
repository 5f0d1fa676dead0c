import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks'
import type { Position, Positions } from '../../worker/contract/history.ts'
import type { Table } from '../../worker/contract/table.ts'
import { get } from '../api/client.ts'
import { BEAT } from '../boards/kit/map-marks.tsx'
import { toast } from '../ui/toast.tsx'
import { recall, remember } from './remembered.ts'

interface Cursor {
  /** 'missed' is what happened before the page was opened, and 'live' what has happened since. */
  kind: 'missed' | 'live' | 'whole'
  from: number
  at: number
  playing: boolean
}

export interface Replay extends Cursor {
  to: number
  /** Undefined while it is on its way. */
  position: Position | undefined
  step(by: 1 | -1): void
  seek(version: number): void
  togglePlaying(): void
  stop(): void
}

/** Long enough to read its lines. */
function millisecondsFor({ events }: Position): number {
  return 150 + events.length * BEAT
}

function lastSeen({ id, you, version, lastMoved }: Table): number {
  const stored = recall<number>(`seen:${id}`)
  if (stored === null && you.length === 0) return version
  return Math.min(Math.max(stored ?? 0, lastMoved ?? 0), version)
}

/** Plays on the board the moves that the viewer has not seen, or the whole game when asked. */
export function useReplay(table: Table): { replay: Replay | null; replayAll(): void } {
  const { id, version } = table
  const [openedAt] = useState(version)
  const [seen, setSeen] = useState(() => lastSeen(table))
  const [chosen, setChosen] = useState<Cursor | null>(null)
  const [, setPagesLoaded] = useState(0)
  const positions = useMemo(() => new Map<number, Position>(), [id, table.you.join()])

  // A single move that arrives while the page is open needs no replay: the board just shows it.
  const kind = seen < openedAt ? 'missed' : 'live'
  const behind = version - seen > (kind === 'missed' ? 0 : 1)
  const cursor =
    chosen ?? (behind ? ({ kind, from: seen, at: seen, playing: true } as const) : null)
  const position = cursor ? positions.get(cursor.at) : undefined

  function stop(): void {
    setChosen(null)
    setSeen(version)
  }

  /** The next position that way, passing over moves that were taken back. */
  function neighbour({ at, from }: Cursor, by: 1 | -1): number {
    const undos = [...positions.values()].filter(({ undoes }) => undoes !== undefined)
    const skipped = new Set(undos.flatMap((undo) => [undo.version, undo.undoes]))
    let next = at + by
    while (skipped.has(next)) next += by
    return Math.max(from, Math.min(next, version))
  }

  useLayoutEffect(() => {
    if (cursor) return
    setSeen(version)
    remember(`seen:${id}`, version)
  }, [version, cursor === null])

  useEffect(() => {
    if (!cursor || position) return undefined
    let wanted = true
    // The positions just before it come too, for stepping back.
    const from = Math.max(cursor.from, cursor.at - (cursor.playing ? 0 : 10))
    get<Positions>(`/api/games/${id}/positions?from=${from}`).then(
      (page) => {
        for (const loaded of page.positions) positions.set(loaded.version, loaded)
        if (wanted && !positions.has(cursor.at)) stop()
        setPagesLoaded((count) => count + 1)
      },
      () => {
        if (!wanted) return
        toast('The replay could not be fetched. This is the position now.')
        stop()
      },
    )
    return () => {
      wanted = false
    }
  }, [cursor?.at, position === undefined])

  // Not after the paint: until then, the timer could still undo a pause or a skip.
  useLayoutEffect(() => {
    if (!cursor?.playing || !position) return undefined
    const timer = setTimeout(() => {
      if (cursor.at < version) setChosen({ ...cursor, at: neighbour(cursor, 1) })
      else if (cursor.kind === 'whole') setChosen({ ...cursor, playing: false })
      else stop()
    }, millisecondsFor(position))
    return () => clearTimeout(timer)
  }, [position, cursor?.playing, cursor?.at === version, version])

  return {
    replayAll: () => setChosen({ kind: 'whole', from: 0, at: 0, playing: true }),
    replay: cursor && {
      ...cursor,
      to: version,
      position,
      stop,
      step: (by) => setChosen({ ...cursor, at: neighbour(cursor, by), playing: false }),
      seek: (at) => setChosen({ ...cursor, at, playing: false }),
      togglePlaying: () => setChosen({ ...cursor, playing: !cursor.playing }),
    },
  }
}
