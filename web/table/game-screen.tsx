import './styles/table.css'
import './styles/bar.css'
import './styles/story.css'
import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { BoardModule } from '../boards/kit/board.ts'
import { hueOf } from '../shell/game-look.tsx'
import { useTitle } from '../shell/title.ts'
import { Heading } from './heading.tsx'
import { PlayArea } from './play-area.tsx'
import { type Screen, ScreenContext, type SheetLoader } from './screen.ts'
import { aboutSheet, LazySheet, resultSheet } from './sheets/index.tsx'
import { SideLog } from './side-log.tsx'
import { useGuide } from './use-guide.ts'
import { useMoves } from './use-moves.ts'
import { useReplay } from './use-replay.ts'
import { useShown } from './use-shown.ts'
import type { LiveTable } from './use-table.ts'

interface GameScreenProps {
  live: LiveTable
  board: BoardModule
}

const NOTHING_YET = [] as const

/** A game that has begun: the goal, the board, the bar and the log. */
export function GameScreen({ live, board }: GameScreenProps): VNode {
  const { table } = live
  const moves = useMoves(live)
  const { replay, replayAll } = useReplay(table)
  const shown = useShown(table, replay)
  const guide = useGuide(table, shown?.events ?? NOTHING_YET)
  const [sheet, setSheet] = useState<{ load: SheetLoader; serial: number } | null>(null)
  const open = (load: SheetLoader): void =>
    setSheet((before) => ({ load, serial: (before?.serial ?? 0) + 1 }))
  useTitle(`${table.prompt ? '● Your turn: ' : ''}${table.scenarioName}`)

  // The result is announced once, after the last moves have been played on the board.
  const [announced, setAnnounced] = useState(table.result !== null && !replay)
  useEffect(() => {
    if (announced || !table.result || replay) return
    setAnnounced(true)
    open(resultSheet)
  }, [table.result !== null, replay !== null])

  const screen: Screen = {
    table,
    accept: live.accept,
    refresh: live.refresh,
    play: moves.play,
    open,
    explain: (about) => open(aboutSheet(about)),
    replayAll,
    guide,
  }
  return (
    <ScreenContext.Provider value={screen}>
      <main
        class="table accented"
        style={{ '--hue': hueOf(table.game) }}
        data-version={table.version}
      >
        <Heading goal={shown?.goal ?? null} round={shown?.round ?? 0} />
        <PlayArea {...{ board, shown, replay, moves, guide }} disconnection={live.error} />
        <SideLog upTo={replay?.at} />
        {sheet && (
          <LazySheet
            key={sheet.serial}
            load={sheet.load}
            onClose={() => setSheet((now) => (now === sheet ? null : now))}
          />
        )}
      </main>
    </ScreenContext.Provider>
  )
}
