import type { VNode } from 'preact'
import type { Table } from '../../../worker/contract/table.ts'
import { Button } from '../../ui/button.tsx'
import { listNames } from '../../ui/wording.ts'
import { useScreen } from '../screen.ts'
import { seatName } from '../seat-names.ts'
import { resultSheet } from '../sheets/index.tsx'
import { NextGame } from './waiting-bar.tsx'

export function headlineOf(table: Table): string {
  const { result, you } = table
  if (!result || result.outcome === 'abandoned') return 'The game was called off'
  if (result.outcome === 'draw') return 'A draw'
  if (result.outcome === 'loss') return 'Defeat'
  if (you.length > 0 && you.every((seat) => result.winners.includes(seat))) return 'You win'
  return `Victory for ${listNames(result.winners.map((seat) => seatName(table, seat)))}`
}

export function ResultBar(): VNode {
  const { table, open, replayAll } = useScreen()
  return (
    <>
      <p class="bar-words">
        <b>{headlineOf(table)}.</b> {table.result?.summary}
      </p>
      <div class="offers">
        <Button glyph="flag" onClick={() => open(resultSheet)}>
          Result{table.sequel ? ' and sequel' : table.rematch && ' and rematch'}
        </Button>
        <Button glyph="play" onClick={replayAll}>
          Replay
        </Button>
        {table.league && (
          <a class="button" href={`/leagues/${table.league}`}>
            Standings
          </a>
        )}
        <NextGame table={table} />
      </div>
    </>
  )
}
