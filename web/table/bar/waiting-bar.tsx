import type { VNode } from 'preact'
import type { Table } from '../../../worker/contract/table.ts'
import { AlreadyPlaying } from '../../account/already-playing.tsx'
import { loadMe } from '../../api/me.ts'
import { useLoad } from '../../api/use-load.ts'
import { Button } from '../../ui/button.tsx'
import { CopyField } from '../../ui/copy.tsx'
import { Glyph } from '../../ui/icon.tsx'
import { listNames } from '../../ui/wording.ts'
import { useScreen } from '../screen.ts'
import { gameLink, seatName } from '../seat-names.ts'
import { noticesSheet } from '../sheets/index.tsx'

export function NextGame({ table }: { table: Table }): VNode | null {
  const seated = table.you.length > 0
  const { value: me } = useLoad(async () => (seated ? loadMe() : null), [seated])
  const next = me?.games.find(({ id, yourTurn }) => yourTurn && id !== table.id)
  return next ? (
    <a class="button primary" href={`/games/${next.id}`}>
      Your turn in {next.scenarioName} <Glyph name="next" />
    </a>
  ) : null
}

export function WaitingBar(): VNode {
  const { table, open } = useScreen()
  const { seats, waitingOn, you } = table
  const next = `Waiting for ${listNames(waitingOn.map((seat) => seatName(table, seat)))}.`
  const people = waitingOn.flatMap((seat) => (seats[seat]?.kind === 'player' ? seats[seat] : []))
  const untold = [...new Set(people.flatMap(({ reachable, name }) => (reachable ? [] : `${name}`)))]

  if (you.length === 0) {
    return (
      <div class="bar-line">
        <p class="bar-words">
          <span class="tag">Watching</span> <b>{next}</b>
        </p>
        <AlreadyPlaying gameId={table.id} />
      </div>
    )
  }
  if (people.length === 0) {
    return (
      <p class="bar-line">
        <Glyph name="bot" /> <b>The bot is taking its turn…</b>
      </p>
    )
  }
  return (
    <>
      <p class="bar-words">
        <b>{next}</b>{' '}
        {untold.length === 0
          ? 'Postern lets them know, so you can leave.'
          : `Postern has no way to tell ${listNames(untold)}. Paste this into your chat:`}
      </p>
      {untold.length > 0 && (
        <CopyField
          label="A nudge"
          text={`${listNames(untold)}, it is your turn in ${table.gameName}: ${gameLink(table)}`}
        />
      )}
      <div class="offers">
        <NextGame table={table} />
        {you.some((seat) => !seats[seat]?.reachable) && (
          <Button glyph="bell" onClick={() => open(noticesSheet)}>
            Tell me when it is my turn
          </Button>
        )}
      </div>
    </>
  )
}
