import skull from 'icon:broken-skull'
import laurels from 'icon:laurels'
import type { VNode } from 'preact'
import type { Table } from '../../../worker/contract/table.ts'
import { send } from '../../api/client.ts'
import { browserEntropy } from '../../api/entropy.ts'
import { useAction } from '../../api/use-action.ts'
import { navigate } from '../../shell/router.ts'
import { Button } from '../../ui/button.tsx'
import { Icon } from '../../ui/icon.tsx'
import { Problem } from '../../ui/notice.tsx'
import { Sheet } from '../../ui/sheet.tsx'
import { headlineOf } from '../bar/result-bar.tsx'
import { Rematch } from '../long-game/rematch.tsx'
import { type SheetProps, useScreen } from '../screen.ts'
import { seatName } from '../seat-names.ts'
import { DiceProof, DownloadLink } from './dice-proof.tsx'

function Sequel({ table: { id, sequel, you } }: { table: Table }): VNode | null {
  const { busy, error, run } = useAction()
  if (!sequel || (you.length === 0 && !sequel.id)) return null

  async function goOn(): Promise<void> {
    const body = { entropy: browserEntropy() }
    const next = sequel?.id ?? (await send<Table>('POST', `/api/games/${id}/sequel`, body)).id
    navigate(`/games/${next}`)
  }

  return (
    <>
      <Button kind="primary" busy={busy} onClick={() => run(goOn)}>
        The story goes on: {sequel.scenarioName}
      </Button>
      <Problem error={error} />
    </>
  )
}

export function ResultSheet({ onClose }: SheetProps): VNode | null {
  const { table } = useScreen()
  const { result, seats, you } = table
  if (!result) return null
  const beaten = result.winners.length > 0 && !you.some((seat) => result.winners.includes(seat))
  const lost = result.outcome === 'loss' || (you.length > 0 && beaten)
  const rankOf = (seat: number): number => result.ranks[seat] ?? 1
  const standings = [...seats.keys()].sort((a, b) => rankOf(a) - rankOf(b))
  return (
    <Sheet title={headlineOf(table)} onClose={onClose}>
      <p class="verdict">
        <Icon path={lost ? skull : laurels} />
        {result.summary}
      </p>
      <ul class="table-seats">
        {standings.map((seat) => (
          <li key={seat}>
            <b>{rankOf(seat)}.</b>
            <span>{seatName(table, seat)}</span>
            {result.winners.includes(seat) && <span class="tag filled">Winner</span>}
            {result.scores[seat] !== null && <b>Score: {result.scores[seat]}</b>}
          </li>
        ))}
      </ul>
      <Sequel table={table} />
      <Rematch table={table} />
      <div class="menu-items">
        <a class="button" href="/">
          Play another game
        </a>
        <DownloadLink table={table} />
      </div>
      <DiceProof table={table} />
    </Sheet>
  )
}
