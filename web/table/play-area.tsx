import type { VNode } from 'preact'
import { useMemo, useRef, useState } from 'preact/hooks'
import type { OfferedChoice } from '../../worker/engine/choice.ts'
import { type About, type BoardModule, PlayContext } from '../boards/kit/board.ts'
import { Button } from '../ui/button.tsx'
import { Confirm } from '../ui/confirm.tsx'
import { explain as explainError, Notice } from '../ui/notice.tsx'
import { Loading } from '../ui/states.tsx'
import { LessonAside, PaceAside } from './bar/asides.tsx'
import { PromptBar } from './bar/prompt-bar.tsx'
import { ReplayBar } from './bar/replay-bar.tsx'
import { ResultBar } from './bar/result-bar.tsx'
import { WaitingBar } from './bar/waiting-bar.tsx'
import { TableAffairs } from './long-game/entry-points.tsx'
import { useScreen } from './screen.ts'
import { Ticker } from './ticker.tsx'
import type { Guide } from './use-guide.ts'
import type { Moves } from './use-moves.ts'
import { usePicking } from './use-picking.ts'
import type { Replay } from './use-replay.ts'
import type { Shown } from './use-shown.ts'

interface PlayAreaProps {
  board: BoardModule
  shown: Shown | null
  replay: Replay | null
  moves: Moves
  guide: Guide
  /** Why the game cannot be kept current just now. */
  disconnection: unknown
}

function Trouble({ moves, disconnection }: PlayAreaProps): VNode | null {
  if (moves.failure) {
    return (
      <Notice tone="bad">
        {explainError(moves.failure.error)} Sending the move again is safe.{' '}
        <Button onClick={moves.failure.retry}>Send it again</Button>
      </Notice>
    )
  }
  return disconnection ? (
    <Notice tone="warning">{explainError(disconnection)} The page keeps trying.</Notice>
  ) : null
}

/** The board and the bar under it, which share what the player has picked. */
export function PlayArea(props: PlayAreaProps): VNode {
  const { board, shown, replay, moves, guide } = props
  const { table, explain } = useScreen()
  const prompt = replay ? null : table.prompt
  const boardElement = useRef<HTMLDivElement>(null)
  const abouts = useMemo(() => new Map<string, About>(), [])
  const [listOpen, setListOpen] = useState(false)
  const [pointedAt, setPointedAt] = useState<OfferedChoice | null>(null)
  const [warned, setWarned] = useState<OfferedChoice | null>(null)
  const [hushedAt, setHushedAt] = useState<number>()
  const picking = usePicking(prompt, boardElement, choose)
  const stillOffered = (choice: OfferedChoice | null): OfferedChoice | null =>
    prompt?.choices.find(({ id }) => id === choice?.id) ?? null
  const warning = stillOffered(warned)
  const live = table.status === 'playing' && !replay
  const needsPace = live && table.you.length > 0 && !table.ordersSet && table.lastMoved === null

  function play(choice: OfferedChoice): void {
    if (!needsPace) guide.dismiss()
    setPointedAt(null)
    moves.play(choice.id)
  }

  function choose(choice: OfferedChoice): void {
    if (choice.confirm) setWarned(choice)
    else play(choice)
  }

  function tap(id: string): void {
    setHushedAt(table.version)
    picking.tap(id)
  }

  const { selection } = picking
  const events = shown?.events ?? []
  // The ticker lies over the map, so it makes way as soon as the player reaches for something.
  const telling = !replay && hushedAt !== table.version
  const overlay = telling && <Ticker key={shown?.version} events={events} />
  const preview = stillOffered(pointedAt)

  return (
    <PlayContext.Provider value={{ selection, tap, explain, abouts, events, preview, overlay }}>
      {prompt && !listOpen && (
        <button type="button" class="button primary skip" onClick={() => setListOpen(true)}>
          Skip to the list of choices
        </button>
      )}
      <div class="table-board" ref={boardElement} data-picked={JSON.stringify(selection.picked)}>
        {shown ? (
          <board.Board view={shown.view} you={table.you} seats={table.seats} />
        ) : (
          <Loading />
        )}
      </div>
      <section class={prompt ? 'bar asking' : 'bar'} aria-label="Your move" aria-busy={moves.busy}>
        <Trouble {...props} />
        {live && <TableAffairs />}
        {needsPace && <PaceAside />}
        {live && !needsPace && guide.lesson && <LessonAside lesson={guide.lesson} guide={guide} />}
        {replay && <ReplayBar replay={replay} />}
        {prompt && (
          <PromptBar
            prompt={prompt}
            picking={picking}
            listOpen={listOpen}
            onToggleList={() => setListOpen(!listOpen)}
            pictureOf={(choice) => board.Variant?.({ choice, view: table.view })}
            onChoose={choose}
            onPreview={setPointedAt}
            onUndo={moves.undo}
          />
        )}
        {live && !prompt && <WaitingBar />}
        {!live && !replay && <ResultBar />}
      </section>
      <p class="visually-hidden" aria-live="polite">
        {[...events.map(({ text }) => text), prompt?.text].join(' ')}
      </p>
      {warning && (
        <Confirm
          title="Are you sure?"
          action={warning.label}
          onConfirm={async () => play(warning)}
          onClose={() => setWarned(null)}
        >
          <p>{warning.confirm}</p>
        </Confirm>
      )}
    </PlayContext.Provider>
  )
}
