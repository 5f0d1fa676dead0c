import type { VNode } from 'preact'
import type { Table } from '../../worker/contract/table.ts'
import { AlreadyPlaying } from '../account/already-playing.tsx'
import { StayInTouch } from '../account/stay-in-touch.tsx'
import { useTableWatch } from '../api/use-table-watch.ts'
import { GameBanner } from '../shell/game-banner.tsx'
import { hueOf } from '../shell/game-look.tsx'
import { Page } from '../shell/page.tsx'
import { describeClock } from '../ui/clock-wording.ts'
import { Notice, Problem } from '../ui/notice.tsx'
import { Leave } from './leave.tsx'
import { SeatList } from './seat-list.tsx'
import { ShareLink } from './share-link.tsx'

function waitingLine({ status, seats }: Table): string {
  if (status === 'cancelled') return 'This game was cancelled before it began.'
  const free = seats.filter(({ kind }) => kind === 'open').length
  return `The game starts when ${free === 1 ? 'one more player joins' : `${free} more players join`}.`
}

/** A game that has not begun. */
export function Lobby({ table, onChange }: { table: Table; onChange(table: Table): void }): VNode {
  const { error } = useTableWatch(table, 'open', onChange)
  const open = table.status === 'open'

  return (
    <Page wide title={open ? 'Waiting for players' : 'Cancelled'} hue={hueOf(table.game)}>
      <GameBanner game={table.game} kicker={table.gameName} title={table.scenarioName}>
        <p role="status">{waitingLine(table)}</p>
      </GameBanner>
      <Problem error={error} />
      <div class="columns">
        <div class="stack">
          {table.invite && (
            <section class="panel stack">
              <h2>Send this link to your friends</h2>
              <ShareLink
                label="Invite link"
                url={table.invite.url}
                message={`Play ${table.gameName} with me: ${table.scenarioName}.`}
              />
            </section>
          )}
          <section class="panel stack">
            <h2>At the table</h2>
            <SeatList seats={table.seats} you={table.you} />
            {table.clock && <p class="muted">{describeClock(table.clock.setting)}</p>}
            <a class="button" href={`/rules/${table.game}`}>
              Read the rules
            </a>
            {table.invite && <Leave table={table} onChange={onChange} />}
          </section>
        </div>
        {open && table.you.length > 0 && <StayInTouch />}
        {open && table.you.length === 0 && (
          <div class="stack">
            {!table.invite && <Notice>To take a seat, ask a player for the invite link.</Notice>}
            <AlreadyPlaying gameId={table.id} />
          </div>
        )}
      </div>
    </Page>
  )
}
