import quill from 'icon:quill-ink'
import type { VNode } from 'preact'
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { LogEntry, Log as LogPage } from '../../worker/contract/history.ts'
import type { Table } from '../../worker/contract/table.ts'
import type { SeenEvent } from '../../worker/engine/events.ts'
import { get } from '../api/client.ts'
import { usePolling } from '../api/use-polling.ts'
import { Button } from '../ui/button.tsx'
import { explain as explainError, Notice } from '../ui/notice.tsx'
import { Sheet } from '../ui/sheet.tsx'
import { Empty, Loading } from '../ui/states.tsx'
import { AskNextTime } from './ask-next-time.tsx'
import { EventLine } from './event-line.tsx'
import { InlineAction } from './inline-action.tsx'
import { type SheetProps, useScreen } from './screen.ts'

const MOVES_AT_A_TIME = 80

/** The entries from `first` to the table's version. It fetches only those that it lacks. */
function useEntries(table: Table, first: number): { entries: LogEntry[]; error: unknown } {
  const [known, setKnown] = useState<ReadonlyMap<number, LogEntry>>(new Map())
  const [error, setError] = useState<unknown>()
  let missing = first
  while (known.has(missing)) missing++

  function learn(entries: LogEntry[]): void {
    const added = entries.map((entry) => [entry.version, entry] as const)
    setKnown((before) => new Map([...before, ...added]))
    setError(undefined)
  }

  async function fetchMissing(): Promise<boolean> {
    const query = missing > 0 ? `?after=${missing - 1}` : ''
    try {
      learn((await get<LogPage>(`/api/games/${table.id}/log${query}`)).entries)
      return true
    } catch (failure) {
      setError(failure)
      return false
    }
  }

  useEffect(() => {
    if (missing > table.version) return
    if (table.latest?.version === missing) learn([table.latest])
    else void fetchMissing()
  }, [missing, table.version])
  usePolling(fetchMissing, { enabled: error !== undefined })

  return { entries: [...known.values()].sort((a, b) => a.version - b.version), error }
}

function Entry({ entry, undone }: { entry: LogEntry; undone: boolean }): VNode {
  const { explain } = useScreen()
  const events: SeenEvent[] =
    entry.kind === 'undo' && entry.events.length === 0 ? [entry] : entry.events
  return (
    <div class={undone ? 'entry undone' : 'entry'}>
      {events.map((event, index) => (
        <EventLine key={index} event={event}>
          {event.topic && (
            <InlineAction
              onClick={() => explain({ name: 'The rule', note: event.text, topics: [event.topic] })}
            >
              Why?
            </InlineAction>
          )}
          <AskNextTime event={event} />
        </EventLine>
      ))}
    </div>
  )
}

/** The story so far, the newest at the bottom. A replay passes `upTo`, so as to spoil nothing. */
export function Log({ upTo = Number.POSITIVE_INFINITY }: { upTo?: number }): VNode {
  const { table } = useScreen()
  const [first, setFirst] = useState(Math.max(0, table.version - MOVES_AT_A_TIME))
  const { entries, error } = useEntries(table, first)
  const shown = entries.filter(({ version }) => version <= upTo)
  const undone = new Set(shown.map(({ undoes }) => undoes))
  const silent = first === 0 && shown.length > 0 && shown.every(({ events }) => events.length === 0)
  const scroller = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, scroller.current.scrollHeight)
  }, [shown.at(-1)?.version, error === undefined])

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <div ref={scroller} class="log" role="log" aria-live="off" aria-label="Log" tabIndex={0}>
      {first > 0 && (
        <Button onClick={() => setFirst(Math.max(0, first - MOVES_AT_A_TIME))}>
          Earlier moves
        </Button>
      )}
      {shown.map((entry) => (
        <Entry key={entry.version} entry={entry} undone={undone.has(entry.version)} />
      ))}
      {entries.length === 0 && !error && <Loading />}
      {silent && <Empty icon={quill}>Nothing has happened yet.</Empty>}
      {error !== undefined && (
        <Notice tone="warning">{explainError(error)} The log keeps trying.</Notice>
      )}
    </div>
  )
}

export function LogSheet({ onClose }: SheetProps): VNode {
  return (
    <Sheet title="The story so far" onClose={onClose}>
      <Log />
    </Sheet>
  )
}
