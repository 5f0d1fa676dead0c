import { useMemo, useRef } from 'preact/hooks'
import type { Table } from '../../worker/contract/table.ts'
import type { SeenEvent } from '../../worker/engine/events.ts'
import type { Replay } from './use-replay.ts'

export type Shown = Pick<Table, 'version' | 'round' | 'view' | 'goal'> & {
  events: readonly SeenEvent[]
}

/** The position on the board: today's, or a replay's. Null until a replay's first one has come. */
export function useShown(table: Table, replay: Replay | null): Shown | null {
  const last = useRef<Shown | null>(null)
  if (!replay) last.current = { ...table, events: table.latest?.events ?? [] }
  else if (replay.position) last.current = replay.position
  const shown = last.current
  // A poll brings the same events in a new array, which must not play them again.
  const events = useMemo(() => shown?.events ?? [], [shown?.version])
  return shown && { ...shown, events }
}
